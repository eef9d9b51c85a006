<script lang="ts">
  import type { Snippet } from 'svelte';
  import { stepsBelow } from '../../../search/frame.ts';
  import type { Board } from '../../../search/problem.ts';
  import { shortNumber } from '../../../search/words.ts';
  import type { Drawing } from './drawing.ts';
  import type { TreeNode } from './tree.ts';

  interface Props {
    node: TreeNode;
    symbol: string;
    drawing: Drawing;
    isCurrent: boolean;
    /** A branch of all these steps would have the widest triangle. */
    stepsSoFar: number;
    /** Lines of small print to go under it. */
    notes: string[];
    picture: Snippet<[Board]>;
  }

  let { node, symbol, drawing, isCurrent, stepsSoFar, notes, picture }: Props = $props();

  const LEAST_SCALE = 1000;

  const { state, guess, below } = $derived(node);
  const { radius, rowHeight, hasBoards, hasSymbols, column = 0 } = $derived(drawing);
  const foldedSteps = $derived(guess && !below && column ? stepsBelow(guess) : 0);
  const triangle = $derived.by(() => {
    const share = (Math.log(foldedSteps) / Math.log(Math.max(LEAST_SCALE, stepsSoFar))) ** 2;
    const half = 1.05 * radius + share * Math.max(0.6 * column - 1.05 * radius, radius / 2);
    const foot = radius + 0.29 * rowHeight;
    return { d: `M0 ${-radius}L${half} ${foot}H${-half}Z`, foot };
  });
</script>

<g class={[state, { current: isCurrent }]}>
  {#if foldedSteps > 0}
    <path class="triangle" d={triangle.d} />
    <text class="size" y={triangle.foot} dy="-0.25em">{shortNumber(foldedSteps)}</text>
  {/if}
  {#if guess && hasBoards}
    <rect class="board" x={-radius} y={-radius} width={2 * radius} height={2 * radius} rx="4" />
    <g transform="translate({-radius} {-radius}) scale({2 * radius})">
      {@render picture(node.board)}
    </g>
  {:else if guess || hasSymbols}
    <circle r={guess || column ? radius : '0.62em'} />
    <text class="symbol" dy="0.35em">{symbol}</text>
  {:else}
    <circle r="0.45em" />
    <text class="symbol" dy="0.3em">{state === 'refused' ? '×' : '·'}</text>
  {/if}
  {#if state === 'refused' && hasSymbols}<line
      x1="-0.5em"
      y1="0.25em"
      x2="0.5em"
      y2="-0.25em"
    />{/if}
  {#each notes as note, line}
    <text class="note" y={radius} dy="{0.95 + 1.1 * line}em">{note}</text>
  {/each}
</g>

<style>
  text {
    fill: var(--tone);
  }

  circle,
  .board,
  .triangle {
    fill: var(--tone-fill);
    stroke: var(--tone);
    stroke-linejoin: round;
    stroke-width: 1.25;
  }

  .standing :is(circle, .board),
  .current .board {
    stroke-width: 2.5;
  }

  :is(.standing, .solution, .current) .symbol {
    font-weight: 700;
  }

  .symbol {
    font-size: 1.1em;
  }

  .size {
    font-size: 0.78em;
  }

  .note {
    font-size: 0.8em;
  }

  :is(.untried, .refused:not(.current)) circle {
    fill: transparent;
    stroke: none;
  }

  .untried text {
    fill: var(--faint);
  }

  :is(.checking, .refused) circle {
    fill: var(--card);
    stroke-dasharray: 4 3;
    stroke-width: 2;
  }

  .current:is(.standing, .failed, .solution) circle {
    fill: var(--tone);
  }

  .current:is(.standing, .failed, .solution) circle + .symbol {
    fill: var(--card);
  }

  line {
    stroke: var(--tone);
    stroke-linecap: round;
    stroke-width: 1.1;
  }
</style>
