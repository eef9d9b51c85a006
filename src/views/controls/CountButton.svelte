<script lang="ts">
  import type { Cursor } from '../../playback/cursor.svelte.ts';
  import { hasLasted } from '../../state/lasting.svelte.ts';

  let { cursor }: { cursor: Cursor } = $props();

  const isCounting = hasLasted(() => cursor.remote.progress.isCounting);
</script>

<div>
  {#if isCounting()}
    <button onclick={() => cursor.stopCounting()}>Stop counting</button>
  {:else if cursor.remote.isResting}
    <button onclick={() => cursor.remote.keepCounting()}>Keep counting</button>
  {/if}
</div>

<style>
  /* Its room is kept while it is empty, so that the other controls stay put. */
  div {
    display: flex;
    flex: 1 1 8.5rem;
    justify-content: end;
    contain: inline-size;
  }
</style>
