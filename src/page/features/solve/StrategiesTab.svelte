<script lang="ts">
  import { greatest } from 'd3';
  import { leftToSolver, type Run, type SolvingRun } from '../../../player/run.ts';
  import type { Progress } from '../../../player/worker/hosted-run.ts';
  import { sudokuIn } from '../../../problems/problems.ts';
  import { totalChecks } from '../../../search/frame.ts';
  import { totalSoFar } from '../../../search/words.ts';
  import type { Solver } from '../../../sudoku/algorithms.ts';
  import { placeIn } from '../../core/place.ts';
  import Bars, { type Bar } from '../../common/Bars.svelte';
  import { strategyRuns } from '../../core/side-run.svelte.ts';
  import type { TabProps } from '../../core/part-props.ts';
  import { STRATEGY_WORDS } from './strategy-words.ts';
  import Parts from '../../panel/Parts.svelte';
  import Lane from './Lane.svelte';
  import { raceSpeed } from './race.ts';
  import { keyed } from '../../common/keyed.ts';

  let { app, run, frame, isHurried }: TabProps<SolvingRun> = $props();

  const racingRun = (solver: Solver): Run =>
    leftToSolver(sudokuIn(run), solver, app.definition.opening);
  const racing = strategyRuns(() => app, racingRun, true);
  const lanes = $derived(racing());
  /** The back row gets the race or the totals, and not both at once. */
  const part = $derived(app.settings.layout === 'present' ? app.settings.part : null);

  function bars(partsOf: (progress: Progress) => Bar['parts']): Bar[] {
    return lanes.map(({ solver, remote: { progress } }) => {
      const parts = partsOf(progress);
      const text = totalSoFar(parts[0] + (parts[1] ?? 0), progress.isFinished);
      return { name: solver, parts, text, isOpenEnded: !progress.isFinished };
    });
  }

  function countOn(): void {
    for (const { remote } of lanes) remote.keepCounting();
  }

  /** The clock is the main run's, so the race follows the longest. */
  function startRace(): void {
    const runs = lanes;
    const longest = greatest(runs, ({ remote }) => remote.progress.steps)!;
    countOn();
    app.begin(placeIn(racingRun(longest.solver), 0));
    const lengths = (): number[] => runs.map(({ remote }) => remote.progress.steps);
    app.player.playAt((step) => ({ speed: raceSpeed(step, lengths()) }));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll) -->
<div class={['strategies stack scrolls', { large: part }]} tabindex="0">
  {#if part}<Parts {app} names={['The race', 'The totals']} />{/if}
  {#if part !== '2'}
    <div class="lanes" role="group" aria-label="The strategy on the main board">
      {#each keyed(lanes, ({ remote }) => remote) as [key, { solver, remote }] (key)}
        <div class="lane">
          <button
            class="small"
            aria-pressed={solver === app.definition.solver}
            onclick={() => app.setAlgorithm(solver)}
          >
            {solver}
          </button>
          <p class="hint">{STRATEGY_WORDS[solver].rule}</p>
          <Lane run={racingRun(solver)} name={solver} {remote} step={frame.step} {isHurried} />
        </div>
      {/each}
    </div>
  {/if}
  {#if part !== '1'}
    <div class="charts">
      <Bars title="Steps" bars={bars(({ steps }) => [steps])} />
      <Bars
        title="Checks (striped: made to choose a cell)"
        bars={bars(({ latest, choosingChecks }) => [totalChecks(latest.totals), choosingChecks])}
      />
    </div>
    <p class="hint">
      Steps leave out the work of choosing a cell. Here it is counted as the row, column and box
      checks that the code makes to find the next cell.
    </p>
  {/if}
  <div class="row foot">
    {#if lanes.some(({ remote }) => remote.isResting)}<button onclick={countOn}>
        Count on
      </button>{/if}
    {#if part !== '2'}<button onclick={startRace}>Start the race</button>{/if}
  </div>
</div>

<style>
  .strategies {
    padding: var(--space-2) var(--space-3);
  }

  .lanes {
    display: grid;
    flex: 1 0 11.5rem;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: auto auto minmax(0, 31cqw) auto;
    align-content: center;
    gap: var(--space-1);
    min-height: 0;
  }

  /* The lanes share their rows, so that a longer rule does not shrink its board. */
  .lane {
    display: grid;
    grid-row: span 4;
    grid-template: subgrid / 100%;
    justify-items: center;
    text-align: center;
  }

  .lane button {
    white-space: nowrap;
  }

  .lane .hint {
    padding-inline: var(--space-2);
  }

  @container (width < 38rem) {
    .lane .hint {
      font-size: 0.75rem;
    }
  }

  @container (width < 24rem) {
    .strategies {
      padding-inline: var(--space-1);
    }

    .lanes {
      flex-basis: 15rem;
    }

    .lane button {
      padding-inline: var(--space-1);
      font-size: 0.8125rem;
    }

    .charts {
      --bars-size: 0.8125rem;
    }
  }

  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-2) 1.5rem;
    font-size: var(--bars-size, 0.9375rem);
  }

  .large .charts {
    flex: 1;
    grid-template-columns: 100%;
    align-content: space-evenly;
    font-size: min(4cqw, 4.5cqh);
  }

  .large :is(.hint, .lane button) {
    font-size: 1.125rem;
  }

  /* In a tall panel the boards are larger one under another. */
  @container (aspect-ratio < 1) {
    .large .lanes {
      grid: repeat(3, minmax(0, 1fr)) / 100%;
    }

    .large .lane {
      --lane-size: 1.25rem;
      grid: 1fr auto 1fr / 1fr 1.2fr;
      grid-row: auto;
      align-items: end;
    }

    .large .lane > :global(div) {
      grid-area: 1 / 1 / 4;
      height: 100%;
    }
  }

  /* The buttons stay in sight while the rest scrolls. */
  .foot {
    position: sticky;
    bottom: calc(-1 * var(--space-2));
    justify-content: end;
    margin-block: calc(-1 * var(--space-2));
    padding-block: var(--space-1);
    background: var(--card);
  }
</style>
