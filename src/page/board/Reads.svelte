<script lang="ts">
  import type { Geometry } from './geometry.ts';
  import type { Scene } from '../core/scene.ts';

  /** The cells that the user's program read. Fills go under the grid's lines, and the outline over them. */
  let { geometry, scene, layer }: { geometry: Geometry; scene: Scene; layer: 'fill' | 'outline' } =
    $props();

  const { read = [], readEarlier = [], expected } = $derived(scene);
</script>

{#if layer === 'fill'}
  {#each readEarlier as cell}<rect class="earlier" {...geometry.cell(cell)} />{/each}
  {#each read as cell}<rect class="read" {...geometry.cell(cell)} />{/each}
{:else if expected}
  <rect class="expected" {...geometry.region(expected.unit, expected.index)} />
{/if}

<style>
  .earlier {
    fill: var(--well);
  }

  .read {
    fill: var(--own-fill);
    stroke: var(--own);
    stroke-width: 1.5;
  }

  .expected {
    fill: none;
    stroke: var(--solved);
    stroke-dasharray: 12 7;
    stroke-width: 6;
  }
</style>
