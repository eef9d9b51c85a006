// Finds grids among a program's values. Which of them is the board is not decided here.
import { chunks } from '../../../sudoku/lists.ts';
import { SIZES, type Size } from '../../../sudoku/board.ts';
import type { Shape, Value } from '../recorder.ts';
import { isList } from './values.ts';

/** A table of flags has two. */
const LEAST_DIFFERENT_VALUES = 3;

export function boardInShape(cells: Value[], shape: Shape): unknown {
  if (shape === 'line') return cells.join('');
  return shape === 'flat' ? [...cells] : chunks(cells, Math.sqrt(cells.length));
}

/** As JSON can hold it. */
export function valueOf(cell: unknown): Value {
  if (cell === null || typeof cell === 'string' || Number.isFinite(cell)) return cell as Value;
  return typeof cell === 'object' ? 'an object' : String(cell);
}

/** In reading order. Anything that is no array, or array of rows, has none. */
export function cellsOf(grid: unknown): unknown[] {
  if (!isList(grid) || grid.length > 256) return [];
  const { length } = grid;
  if (!SIZES.includes(length as Size) || (grid[0] as unknown[] | null)?.length !== length)
    return [...grid];
  const cells = new Array<unknown>(length * length);
  for (let row = 0; row < length; row++)
    for (let column = 0; column < length; column++)
      cells[row * length + column] = (grid[row] as unknown[] | null)?.[column];
  return cells;
}

export function isGrid(cells: unknown[]): boolean {
  const isCell = (cell: unknown): boolean =>
    cell === null || !['object', 'boolean', 'function'].includes(typeof cell);
  return SIZES.some((size) => size * size === cells.length) && cells.every(isCell);
}

export function isVaried(cells: unknown[]): boolean {
  return new Set(cells).size >= LEAST_DIFFERENT_VALUES;
}

/** For `row[c] = digit`, the grid that the row is part of. Otherwise the target itself. */
export function gridAround(target: unknown, candidates: unknown[]): unknown {
  return (
    candidates.find((grid) => Array.isArray(grid) && grid.length <= 16 && grid.includes(target)) ??
    target
  );
}
