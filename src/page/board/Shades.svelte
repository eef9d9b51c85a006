<script lang="ts">
  import { opacityOf } from './at-speed.ts';
  import type { Geometry } from './geometry.ts';
  import type { Scene } from '../core/scene.ts';

  /** At speed: how long each guess has stood, and where the search is. */
  let { geometry, scene }: { geometry: Geometry; scene: Scene } = $props();
</script>

{#each scene.shades ?? [] as shade, cell}
  {#if shade > 0}<rect {...geometry.cell(cell)} fill-opacity={opacityOf(shade)} />{/if}
{/each}
{#if scene.front !== undefined}
  <rect class="front" {...geometry.cell(scene.front, 0.08)} rx={geometry.cellSide / 8} />
{/if}

<style>
  rect {
    fill: var(--guess-deep);
  }

  .front {
    fill: none;
    stroke: var(--guess);
    stroke-dasharray: 7 5;
    stroke-width: 3;
  }
</style>
