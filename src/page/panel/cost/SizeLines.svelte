<script lang="ts" module>
  /** The steps of the puzzle on screen, by one strategy. */
  export interface OwnRun {
    name: string;
    steps: number;
  }

  /** The mark of a run that has more steps than were counted. */
  export function triangleAt({ x, y }: Point): string {
    return `M${x} ${y - 4.5}l4.5 9h-9z`;
  }
</script>

<script lang="ts">
  import { SOLVERS, type Solver } from '../../../sudoku/algorithms.ts';
  import type { Sample } from '../../../sudoku/samples.ts';
  import type { Point } from '../../board/geometry.ts';
  import ChartLabel from './ChartLabel.svelte';
  import { LabelPlaces, LINE_HEIGHT, pathThrough } from './label-places.ts';
  import type { Plot } from './LogChart.svelte';

  interface Props {
    plot: Plot;
    solver: Solver;
    /** For each strategy. */
    medians: Sample[][];
    hasTriangles: boolean;
    emptyCells: number;
    own: OwnRun[];
  }

  /** All that is drawn over the dots: each strategy's median, this puzzle's rings, and their names. */
  let { plot, solver, medians, hasTriangles, emptyCells, own }: Props = $props();

  const DASHES = ['none', '7 4', '2 4'];
  /** Room in the key for a piece of each line. */
  const SAMPLE = '    ';

  const { x, y, area } = $derived(plot);
  const fontSize = $derived(0.88 * plot.fontSize);
  const pointOf = (emptyCells: number, steps: number): Point => ({
    x: x(emptyCells),
    y: y(Math.log10(steps)),
  });
  const lines = $derived(
    medians.map((runs) => runs.map((run) => pointOf(run.emptyCells, run.steps))),
  );
  const rings = $derived(own.map(({ steps }) => pointOf(emptyCells, steps)));
  const keyNames = $derived([
    ...SOLVERS.map((name) => `${name}, median`),
    ...(hasTriangles ? ['at least'] : []),
  ]);
  const boxes = $derived.by(() => {
    const acrossRings = rings.map((ring) =>
      [-1, 1].map((side) => ({ ...ring, x: ring.x + side * 6 })),
    );
    const places = new LabelPlaces(area, fontSize, [...lines, ...acrossRings]);
    const key = places.near(
      area,
      keyNames.map((name) => SAMPLE + name),
    );
    return { key, names: rings.map((ring, order) => places.near(ring, [own[order].name])) };
  });
  const keyLine = (order: number): Point => ({
    x: boxes.key.x,
    y: boxes.key.y + (order + 0.5) * LINE_HEIGHT * fontSize,
  });
</script>

<g font-size={fontSize} aria-hidden="true">
  {#each keyNames as name, order}
    {const start = $derived(keyLine(order))}
    <g class={SOLVERS[order] === solver ? 'guess' : 'pass'}>
      {#if order < SOLVERS.length}
        <path
          class="line"
          stroke-dasharray={DASHES[order]}
          d="M{start.x} {start.y}h{1.7 * fontSize}"
        />
        <path
          class="line"
          data-line
          stroke-dasharray={DASHES[order]}
          d={pathThrough(lines[order])}
        />
        {#each medians[order] as { isCutShort }, index}
          {#if isCutShort}<path d={triangleAt(lines[order][index])} />{/if}
        {/each}
      {:else}
        <path d={triangleAt({ ...start, x: start.x + fontSize })} />
      {/if}
      <ChartLabel
        lines={[name]}
        at={{ x: start.x + 2.2 * fontSize, y: start.y - 0.6 * fontSize }}
      />
    </g>
  {/each}
  {#each rings as ring, order}
    <g class="plain">
      <circle class="line" cx={ring.x} cy={ring.y} r="0.5em" />
      <ChartLabel lines={[own[order].name]} at={boxes.names[order]} />
    </g>
  {/each}
</g>

<style>
  g {
    fill: var(--tone);
    pointer-events: none;
  }

  /* A name may lie among the dots. */
  g :global(text) {
    stroke: var(--card);
    stroke-linejoin: round;
    stroke-width: 0.25em;
    paint-order: stroke;
  }

  .line {
    fill: none;
    stroke: var(--tone);
    stroke-linejoin: round;
    stroke-width: 2.25;
  }
</style>
