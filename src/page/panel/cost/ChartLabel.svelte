<script lang="ts">
  import type { Point } from '../../board/geometry.ts';
  import { LINE_HEIGHT } from './label-places.ts';

  /** Words in a chart, in the tone of what they name. `at` is their top left corner. */
  let { lines, at }: { lines: string[]; at: Point } = $props();
</script>

{#each lines as line, order}
  <text data-label x={at.x} y={at.y} dy="{order * LINE_HEIGHT + 0.95}em">{line}</text>
{/each}

<style>
  text {
    fill: var(--tone);
    font-weight: 600;
    pointer-events: none;
  }
</style>
