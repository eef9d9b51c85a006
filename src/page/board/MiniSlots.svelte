<script lang="ts">
  import { itemName } from '../../problems/permutations.ts';
  import { EMPTY } from '../../search/problem.ts';
  import type { MiniProps } from './look.ts';

  let { board }: MiniProps = $props();

  const width = $derived(88 / Math.max(3, board.length));
</script>

<g transform="scale(0.01)" font-size={1.25 * width}>
  {#each board as item, slot}
    <text x={50 + (slot - (board.length - 1) / 2) * width} y="50" dy="0.35em">
      {item === EMPTY ? '·' : itemName(item)}
    </text>
  {/each}
</g>

<style>
  text {
    fill: var(--tone);
    font-weight: 700;
    text-anchor: middle;
  }
</style>
