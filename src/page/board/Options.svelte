<script lang="ts">
  import { cellsWhere, EMPTY, symbolOf } from '../../sudoku/board.ts';
  import { optionsOf } from '../../sudoku/rules.ts';
  import type { Scene } from '../core/scene.ts';
  import type { Geometry } from './geometry.ts';

  let { geometry, scene }: { geometry: Geometry; scene: Scene } = $props();

  // The focus keeps its options only until something else is drawn in it.
  const covered = $derived(scene.focus?.state === 'selected' ? null : scene.focus?.cell);
  const cells = $derived(
    cellsWhere(scene.board, (digit, cell) => digit === EMPTY && cell !== covered),
  );
</script>

<g class="options" font-size={geometry.cellSide * (geometry.size > 9 ? 0.25 : 0.26)}>
  {#each cells as cell}
    {#each optionsOf(scene.board, cell) as digit}
      <text {...geometry.option(cell, digit)} dy="0.35em">{symbolOf(digit)}</text>
    {:else}
      <text class="none" {...geometry.centre(cell)} dy="0.35em">none</text>
    {/each}
  {/each}
</g>

<style>
  text {
    fill: var(--muted);
  }

  .none {
    fill: var(--undo);
    font-weight: 700;
  }
</style>
