<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { cellName, EMPTY, symbolOf } from '../../sudoku/board.ts';
  import Digit from './Digit.svelte';
  import type { Geometry } from './geometry.ts';

  interface Props extends Pick<SVGAttributes<SVGGElement>, 'onclick' | 'onkeydown'> {
    geometry: Geometry;
    cell: number;
    digit: number;
    /** At speed a cell that is not given changes too often to be described. */
    isChanging: boolean;
    isGuess: boolean;
    clashes: boolean;
    hasCursor: boolean;
    /** What is drawn over the cell, for a screen reader. */
    note: string | undefined;
  }

  let {
    geometry,
    cell,
    digit,
    isChanging,
    isGuess,
    clashes,
    hasCursor,
    note,
    onclick,
    onkeydown,
  }: Props = $props();

  const filled = $derived(`${isGuess ? 'guess' : 'given'} ${symbolOf(digit)}`);
  const content = $derived(digit !== EMPTY ? filled : isChanging ? 'in play' : 'empty');
</script>

<g
  role="gridcell"
  aria-label="{cellName(cell, geometry.size)}, {content}{clashes ? ', clashes' : ''}"
  tabindex={hasCursor ? 0 : -1}
  {onclick}
  {onkeydown}
>
  {#if note}<desc>{note}</desc>{/if}
  <rect {...geometry.cell(cell, 0.03)} />
  <Digit {geometry} {cell} {digit} {isGuess} />
</g>

<style>
  g {
    cursor: pointer;
    outline: none;
  }

  rect {
    fill: transparent;
  }

  :focus-visible > rect {
    stroke: var(--ink);
    stroke-width: 5;
  }
</style>
