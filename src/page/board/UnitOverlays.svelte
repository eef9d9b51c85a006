<script lang="ts">
  import { sizeOf } from '../../sudoku/board.ts';
  import { unitIndex } from '../../sudoku/units.ts';
  import CheckBadge from './CheckBadge.svelte';
  import type { Overlay, Scene } from '../core/scene.ts';
  import type { Geometry, Point } from './geometry.ts';

  interface Props {
    geometry: Geometry;
    scene: Scene;
    /** Fills go under the grid's lines, and outlines over them. */
    layer: 'fill' | 'outline';
  }

  let { geometry, scene, layer }: Props = $props();

  // The current check is drawn last, on top.
  const ordered = $derived(
    (scene.overlays ?? [])
      .map((overlay) => ({
        ...overlay,
        index: overlay.index ?? unitIndex(overlay.unit, scene.focus!.cell, sizeOf(scene.board)),
      }))
      .sort((a, b) => +a.isCurrent - +b.isCurrent),
  );

  /** At the end of a row, under a column, on the corner of a box. */
  function badgeAt({ unit, index }: Required<Overlay>): Point {
    const { x, y, width, height } = geometry.region(unit, index);
    return {
      x: x + (unit === 'column' ? width / 2 : width) + (unit === 'row' ? 15 : 0),
      y: y + (unit === 'row' ? height / 2 : height) + (unit === 'column' ? 15 : 0),
    };
  }
</script>

{#each ordered as overlay}
  {const { unit, index, result, isCurrent } = $derived(overlay)}
  {const { x, y } = $derived(badgeAt(overlay))}
  <g class={[result, { current: isCurrent }]}>
    {#if layer === 'fill'}
      <rect
        class="fill"
        data-overlay={unit}
        data-result={result}
        {...geometry.region(unit, index)}
      />
    {:else}
      {#if isCurrent}<rect class="outline" {...geometry.region(unit, index)} />{/if}
      {#if result !== 'scan'}<CheckBadge {x} {y} {result} />{/if}
    {/if}
  </g>
{/each}

<style>
  .fill {
    fill: var(--tone-fill);
  }

  :not(.current) > .fill {
    fill-opacity: 0.6;
  }

  .outline {
    fill: none;
    stroke: var(--tone);
    stroke-linejoin: round;
    stroke-width: 5;
  }

  .pass .outline {
    stroke-width: 2.5;
  }
</style>
