<script lang="ts">
  import type { App } from '../../player/app.svelte.ts';

  let { app }: { app: App } = $props();

  const PATIENCE_MS = 500;
  const { run, cursor, player } = $derived(app);
  const isWaiting = $derived(cursor.isBusy && player.direction === 0 && !run.progress.isFinished);
  const isCounting = $derived(run.isCounting && !run.progress.isFinished);

  // Most counts and seeks are over at once, and deserve no words.
  function hasLasted(isOn: () => boolean): () => boolean {
    let lasted = $state(false);
    $effect(() => {
      if (!isOn()) return;
      const timer = setTimeout(() => (lasted = true), PATIENCE_MS);
      return () => {
        clearTimeout(timer);
        lasted = false;
      };
    });
    return () => lasted;
  }

  const showsWait = hasLasted(() => isWaiting);
  const showsCount = hasLasted(() => isCounting);
</script>

<div>
  {#if showsWait()}
    <label class="hint">
      {cursor.destination ? 'Counting to the step' : 'Counting on'}
      {#if cursor.destination}<progress value={run.progress.steps} max={cursor.destination}
        ></progress>{/if}
    </label>
    <button onclick={() => cursor.cancel()}>Cancel</button>
  {:else if showsCount()}
    <button onclick={() => run.rest()}>Stop counting</button>
  {:else if !run.isCounting && !run.progress.isFinished}
    <span class="hint">No end yet</span>
    <button onclick={() => run.keepCounting()}>Keep counting</button>
  {/if}
</div>

<style>
  /* Its width does not follow its content, which would rearrange the controls. */
  div {
    display: flex;
    flex: 1 1 9rem;
    gap: var(--space-2);
    align-items: center;
    justify-content: end;
    min-height: var(--control);
    line-height: 1.1;
    text-align: end;
    contain: inline-size;
  }

  progress {
    display: block;
    width: 100%;
    accent-color: var(--guess);
  }
</style>
