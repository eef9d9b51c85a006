<script lang="ts">
  import { cellName, symbolOf, type Size } from '../../../sudoku/board.ts';
  import type { TreeNode } from './tree.ts';
  import { counted, number, shortNumber } from '../../../search/words.ts';

  interface Props {
    node: TreeNode;
    size: Size;
    isCurrent: boolean;
    /** Drawn as a dot, to leave room for the places where the search forks. */
    isMinor: boolean;
    onchoose: () => void;
    onpoint: (cell: number | null) => void;
  }

  let { node, size, isCurrent, isMinor, onchoose, onpoint }: Props = $props();

  const cell = $derived(node.cell === null ? 'start' : cellName(node.cell, size));
  /** It widens with each tenfold of its steps. */
  const wedge = $derived.by(() => {
    const figures = Math.min(9, Math.log10(node.folded ?? 1));
    const [right, half] = [10 + 2.4 * figures, 7 + 1.6 * figures];
    return `M-16 -6L${right} ${-half}V${half}L-16 6Z`;
  });
  const label = $derived.by(() => {
    const what = node.digit === null ? cell : `${symbolOf(node.digit)} in ${cell}`;
    const fate = {
      path: '',
      failed: ', failed',
      solution: ', reached a solution',
      future: ', to come',
    }[node.state];
    const below = node.folded === null ? '' : `, ${counted(node.folded, 'step')} below it`;
    return `${what}${fate}${below}: go to step ${number(node.step)}`;
  });
</script>

<g
  role="button"
  tabindex="0"
  class={[node.state, { current: isCurrent }]}
  data-state={node.state}
  onclick={onchoose}
  onkeydown={({ key }) => (key === 'Enter' || key === ' ') && onchoose()}
  onpointerenter={() => onpoint(node.cell)}
  onpointerleave={() => onpoint(null)}
>
  <title>{label}</title>
  {#if isMinor}
    <circle r="3" />
  {:else if node.state === 'failed' && node.folded === null}
    <path d="M-13 -13H13V13H-13Z" />
  {:else if node.folded === null}
    <circle r={node.cell === null ? 8 : 14} />
  {:else}
    <path d={wedge} />
  {/if}
  {#if node.cell !== null && !isMinor}
    <text class="digit" x={node.folded === null ? 0 : 2} dy="0.35em">
      {node.digit === null ? '?' : symbolOf(node.digit)}
    </text>
  {/if}
  {#if !isMinor}<text class="name" x={node.folded === null ? 0 : 4} y="27">
      {node.folded === null ? cell : shortNumber(node.folded)}
    </text>{/if}
</g>

<style>
  g {
    color: var(--guess);
    cursor: pointer;
    text-anchor: middle;
  }

  circle,
  path {
    fill: var(--guess-fill);
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  .digit {
    fill: currentColor;
    font-size: 18px;
    font-weight: 700;
  }

  .name {
    fill: var(--muted);
    font-size: 13px;
    paint-order: stroke;
    stroke: var(--card);
    stroke-width: 3;
  }

  .current circle {
    fill: currentColor;
  }

  .current .digit {
    fill: var(--card);
  }

  .failed {
    color: var(--undo);
  }

  .failed :is(circle, path) {
    fill: var(--undo-fill);
    stroke-width: 1;
  }

  .failed .digit {
    font-weight: 400;
  }

  .solution {
    color: var(--solved);
  }

  .solution :is(circle, path) {
    fill: var(--solved-fill);
  }

  .future {
    color: var(--muted);
  }

  .future :is(circle, path) {
    fill: var(--card);
    stroke-dasharray: 3 3;
    stroke-width: 1.5;
  }
</style>
