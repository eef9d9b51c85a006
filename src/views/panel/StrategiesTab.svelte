<script lang="ts">
  import { median } from 'd3';
  import { SOLVERS, type Solver } from '../../algorithms/names.ts';
  import type { App } from '../../state/app.svelte.ts';
  import type { Run } from '../../playback/remote-run.svelte.ts';
  import { sideRun } from '../../state/side-run.svelte.ts';
  import { totalSoFar } from '../../teaching/words.ts';
  import { totalChecks } from '../../timeline/frame.ts';
  import Bars, { type Bar } from '../common/Bars.svelte';
  import Lane from './Lane.svelte';

  let { app }: { app: App } = $props();

  const RULES: Record<Solver, string> = {
    'in-order': 'The first empty cell',
    'look-ahead': 'A stuck cell, else the first',
    'fewest-options': 'The cell with least choice',
  };

  const RACE_SECONDS = 8;
  const puzzle = $derived(app.run.puzzle);
  const lanes = SOLVERS.map((solver) => sideRun(() => puzzle, solver));
  const runs = $derived(lanes.flatMap(({ run }) => run ?? []));
  const resting = $derived(runs.filter((run) => !run.isCounting && !run.progress.isFinished));

  function bar({ algorithm, progress }: Run, parts: Bar['parts']): Bar {
    const total = parts[0] + (parts[1] ?? 0);
    return { name: algorithm, parts, text: totalSoFar(total, progress.isFinished) };
  }

  /** The clock is the main run's, so the race follows the longest, at the pace of the middle one. */
  function startRace(): void {
    const longest = runs.reduce((a, b) => (b.progress.steps > a.progress.steps ? b : a));
    app.setAlgorithm(longest.algorithm);
    app.player.playAt(median(runs, (run) => run.progress.steps)! / RACE_SECONDS);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll) -->
<div class="strategies" tabindex="0">
  <div class="lanes" role="group" aria-label="The strategy on the main board">
    {#each runs as run (run)}
      <div class="lane">
        <button
          class="small"
          aria-pressed={run.algorithm === app.run.algorithm}
          onclick={() => app.setAlgorithm(run.algorithm)}
        >
          {run.algorithm}
        </button>
        <p class="hint">{RULES[run.algorithm as Solver]}</p>
        <Lane {run} step={app.frame.step} />
      </div>
    {/each}
  </div>
  <div class="charts">
    <Bars title="Steps" bars={runs.map((run) => bar(run, [run.progress.steps]))} />
    <Bars
      title="Checks (hatched: to choose cells)"
      bars={runs.map((run) =>
        bar(run, [totalChecks(run.progress.latest.totals), run.progress.choosingChecks]),
      )}
    />
  </div>
  <div class="foot">
    <p class="hint">
      Steps leave out the work of choosing a cell. It is counted here as the row, column and box
      checks that <code>chooseCell</code> makes in the Code tab.
    </p>
    {#if resting.length > 0}
      <button class="small" onclick={() => resting.forEach((run) => run.keepCounting())}>
        Count on
      </button>
    {/if}
    <button onclick={startRace}>Start the race</button>
  </div>
</div>

<style>
  .strategies {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    outline-offset: -3px;
  }

  .lanes {
    display: grid;
    flex: 1 0 11.5rem;
    grid-template: 100% / repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
    min-height: 0;
  }

  .lane {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    align-items: center;
    text-align: center;
  }

  .lane button {
    white-space: nowrap;
  }

  @container (width < 38rem) {
    .lane .hint {
      min-height: 2.7em;
      font-size: 0.75rem;
    }
  }

  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: var(--space-2) 1.5rem;
    font-size: 0.9375rem;
  }

  .foot {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  code {
    font: 0.95em var(--mono);
  }
</style>
