<script lang="ts">
  import { range } from 'd3';
  import type { Snippet } from 'svelte';
  import { toLine } from '../../sudoku/board.ts';
  import { viewBoxOf, type Rect } from './geometry.ts';
  import { movedCursor } from './grid-keys.ts';
  import type { BoardProps } from './look.ts';

  interface Square extends Rect {
    /** What a screen reader says of it, and of what is drawn over it. */
    label: string;
    note?: string;
    cell: number;
    digit?: number;
  }

  interface Props extends BoardProps {
    columns: number;
    /** In reading order. */
    squares: Square[];
    description?: string;
    children: Snippet;
  }

  /** A board's drawing, with squares over it for the pointer, the keyboard and a screen reader. */
  let { scene, label, onpick, columns, squares, description, children }: Props = $props();

  const id = $props.id();
  let chosen = $state(0);
  let svg: SVGSVGElement;
  const cursor = $derived(Math.min(chosen, squares.length - 1));

  function pick(index: number): void {
    chosen = index;
    onpick!(squares[index].cell, squares[index].digit);
  }

  function onkeydown(event: KeyboardEvent, index: number): void {
    const moved = movedCursor(event.key, index, columns, squares.length);
    if (moved !== undefined)
      svg.querySelectorAll<SVGElement>('[role=gridcell]')[(chosen = moved)].focus();
    else if (event.key === 'Enter') pick(index);
    else return;
    event.preventDefault();
  }
</script>

<svg
  bind:this={svg}
  viewBox={Object.values(viewBoxOf(false)).join(' ')}
  role={onpick ? 'grid' : 'img'}
  aria-label={label}
  aria-describedby={description && id}
  data-line={toLine(scene.board)}
>
  {#if description}<desc {id}>{description}</desc>{/if}
  <g aria-hidden="true">{@render children()}</g>
  {#each onpick ? range(squares.length / columns) : [] as row}
    <g role="row">
      {#each range(row * columns, (row + 1) * columns) as index}
        {const { x, y, width, height, label, note } = $derived(squares[index])}
        <rect
          {x}
          {y}
          {width}
          {height}
          role="gridcell"
          aria-label={note ? `${label}, ${note}` : label}
          tabindex={index === cursor ? 0 : -1}
          onclick={() => pick(index)}
          onkeydown={(event) => onkeydown(event, index)}
        />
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

  rect {
    fill: transparent;
    outline: none;
    cursor: pointer;
  }

  rect:focus-visible {
    stroke: var(--ink);
    stroke-width: 5;
  }
</style>
