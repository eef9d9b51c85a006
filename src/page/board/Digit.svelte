<script lang="ts">
  import { EMPTY, symbolOf } from '../../sudoku/board.ts';
  import type { Geometry } from './geometry.ts';

  interface Props {
    geometry: Geometry;
    cell: number;
    digit: number;
    isGuess: boolean;
  }

  let { geometry, cell, digit, isGuess }: Props = $props();

  const centre = $derived(geometry.centre(cell));
</script>

<!-- The element stays when the cell is empty: changing its text is far cheaper. -->
<text x={centre.x} y={centre.y} dy="0.35em" class={{ guessed: isGuess }}>
  {digit === EMPTY ? '' : symbolOf(digit)}
</text>

<style>
  text {
    fill: var(--ink);
    font-weight: 700;
  }

  .guessed {
    fill: var(--guess);
    font-style: italic;
    font-weight: 400;
  }
</style>
