import type { Unit } from '../search/problem.ts';
import { cellsWhere, digitsOf, EMPTY, sizeOf, type Board } from './board.ts';
import { unitCells, unitIndex, UNITS } from './units.ts';

export interface Conflict {
  unit: Unit;
  /** The other cell of the unit that holds the digit. */
  cell: number;
}

/** One check: the other cell of this cell's row, column or box that holds the digit, if any. */
export function findConflict(board: Board, cell: number, digit: number, unit: Unit): number | null {
  const size = sizeOf(board);
  for (const other of unitCells(unit, unitIndex(unit, cell, size), size)) {
    if (board[other] === digit && other !== cell) return other;
  }
  return null;
}

/** Every rule that the digit would break in this cell. */
export function conflictsOf(board: Board, cell: number, digit: number): Conflict[] {
  const size = sizeOf(board);
  return UNITS.flatMap((unit) =>
    unitCells(unit, unitIndex(unit, cell, size), size)
      .filter((other) => board[other] === digit && other !== cell)
      .map((other) => ({ unit, cell: other })),
  );
}

export function fits(board: Board, cell: number, digit: number): boolean {
  return UNITS.every((unit) => findConflict(board, cell, digit, unit) === null);
}

/** The digits that pass all three checks in this cell. */
export function optionsOf(board: Board, cell: number): number[] {
  return digitsOf(sizeOf(board)).filter((digit) => fits(board, cell, digit));
}

export function clashingCells(board: Board): number[] {
  return cellsWhere(board, (digit, cell) => digit !== EMPTY && !fits(board, cell, digit));
}

export function isValid(board: Board): boolean {
  return clashingCells(board).length === 0;
}

export function isSolutionOf(puzzle: Board, board: Board): boolean {
  const keepsGiven = (given: number, cell: number): boolean =>
    given === EMPTY ? board[cell] >= 1 && board[cell] <= sizeOf(puzzle) : board[cell] === given;
  return board.length === puzzle.length && puzzle.every(keepsGiven) && isValid(board);
}
