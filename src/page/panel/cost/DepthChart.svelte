<script lang="ts">
  import { maxIndex, range } from 'd3';
  import type { Terms } from '../../../search/terms.ts';
  import { capitalised, number } from '../../../search/words.ts';
  import LogChart from './LogChart.svelte';

  interface Props {
    /** The boards visited at each depth so far. Depth 0 is the puzzle. */
    boards: number[];
    deepest: number;
    terms: Terms;
    isOver: boolean;
    canSave: boolean;
  }

  let { boards, deepest, terms, isOver, canSave }: Props = $props();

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
</script>

<LogChart
  title="Boards at each depth"
  across={{ name: filled, most: deepest }}
  mostExponent={Math.max(1, bound)}
  {table}
  {canSave}
>
  {#snippet children({ x, y, fontSize })}
    {const visited = $derived(
      `M${boards.map((count, depth) => [x(depth), y(Math.log10(count))]).join('L')}`,
    )}
    {const peak = $derived({ x: x(widest), y: y(Math.log10(boards[widest])) })}
    {const isInside = $derived(y(0) - peak.y > 5 * fontSize)}
    <g aria-hidden="true">
      <g class="fail">
        <path class="area" d="M{x(0)} {y(0)}L{x(deepest)} {y(bound)}V{y(0)}Z" />
        <path class="line" d="M{x(0)} {y(0)}L{x(deepest)} {y(bound)}" />
        <text class="label" x={x(0) + fontSize / 2} y={y(Math.max(1, bound)) + fontSize}>
          With no checks:
        </text>
        <text class="label" x={x(0) + fontSize / 2} y={y(Math.max(1, bound)) + 2.2 * fontSize}>
          ×{digits} at each depth
        </text>
        {#if y(0.55 * bound) < peak.y - 2.5 * fontSize}
          <text class="unvisited" x={x(deepest) - fontSize / 2} y={y(0.55 * bound)}>
            {isOver ? 'Never visited' : 'Not visited'}
          </text>
        {/if}
      </g>
      <g class="guess">
        <path class="area" d="{visited}V{y(0)}Z" />
        <path class="line" d={visited} />
        <circle cx={peak.x} cy={peak.y} r="3.5" />
        <text
          class={['label', 'own-run', { inside: isInside }]}
          x={Math.min(Math.max(peak.x, x(0.5 * deepest)), x(deepest) - 8 * fontSize)}
          y={isInside ? y(0) - 0.7 * fontSize : peak.y - 0.7 * fontSize}
        >
          {boards.length > 1 ? `This run: up to ${number(boards[widest])} per depth` : ''}
        </text>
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

  .unvisited {
    fill: var(--tone);
    text-anchor: end;
  }

  .own-run {
    --label-ground: var(--fail-fill);
    text-anchor: middle;
  }

  .inside {
    --label-ground: var(--guess-fill);
  }
</style>
