<script lang="ts">
  import { hasLasted } from '../../state/lasting.svelte.ts';
  import type { Run } from '../../playback/remote-run.svelte.ts';

  let { run }: { run: Run } = $props();

  const isCounting = hasLasted(() => run.isCounting && !run.progress.isFinished);
</script>

<div>
  {#if isCounting()}
    <button onclick={() => run.rest()}>Stop counting</button>
  {:else if !run.isCounting && !run.progress.isFinished}
    <button onclick={() => run.keepCounting()}>Keep counting</button>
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
