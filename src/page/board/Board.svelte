<script lang="ts">
  import { range } from 'd3';
  import { EMPTY, sizeOf, symbolOf } from '../../sudoku/board.ts';
  import { notesOf } from './cell-notes.ts';
  import { movedCursor } from './grid-keys.ts';
  import LineNames from './LineNames.svelte';
  import type { Scene } from '../core/scene.ts';
  import CellMarks from './CellMarks.svelte';
  import Digit from './Digit.svelte';
  import { fontSizeOf, Geometry, SIDE, viewBoxOf } from './geometry.ts';
  import GridCell from './GridCell.svelte';
  import Options from './Options.svelte';
  import Reads from './Reads.svelte';
  import Shades from './Shades.svelte';
  import UnitOverlays from './UnitOverlays.svelte';

  interface Props {
    scene: Scene;
    label: string;
    /** With this the board is a grid to move about in. Without it, it is a picture. */
    onpick?: (cell: number) => void;
    /** The cell that the keyboard is on. */
    cursor?: number;
    /** A thumbnail has no names for its rows and columns. */
    isThumbnail?: boolean;
    /** The digits that the cells hold, while a canvas over the board is what draws the guesses. */
    held?: readonly number[];
    /** Meanwhile, the line of the cells that stay long enough to be described. */
    settled?: string;
  }

  let {
    scene,
    label,
    onpick,
    cursor = $bindable(0),
    isThumbnail = false,
    held,
    settled,
  }: Props = $props();

  let svg: SVGSVGElement;
  const { board, givens, clashes } = $derived(scene);
  const size = $derived(sizeOf(board));
  const geometry = $derived(new Geometry(size));
  const lines = $derived(range(size));
  const notes = $derived(notesOf(scene, symbolOf));
  const focusCell = $derived(scene.focus?.cell ?? NaN);
  let cells = $state.raw<SVGElement[]>([]);
  let written: readonly number[] = [];

  function onkeydown(event: KeyboardEvent, cell: number): void {
    const moved = movedCursor(event.key, cell, size, board.length);
    if (moved !== undefined) cursor = moved;
    else if (event.key === 'Enter') onpick?.(cell);
    else return;
    event.preventDefault();
  }

  $effect(() => {
    void size;
    cells = [...svg.querySelectorAll<SVGElement>('[role=gridcell]')];
    written = [];
  });

  $effect(() => {
    const cell = cells[cursor];
    if (svg.contains(document.activeElement)) cell?.focus();
  });

  // One loop for all the cells: at speed, an effect for each would cost too much.
  $effect(() => {
    const digits = held ?? board;
    cells.forEach((element, cell) => {
      if (digits[cell] === written[cell]) return;
      element.setAttribute('data-digit', digits[cell] === EMPTY ? '' : symbolOf(digits[cell]));
    });
    written = digits;
  });
</script>

<svg
  bind:this={svg}
  viewBox={Object.values(viewBoxOf(isThumbnail)).join(' ')}
  role={onpick ? 'grid' : 'img'}
  aria-label={label}
  font-size={fontSizeOf(geometry, isThumbnail)}
  class={{ thumbnail: isThumbnail }}
>
  <g aria-hidden="true">
    <rect class={['paper', { solved: scene.isSolved }]} width={SIDE} height={SIDE} />
    <Shades {geometry} {scene} />
    <UnitOverlays {geometry} {scene} layer="fill" />
    <Reads {geometry} {scene} layer="fill" />
    <path class="thin" d={geometry.lines('cells')} />
    <path class="thick" d={geometry.lines('boxes')} />
    {#if !isThumbnail}<LineNames
        {geometry}
        row={Math.floor(focusCell / size)}
        column={focusCell % size}
      />{/if}
    <UnitOverlays {geometry} {scene} layer="outline" />
    <Reads {geometry} {scene} layer="outline" />
    <CellMarks {geometry} {scene} />
    {#if scene.showsOptions}<Options {geometry} {scene} />{/if}
  </g>
  {#each lines as row}
    <g role={onpick && 'row'}>
      {#each lines as column}
        {const cell = $derived(row * size + column)}
        {const digit = $derived(board[cell])}
        {const isGuess = $derived(givens[cell] === EMPTY)}
        {#if onpick}
          <GridCell
            {geometry}
            {cell}
            {digit}
            settledSymbol={settled?.[cell]}
            {isGuess}
            clashes={clashes?.includes(cell) ?? false}
            isRead={scene.read?.includes(cell) ?? false}
            note={notes.get(cell)}
            hasCursor={cell === Math.min(cursor, size * size - 1)}
            onclick={() => onpick((cursor = cell))}
            onkeydown={(event) => onkeydown(event, cell)}
          />
        {:else}
          <Digit {geometry} {cell} {digit} {isGuess} />
        {/if}
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    text-anchor: middle;
    user-select: none;
  }

  .paper {
    fill: var(--card);
  }

  .solved {
    fill: var(--solved-fill);
  }

  .thin {
    stroke: var(--edge);
    stroke-opacity: 0.55;
  }

  .thick {
    stroke: var(--ink);
    stroke-linecap: square;
    stroke-width: 3;
  }

  .thumbnail .thin {
    stroke-width: 2.5;
  }

  .thumbnail .thick {
    stroke-width: 6;
  }
</style>
