<script lang="ts">
  import type { Size } from './nodes.ts';
  import type { Cell } from './variables.ts';

  let { cell, width, height, fontSize }: Size & { cell: Cell; fontSize: number } = $props();
</script>

<g class={[cell.tone, { new: cell.isNew }]}>
  <rect x="1.5" y="1.5" width={width - 3} height={height - 3} rx={height / 6} />
  <text x={width / 2} y={height / 2 + 0.35 * fontSize} font-size={fontSize}>{cell.text}</text>
</g>

<style>
  rect {
    fill: var(--tone-fill);
    stroke: var(--tone);
  }

  .plain:not(.new) rect {
    stroke: var(--hairline);
  }

  .new rect {
    stroke-width: 3;
  }

  text {
    fill: var(--tone);
    font-family: var(--mono);
    font-weight: 700;
    text-anchor: middle;
  }
</style>
