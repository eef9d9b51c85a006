<script lang="ts">
  import type { Cursor } from '../../player/cursor.svelte.ts';
  import { isSoForAWhile } from '../common/after-a-while.svelte.ts';

  let { cursor }: { cursor: Cursor } = $props();

  const isCounting = isSoForAWhile(() => cursor.isCounting);
</script>

{#if isCounting()}
  <button onclick={() => cursor.stopCounting()}>Stop counting</button>
{:else if cursor.remote.isResting}
  <button onclick={() => cursor.remote.keepCounting()}>Keep counting</button>
{/if}

<style>
  button {
    width: 5em;
    padding: 0;
    font-size: 0.8125rem;
    line-height: 1.1;
  }
</style>
