<script lang="ts">
  import { least, max, pointer } from 'd3';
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
  import type { Point } from '../../board/geometry.ts';
  import LogChart, { type Plot } from './LogChart.svelte';
  import SizeLines, { triangleAt } from './SizeLines.svelte';
  import { watchSamples } from './samples.svelte.ts';

  let { app, run, footnote }: { app: App; run: Sudoku; footnote: string | null } = $props();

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
    ['This puzzle', `… by ${rival}`].flatMap((name, order) => {
      const { steps = 0, isFinished } = ownRuns[order]()?.progress ?? {};
      return steps > 0 ? { steps, name: isFinished ? name : `${name}, at least` } : [];
    }),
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

  function placeOf(dot: Sample, { x, y }: Plot): Point {
    return { x: x(acrossOf(dot)), y: y(Math.log10(dot.steps)) };
  }

  /** Dots overlap, so the pointer means the one whose middle is nearest. */
  function nearestTo(event: MouseEvent, plot: Plot): Sample {
    const [left, top] = pointer(event);
    return least(dots, (dot) => {
      const { x, y } = placeOf(dot, plot);
      return Math.hypot(x - left, y - top);
    })!;
  }

  function open(sample: Sample): void {
    const { puzzle, steps, isCutShort } = sample;
    app.begin(placeIn(plainRun({ puzzle, title: titleOf(sample) }, solver), steps));
    if (isCutShort)
      app.notify('note', [
        `The chart counts a run for ${counted(steps, 'step')} at most, so this one opens there. It has not ended yet.`,
      ]);
  }
</script>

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
      Math.log10(Math.max(100, max([...own, ...samples], ({ steps }) => steps) ?? 0)),
    )}
    {table}
    {footnote}
  >
    {#snippet children(plot)}
      <g class="dots" {@attach roving}>
        {#each dots as dot, order}
          {const place = $derived(placeOf(dot, plot))}
          <!-- svelte-ignore a11y_click_events_have_key_events (`roving` has the keys) -->
          <g
            role="button"
            class={{ pointed: dot === pointed }}
            aria-label="{describe(dot)}. Open its run"
            tabindex={order === 0 ? 0 : -1}
            onclick={(event) => open(event.detail > 0 ? nearestTo(event, plot) : dot)}
            onpointermove={(event) => (pointed = nearestTo(event, plot))}
            onpointerleave={() => (pointed = null)}
            onfocus={() => (pointed = dot)}
            onblur={() => (pointed = null)}
          >
            {#if dot.isCutShort}
              <path d={triangleAt(place)} />
            {:else}
              <circle cx={place.x} cy={place.y} r={plot.fontSize / 4.5} />
            {/if}
          </g>
        {/each}
      </g>
      <SizeLines
        {plot}
        {solver}
        {medians}
        {emptyCells}
        {own}
        hasTriangles={samples.some(({ isCutShort }) => isCutShort)}
      />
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

  .dots .pointed {
    fill: var(--own);
    fill-opacity: 1;
    stroke: var(--own);
  }
</style>
