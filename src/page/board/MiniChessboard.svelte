<script lang="ts">
  import { EMPTY } from '../../search/problem.ts';
  import { Geometry, SIDE } from './geometry.ts';
  import type { MiniProps } from './look.ts';

  let { board }: MiniProps = $props();

  const geometry = $derived(new Geometry(board.length));
  const { cellSide } = $derived(geometry);
</script>

<g transform="scale({1 / SIDE})">
  <path d={geometry.lines('cells')} />
  {#each board as column, row}
    {#if column !== EMPTY}
      <circle cx={(column - 0.5) * cellSide} cy={(row + 0.5) * cellSide} r={0.36 * cellSide} />
    {/if}
  {/each}
</g>

<style>
  path {
    stroke: var(--tone);
    stroke-opacity: 0.2;
    stroke-width: 8;
  }

  circle {
    fill: var(--tone);
  }
</style>
