<script lang="ts">
  import { range } from 'd3';
  import { correctRun } from '../../../player/run.ts';
  import { ofSize, problemOf } from '../../../problems/problems.ts';
  import type { App } from '../../core/app.svelte.ts';
  import { placeIn } from '../../core/place.ts';

  /** What can be changed about the search on screen. */
  let { app }: { app: App } = $props();

  const { run } = $derived(app);
  const { problem, findsAll } = $derived(run);
  const { sizes } = $derived(problemOf(run));

  function setFindsAll(isOn: boolean): void {
    app.begin(placeIn(correctRun({ ...run, findsAll: isOn || undefined }), 0, app.activity.mode));
  }
</script>

{#if app.definition.hasChecksAndCalls}
  <div class="row">
    {#if sizes}
      <label class="row">
        Size
        <select
          class="small"
          bind:value={
            () => run.puzzle.length, (size) => app.start(correctRun(ofSize(problem, size)))
          }
        >
          {#each range(sizes.least, sizes.most + 1) as size}<option value={size}>
              {size}
            </option>{/each}
        </select>
      </label>
    {/if}
    <label class="row">
      <input type="checkbox" bind:checked={() => Boolean(findsAll), setFindsAll} />
      Find all solutions
    </label>
  </div>
{/if}

<style>
  div {
    order: -2;
    gap: var(--space-4);
    padding: var(--space-1) var(--space-3) var(--space-2);
    border-bottom: 1px solid var(--hairline);
  }
</style>
