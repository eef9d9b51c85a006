// Finds boards among a program's values.
import { chunks } from '../../../puzzles/lists.ts';
import { EMPTY, parseLine, SIZES, sizeOf, symbolOf, type Size } from '../../../sudoku/board.ts';
import type { Form } from '../recorder.ts';
import { digitIn } from '../tape.ts';

/** A table of flags has one digit, and a table of counts starts with none. */
const LEAST_DIFFERENT_DIGITS = 2;

const BLANKS = { strings: '.', spaces: ' ', zeros: 0, flat: 0, 'minus-ones': -1, nulls: null };

export function boardInForm(line: string, form: Form): unknown {
  if (form === 'line') return line;
  const board = parseLine(line);
  const blank = BLANKS[form];
  const cells = board.map((digit) =>
    digit === EMPTY ? blank : typeof blank === 'string' ? symbolOf(digit) : digit,
  );
  return form === 'flat' ? cells : chunks<unknown>(cells, sizeOf(board));
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) || ArrayBuffer.isView(value);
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

export function looksLikePuzzle(grid: unknown): boolean {
  const cells = cellsOf(grid);
  const size = SIZES.find((size) => size * size === cells.length);
  if (!size || cells.some((cell) => typeof cell === 'object' && cell !== null)) return false;
  const texts = [...new Set(cells.map(String))];
  const others = texts.filter((text) => digitIn(text, size) === EMPTY);
  // The others can only be the blank, perhaps in two types.
  return texts.length - others.length >= LEAST_DIFFERENT_DIGITS && others.length <= 2;
}

/** For `row[c] = digit`, the grid that the row is part of. Otherwise the target itself. */
export function gridAround(target: unknown, candidates: unknown[]): unknown {
  return (
    candidates.find((grid) => Array.isArray(grid) && grid.length <= 16 && grid.includes(target)) ??
    target
  );
}
