<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { cellName, EMPTY, symbolOf } from '../../sudoku/board.ts';
  import Digit from './Digit.svelte';
  import type { Geometry } from './geometry.ts';

  interface Props extends Pick<SVGAttributes<SVGGElement>, 'onclick' | 'onkeydown'> {
    geometry: Geometry;
    cell: number;
    digit: number;
    /** Only at speed: what it has held for a while, or a dot if it may be changing. */
    settledSymbol: string | undefined;
    isGuess: boolean;
    clashes: boolean;
    isRead: boolean;
    hasCursor: boolean;
    /** What is drawn over the cell, for a screen reader. */
    note: string | undefined;
  }

  let {
    geometry,
    cell,
    digit,
    settledSymbol,
    isGuess,
    clashes,
    isRead,
    hasCursor,
    note,
    onclick,
    onkeydown,
  }: Props = $props();

  const { x, y, width, height } = $derived(geometry.cell(cell, 0.03));
  const symbol = $derived(settledSymbol ?? symbolOf(digit));
  const blank = $derived(settledSymbol ? 'in play' : 'empty');
  const content = $derived(
    symbol === symbolOf(EMPTY) ? blank : `${isGuess ? 'guess' : 'given'} ${symbol}`,
  );
</script>

<g
  role="gridcell"
  aria-label="{cellName(cell, geometry.size)}, {content}{clashes ? ', clashes' : ''}"
  data-read={isRead || undefined}
  tabindex={hasCursor ? 0 : -1}
  {onclick}
  {onkeydown}
>
  {#if note}<desc>{note}</desc>{/if}
  <rect {x} {y} {width} {height} />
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
