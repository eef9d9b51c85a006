<script lang="ts">
  import type { App } from '../../player/app.svelte.ts';
  import { number } from '../../teaching/words.ts';

  let { app }: { app: App } = $props();

  const PATIENCE_MS = 300;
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

{#if showsWait()}
  <div class="card">
    {#if cursor.destination === undefined}
      Counting on…
    {:else}
      Counting to step {number(cursor.destination)}…
      <progress aria-label="Steps counted" value={run.progress.steps} max={cursor.destination}
      ></progress>
    {/if}
    <button class="small" onclick={() => cursor.cancel()}>Cancel</button>
  </div>
{:else if showsCount()}
  <div class="card">
    Counting the steps… <button class="small" onclick={() => run.rest()}>Stop counting</button>
  </div>
{:else if !run.isCounting && !run.progress.isFinished}
  <div class="card">
    No end found yet. <button class="small" onclick={() => run.keepCounting()}>
      Keep counting
    </button>
  </div>
{/if}

<style>
  div {
    position: absolute;
    right: var(--space-4);
    bottom: calc(100% + 0.65rem);
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: 0.15rem 0.15rem 0.15rem var(--space-3);
    font-size: 0.9375rem;
    white-space: nowrap;
  }

  progress {
    width: 6rem;
    accent-color: var(--guess);
  }

  @media (width < 48rem) {
    div {
      position: static;
      flex-wrap: wrap;
      white-space: normal;
    }
  }
</style>
