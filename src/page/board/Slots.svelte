<script lang="ts">
  import { range } from 'd3';
  import { itemName, slotName } from '../../problems/permutations.ts';
  import { EMPTY } from '../../search/problem.ts';
  import { notesOf } from './cell-notes.ts';
  import CellMarks from './CellMarks.svelte';
  import { Geometry, SIDE } from './geometry.ts';
  import Shades from './Shades.svelte';
  import type { BoardProps } from './look.ts';
  import PickGrid from './PickGrid.svelte';

  let { scene, label, onpick }: BoardProps = $props();

  /** Where the pool's items and the slots begin, from the top. */
  const POOL = 70;
  const SLOTS = 330;

  const { board, focus } = $derived(scene);
  const items = $derived(range(1, board.length + 1));
  // The slots are the first row of a square board, so that they can share its marks.
  const geometry = $derived(new Geometry(Math.max(4, board.length)));
  const { cellSide } = $derived(geometry);
  const left = $derived((SIDE - board.length * cellSide) / 2);
  const across = (place: number): number => left + (place + 0.5) * cellSide;
  const pool = $derived(items.filter((item) => !board.includes(item)));
  const squares = $derived.by(() => {
    const notes = notesOf(scene, itemName);
    return board.map((item, cell) => ({
      ...geometry.cell(cell),
      x: left + cell * cellSide,
      y: SLOTS,
      cell,
      label: `${slotName(cell)}, ${item === EMPTY ? 'empty' : itemName(item)}`,
      note: notes.get(cell),
    }));
  });
</script>

{#snippet letter(item: number)}<text dy="0.35em">{itemName(item)}</text>{/snippet}

<PickGrid
  {scene}
  {label}
  {onpick}
  {squares}
  columns={board.length}
  description="In the pool: {pool.map(itemName).join(', ') || 'nothing'}."
>
  <g font-size={0.5 * cellSide}>
    <text class="name" x={SIDE / 2} y={POOL - 32}>The pool</text>
    <rect
      class="pool"
      x={left - 12}
      y={POOL - 12}
      width={SIDE - 2 * left + 24}
      height={cellSide + 24}
      rx={cellSide / 2 + 12}
    />
    {#each items as item}
      <circle
        class={['place', { current: focus?.digit === item && focus.state === 'trying' }]}
        cx={across(item - 1)}
        cy={POOL + cellSide / 2}
        r={0.43 * cellSide}
      />
    {/each}
    <g transform="translate({left} {SLOTS})">
      {#each board.keys() as slot}
        <rect class={['slot', { solved: scene.isSolved }]} {...geometry.cell(slot)} />
        <text class="name" x={(slot + 0.5) * cellSide} y={cellSide + 34}>{slotName(slot)}</text>
      {/each}
      <Shades {geometry} {scene} />
      <CellMarks {geometry} {scene} sign={letter} />
    </g>
    {#each items as item}
      {const slot = $derived(board.indexOf(item))}
      <g
        class={[
          'item',
          slot < 0 ? 'plain' : scene.isSolved ? 'solved' : 'guess',
          { still: scene.shades },
        ]}
        transform="translate({across(slot < 0 ? item - 1 : slot)} {(slot < 0 ? POOL : SLOTS) +
          cellSide / 2})"
      >
        <circle r={0.33 * cellSide} />
        {@render letter(item)}
      </g>
    {/each}
  </g>
</PickGrid>

<style>
  .name {
    fill: var(--muted);
    font-size: 21px;
  }

  .pool {
    fill: var(--well);
    stroke: var(--hairline);
    stroke-width: 2;
  }

  .place {
    fill: none;
    stroke: var(--hairline);
    stroke-dasharray: 7 5;
    stroke-width: 2;
  }

  .place.current {
    stroke: var(--guess);
    stroke-width: 4;
  }

  .slot {
    fill: var(--tone-fill, var(--card));
    stroke: var(--ink);
    stroke-width: 3;
  }

  .item {
    fill: var(--tone);
    font-weight: 700;
  }

  .item circle {
    fill: var(--card);
    stroke: var(--tone);
    stroke-width: 3;
  }

  @media (prefers-reduced-motion: no-preference) {
    .item:not(.still) {
      transition: transform 0.3s ease-in-out;
    }
  }
</style>
