<script lang="ts">
  import { max } from 'd3';
  import { plainRun } from '../../../player/run.ts';
  import type { Sudoku } from '../../../problems/problems.ts';
  import { EMPTY } from '../../../search/problem.ts';
  import { counted, totalSoFar } from '../../../search/words.ts';
  import { SOLVERS, type Solver } from '../../../sudoku/algorithms.ts';
  import { count } from '../../../sudoku/lists.ts';
  import { amountsOf, mediansOf, SEEDS, type Sample } from '../../../sudoku/samples.ts';
  import { placeIn } from '../../core/place.ts';
  import type { App } from '../../core/app.svelte.ts';
  import { roving } from '../../common/roving.ts';
  import { sideRun } from '../../core/side-run.svelte.ts';
  import LogChart from './LogChart.svelte';
  import { watchSamples } from './samples.svelte.ts';

  let { app, run, canSave }: { app: App; run: Sudoku; canSave: boolean } = $props();

  const DASHES = ['none', '7 4', '2 4'];
  const LACKS = {
    none: 'This puzzle has no solution to make puzzles from.',
    unknown: 'No solution was found in time to make puzzles from.',
  };

  const { puzzle } = $derived(run);
  const solver: Solver = $derived(app.definition.solver ?? 'in-order');
  const sampled = watchSamples(
    () => app.workers,
    () => puzzle,
  );
  const { samples, lack } = $derived(sampled());
  /** This puzzle's own steps: with the strategy on screen, and with one to set against it. */
  const rival: Solver = $derived(solver === 'fewest-options' ? 'in-order' : 'fewest-options');
  const ownRuns = [() => solver, () => rival].map((name) =>
    sideRun(
      () => app,
      () => plainRun(run, name()),
    ),
  );
  const own = $derived(
    ownRuns.map((remote) => remote()?.progress ?? { steps: 0, isFinished: false }),
  );
  let pointed = $state.raw<Sample | null>(null);
  const emptyCells = $derived(count(puzzle, (digit) => digit === EMPTY));
  const amounts = $derived(amountsOf(puzzle));
  const dots = $derived(samples.filter((sample) => sample.solver === solver));
  const medians = $derived(SOLVERS.map((solver) => mediansOf(samples, solver)));

  const stepsOf = ({ steps, isCutShort }: Sample): string => totalSoFar(steps, !isCutShort);
  const titleOf = ({ emptyCells, seed }: Sample): string =>
    `${counted(emptyCells, 'empty cell')}, seed ${seed}`;
  const describe = (sample: Sample): string => `${titleOf(sample)}: ${stepsOf(sample)} steps`;
  /** The seeds stand side by side, so that equal runs do not hide each other. */
  const acrossOf = ({ emptyCells, seed }: Sample): number =>
    emptyCells + ((seed - 0.5) / SEEDS.length - 0.5) * 0.7 * amounts[0];
  const table = $derived([
    ['Empty cells', ...SOLVERS.map((solver) => `Median steps of ${solver}`)],
    ...medians[0].map(({ emptyCells }, row) => [
      String(emptyCells),
      ...medians.map((column) => stepsOf(column[row])),
    ]),
  ]);

  function open(sample: Sample): void {
    app.begin(
      placeIn(plainRun({ puzzle: sample.puzzle, title: titleOf(sample) }, solver), sample.steps),
    );
  }
</script>

{#snippet atLeast(x: number, y: number)}<path d="M{x} {y - 6}l4.5 9h-9z" />{/snippet}

{#if lack}
  <p class="hint">{LACKS[lack]}</p>
{:else}
  <LogChart
    title="Steps against empty cells"
    across={{
      name: pointed ? describe(pointed) : 'Empty cells. Each dot is a run.',
      most: Math.max(emptyCells, amounts.at(-1)!) + amounts[0] / 2,
    }}
    mostExponent={Math.ceil(
      Math.log10(
        Math.max(
          100,
          max([...own, ...samples], ({ steps }) => steps)!,
        ),
      ),
    )}
    {table}
    {canSave}
  >
    {#snippet children({ x, y, fontSize })}
      {const up = (steps: number): number => y(Math.log10(steps))}
      <g class="dots" {@attach roving}>
        {#each dots as dot, order}
          <!-- svelte-ignore a11y_click_events_have_key_events (`roving` has the keys) -->
          <g
            role="button"
            tabindex={order === 0 ? 0 : -1}
            onclick={() => open(dot)}
            onpointerenter={() => (pointed = dot)}
            onpointerleave={() => (pointed = null)}
            onfocus={() => (pointed = dot)}
            onblur={() => (pointed = null)}
          >
            <title>{describe(dot)}. Open its run</title>
            {#if dot.isCutShort}
              {@render atLeast(x(acrossOf(dot)), up(dot.steps))}
            {:else}
              <circle cx={x(acrossOf(dot))} cy={up(dot.steps)} r={fontSize / 4.5} />
            {/if}
          </g>
        {/each}
      </g>
      <g class="lines" aria-hidden="true">
        {#each SOLVERS as name, order}
          {const top = $derived((3.5 + 1.2 * order) * fontSize)}
          {const points = $derived(
            medians[order].map(({ emptyCells, steps }): [number, number] => [
              x(emptyCells),
              up(steps),
            ]),
          )}
          <g class={name === solver ? 'guess' : 'pass'}>
            <path
              class="median"
              stroke-dasharray={DASHES[order]}
              d="M{x(0) + 4} {top}h{1.6 * fontSize}{points
                .map((point, index) => (index ? 'L' : 'M') + point)
                .join('')}"
            />
            {#each medians[order] as { isCutShort }, index}
              {#if isCutShort}{@render atLeast(points[index][0], points[index][1])}{/if}
            {/each}
            <text class="label" x={x(0) + 2.2 * fontSize} y={top} dy="0.35em">{name}, median</text>
          </g>
        {/each}
        {#if samples.some(({ isCutShort }) => isCutShort)}
          <g class="pass">
            {@render atLeast(x(0) + fontSize, 7.2 * fontSize)}
            <text class="label" x={x(0) + 2.2 * fontSize} y={7.1 * fontSize} dy="0.35em">
              at least
            </text>
          </g>
        {/if}
        {#each own as { steps, isFinished }, order}
          {const isLow = $derived(emptyCells < 0.55 * amounts.at(-1)!)}
          <!-- The second is left out where the two would overlap. -->
          {#if steps > 0 && (order === 0 || Math.abs(up(steps) - up(own[0].steps)) > 1.3 * fontSize)}
            <g class="plain" transform="translate({x(emptyCells)} {up(steps)})">
              <circle class="ring" r="0.45em" />
              <text
                class="label"
                text-anchor={isLow ? 'start' : 'end'}
                x="{(isLow ? 1 : -1) * (order === 0 ? 0.8 : -0.5)}em"
                dy={order === 0 ? '0.35em' : '1.6em'}
              >
                {order === 0 ? 'This puzzle' : `… by ${rival}`}{isFinished ? '' : ', at least'}
              </text>
            </g>
          {/if}
        {/each}
      </g>
    {/snippet}
  </LogChart>
{/if}

<style>
  p {
    place-self: center;
    padding: var(--space-4);
  }

  .dots g {
    fill: var(--chart);
    fill-opacity: 0.55;
    /* A wider rim to click on. */
    stroke: transparent;
    stroke-width: 4;
    cursor: pointer;
  }

  .dots g:is(:hover, :focus-visible) {
    fill: var(--own);
    fill-opacity: 1;
    stroke: var(--own);
  }

  .lines {
    pointer-events: none;
  }

  .lines g {
    fill: var(--tone);
  }

  .lines text {
    font-size: 0.88em;
  }

  .median,
  .ring {
    fill: none;
    stroke: var(--tone);
    stroke-linejoin: round;
    stroke-width: 2.25;
  }
</style>
