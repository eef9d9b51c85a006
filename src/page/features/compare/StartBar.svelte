<script lang="ts">
  import { correctRun } from '../../../player/run.ts';
  import { ofSize } from '../../../problems/problems.ts';
  import { placeIn } from '../../core/place.ts';
  import type { App } from '../../core/app.svelte.ts';
  import RunBar from '../../common/RunBar.svelte';
  import { startOf } from '../problems/kind.ts';
  import { comparisonBefore } from './comparing.ts';

  let { app }: { app: App } = $props();

  const { run } = $derived(app);
  const start = $derived(startOf(run));
  const origin = $derived(start ? comparisonBefore(app) : null);

  function leave(): void {
    app.abandonFor(origin ?? placeIn(correctRun(ofSize(run.problem, run.puzzle.length)), 0));
  }
</script>

{#if start}
  <RunBar tone="own">
    <b>It began with {start}.</b>
    <button class="small" onclick={leave}>
      {origin ? 'Back to the comparison' : 'Empty the board'}
    </button>
  </RunBar>
{/if}
