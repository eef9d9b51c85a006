<script lang="ts">
  import { EMPTY, sizeOf, symbolOf } from '../../sudoku/board.ts';
  import { Geometry, SIDE } from './geometry.ts';
  import type { MiniProps } from './look.ts';

  let { board, givens }: MiniProps = $props();

  const geometry = $derived(new Geometry(sizeOf(board)));
</script>

<g transform="scale({1 / SIDE})" font-size={0.85 * geometry.cellSide}>
  <path d={geometry.lines('boxes')} />
  {#each board as digit, cell}
    {#if digit !== EMPTY}
      <text {...geometry.centre(cell)} dy="0.35em" class={{ guessed: givens[cell] === EMPTY }}>
        {symbolOf(digit)}
      </text>
    {/if}
  {/each}
</g>

<style>
  path {
    stroke: var(--tone);
    stroke-opacity: 0.35;
    stroke-width: 8;
  }

  text {
    fill: var(--muted);
    text-anchor: middle;
  }

  .guessed {
    fill: var(--tone);
    font-weight: 700;
  }
</style>
