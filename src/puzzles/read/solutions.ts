import { SIZES } from '../../sudoku/board.ts';
import { unitIndex, UNITS } from '../../sudoku/units.ts';

/** By the length of a line: for each cell in turn, the numbers of its row, column and box. */
const UNITS_OF_CELLS = new Map(
  SIZES.map((size) => [
    size * size,
    Array.from({ length: size * size }, (_, cell) =>
      UNITS.map((unit, kind) => kind * size + unitIndex(unit, cell, size)),
    ),
  ]),
);

const DOT = '.'.charCodeAt(0);
const seen = new Int32Array(UNITS.length * 16);

/**
 * Whether one line is full, has no clash, and keeps every given of another, unfinished line.
 * It uses bitmasks rather than `isValid`, because a file may hold a million solutions.
 */
export function solves(full: string, puzzle: string): boolean {
  if (full.length !== puzzle.length || full.includes('.') || !puzzle.includes('.')) return false;
  seen.fill(0);
  const units = UNITS_OF_CELLS.get(full.length)!;
  for (let cell = 0; cell < full.length; cell++) {
    const symbol = full.charCodeAt(cell);
    const given = puzzle.charCodeAt(cell);
    if (given !== DOT && given !== symbol) return false;
    // The codes of 1–9 and A–G all differ modulo 32.
    const bit = 1 << (symbol % 32);
    for (const unit of units[cell]) {
      if (seen[unit] & bit) return false;
      seen[unit] |= bit;
    }
  }
  return true;
}
