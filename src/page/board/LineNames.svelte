<script lang="ts">
  import { range } from 'd3';
  import type { Geometry } from './geometry.ts';

  /** The names of a board's rows and columns. The current ones are bold. */
  let { geometry, row, column }: { geometry: Geometry; row?: number; column?: number } = $props();
</script>

<g font-size={geometry.size > 9 ? 15 : 18}>
  {#each range(geometry.size) as line}
    {const middle = $derived((line + 0.5) * geometry.cellSide)}
    <text x={middle} y="-11" class={{ current: column === line }}>c{line + 1}</text>
    <text x="-20" y={middle} dy="0.35em" class={{ current: row === line }}>r{line + 1}</text>
  {/each}
</g>

<style>
  g {
    fill: var(--muted);
  }

  .current {
    fill: var(--ink);
    font-weight: 700;
  }
</style>
