<script lang="ts">
  import { maxIndex, range } from 'd3';
  import type { Terms } from '../../../search/terms.ts';
  import { capitalised, number } from '../../../search/words.ts';
  import type { Point } from '../../board/geometry.ts';
  import ChartLabel from './ChartLabel.svelte';
  import { LabelPlaces, pathThrough } from './label-places.ts';
  import LogChart, { type Plot } from './LogChart.svelte';

  interface Props {
    /** The boards visited at each depth so far. Depth 0 is the puzzle. */
    boards: number[];
    deepest: number;
    terms: Terms;
    isOver: boolean;
    footnote: string | null;
  }

  interface Layout {
    visited: Point[];
    unchecked: Point[];
    ownName: Point | null;
    uncheckedName: Point;
    betweenName: Point | null;
  }

  let { boards, deepest, terms, isOver, footnote }: Props = $props();

  const { digits } = $derived(terms);
  const filled = $derived(`${capitalised(terms.cell)}s filled`);
  const bound = $derived(deepest * Math.log10(digits));
  const widest = $derived(maxIndex(boards));
  const table = $derived([
    [filled, 'Boards visited', 'Boards with no checks'],
    ...range(deepest + 1).map((depth) => [
      String(depth),
      number(boards[depth] ?? 0),
      `${digits} to the power ${depth}`,
    ]),
  ]);
  const names = $derived({
    unchecked: ['With no checks:', `×${digits} at each depth`],
    visited: ['This run: up to', `${number(boards[widest])} per depth`],
    between: [isOver ? 'Never visited' : 'Not visited'],
  });

  /** The two lines, and where each name goes. */
  function layOut({ x, y, fontSize, area }: Plot): Layout {
    const visited = boards.map((count, depth) => ({ x: x(depth), y: y(Math.log10(count)) }));
    const unchecked = [visited[0], { x: x(deepest), y: y(bound) }];
    const places = new LabelPlaces(area, fontSize, [visited, unchecked]);
    const peak = visited[widest];
    const ownWanted = { x: Math.max(peak.x, x(0.6 * deepest)), y: peak.y - fontSize };
    const betweenWanted = { x: x(0.85 * deepest), y: (y(0.85 * bound) + peak.y) / 2 };
    const hasRoomBetween = peak.y - y(0.7 * bound) > 5 * fontSize;
    return {
      visited,
      unchecked,
      ownName: boards.length > 1 ? places.near(ownWanted, names.visited) : null,
      uncheckedName: places.near({ x: x(0.4 * deepest), y: y(0.8 * bound) }, names.unchecked),
      betweenName: hasRoomBetween ? places.near(betweenWanted, names.between) : null,
    };
  }
</script>

<LogChart
  title="Boards at each depth"
  across={{ name: filled, most: deepest }}
  mostExponent={Math.max(1, bound)}
  {table}
  {footnote}
>
  {#snippet children(plot)}
    {const { visited, unchecked, ownName, uncheckedName, betweenName } = $derived(layOut(plot))}
    <g aria-hidden="true">
      <g class="fail">
        <path class="area" d="{pathThrough(unchecked)}V{plot.y(0)}Z" />
        <path class="line" data-line d={pathThrough(unchecked)} />
        <ChartLabel lines={names.unchecked} at={uncheckedName} />
        {#if betweenName}<ChartLabel lines={names.between} at={betweenName} />{/if}
      </g>
      <g class="guess">
        <path class="area" d="{pathThrough(visited)}V{plot.y(0)}Z" />
        <path class="line" data-line d={pathThrough(visited)} />
        <circle cx={visited[widest].x} cy={visited[widest].y} r="3.5" />
        {#if ownName}<ChartLabel lines={names.visited} at={ownName} />{/if}
      </g>
    </g>
  {/snippet}
</LogChart>

<style>
  .area {
    fill: var(--tone-fill);
  }

  .line {
    fill: none;
    stroke: var(--tone);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  circle {
    fill: var(--tone);
  }
</style>
