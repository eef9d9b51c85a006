<script lang="ts">
  import { range } from 'd3';
  import { LINES, squareName } from '../../problems/queens.ts';
  import { EMPTY, type Unit } from '../../search/problem.ts';
  import { notesOf } from './cell-notes.ts';
  import CellMarks from './CellMarks.svelte';
  import CheckBadge from './CheckBadge.svelte';
  import { Geometry, SIDE, type Point } from './geometry.ts';
  import LineNames from './LineNames.svelte';
  import Shades from './Shades.svelte';
  import type { BoardProps } from './look.ts';
  import PickGrid from './PickGrid.svelte';
  import { bySquare, CROWN } from './chess-squares.ts';

  let { scene, label, onpick }: BoardProps = $props();

  const ROW_TONES = {
    selected: 'guess',
    asked: 'guess',
    'dead-end': 'undo',
    finished: 'solved',
  } as const;

  const { board, givens, focus, overlays = [], pointed = [], failed, front } = $derived(scene);
  const size = $derived(board.length);
  const geometry = $derived(new Geometry(size));
  const { cellSide } = $derived(geometry);
  const all = $derived(
    range(size * size).map((square) => ({
      ...geometry.cell(square),
      cell: Math.floor(square / size),
      digit: (square % size) + 1,
    })),
  );
  const marks = $derived(bySquare(scene));
  /** What is said of a whole row, where no one square is meant. */
  const markedRows = $derived([
    ...pointed.filter((row) => board[row] === EMPTY).map((row) => ({ row, tone: 'own' })),
    ...(failed === undefined ? [] : [{ row: failed, tone: 'undo' }]),
    ...(focus && !marks.focus
      ? [{ row: focus.cell, tone: ROW_TONES[focus.state as keyof typeof ROW_TONES] }]
      : []),
  ]);
  const squares = $derived.by(() => {
    const notes = notesOf(marks, () => 'queen');
    const rowNotes = notesOf(
      { board, givens, focus: marks.focus ? undefined : focus, failed },
      String,
    );
    return all.map((square, index) => ({
      ...square,
      label: `${squareName(square.cell, square.digit)}, ${marks.board[index] ? 'queen' : 'empty'}`,
      note: notes.get(index) ?? rowNotes.get(square.cell),
    }));
  });

  function lineOf(unit: Unit): typeof all {
    const line = LINES[unit](focus!.cell, focus!.digit!);
    return all.filter(({ cell, digit }) => LINES[unit](cell, digit) === line);
  }

  /** Just past the lower end of a line. */
  function badgeOf(unit: Unit): Point {
    const { x, y } = lineOf(unit).at(-1)!;
    const across = { column: 0.5, diagonal: 1, antidiagonal: 0 }[unit]!;
    return { x: x + across * cellSide, y: y + cellSide + (unit === 'column' ? 15 : 0) };
  }
</script>

{#snippet queen()}<path d={CROWN} transform="scale({cellSide})" />{/snippet}

<PickGrid {scene} {label} {onpick} columns={size} {squares}>
  <g class={{ solved: scene.isSolved }}>
    {#each all as { x, y, cell, digit }}
      <rect
        {x}
        {y}
        width={cellSide}
        height={cellSide}
        class={(cell + digit) % 2 ? 'light' : 'dark'}
      />
    {/each}
  </g>
  <Shades {geometry} scene={marks} />
  {#each overlays as { unit, result, isCurrent }}
    <g class={['line', result, { current: isCurrent }]} data-overlay={unit} data-result={result}>
      {#each lineOf(unit) as { x, y }}<rect {x} {y} width={cellSide} height={cellSide} />{/each}
    </g>
  {/each}
  <rect class="rim" width={SIDE} height={SIDE} />
  <LineNames {geometry} row={focus?.cell} column={marks.focus && marks.focus.cell % size} />
  {#each markedRows as { row, tone }}
    <rect
      class={['band', tone]}
      x="4"
      y={row * cellSide + 4}
      width={SIDE - 8}
      height={cellSide - 8}
      rx="8"
    />
    {#if tone === 'undo' && board[row] === EMPTY}
      <path
        class="cross undo"
        d={range(size)
          .map((column) => geometry.cross(row * size + column, 0.38))
          .join('')}
      />
    {/if}
  {/each}
  {#if front !== undefined}
    <rect
      class="band guess front"
      x="4"
      y={front * cellSide + 4}
      width={SIDE - 8}
      height={cellSide - 8}
      rx="8"
    />
  {/if}
  <CellMarks {geometry} scene={marks} sign={queen} />
  {#each board as column, row}
    {#if column !== EMPTY}
      <g
        class={['queen', givens[row] !== EMPTY ? 'plain' : scene.isSolved ? 'solved' : 'guess']}
        transform="translate({(column - 0.5) * cellSide} {(row + 0.5) * cellSide})"
      >
        {@render queen()}
      </g>
    {/if}
  {/each}
  {#each overlays as { unit, result }}
    {#if result !== 'scan'}<CheckBadge {...badgeOf(unit)} {result} />{/if}
  {/each}
</PickGrid>

<style>
  .light {
    fill: var(--card);
  }

  .dark {
    fill: var(--hairline);
    fill-opacity: 0.75;
  }

  .solved .dark {
    fill: var(--solved);
    fill-opacity: 0.18;
  }

  .line {
    fill: var(--tone);
    fill-opacity: 0.12;
    stroke: var(--tone);
    stroke-opacity: 0.35;
  }

  .line.current {
    fill-opacity: 0.22;
    stroke-opacity: 1;
    stroke-width: 2;
  }

  .rim {
    fill: none;
    stroke: var(--ink);
    stroke-width: 3;
  }

  .band,
  .cross {
    fill: var(--tone);
    fill-opacity: 0.12;
    stroke: var(--tone);
    stroke-linecap: round;
    stroke-width: 3.5;
  }

  .front {
    fill: none;
    stroke-dasharray: 7 7;
  }

  .queen {
    fill: var(--tone);
  }
</style>
