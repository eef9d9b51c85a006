import type { Unit } from '../search/problem.ts';
import { rulesOf } from '../search/rules.ts';
import { digitsOf, EMPTY, sizeOf, type Board } from './board.ts';
import { unitCells, unitIndex, UNITS } from './units.ts';

/** One check: the other cell of this cell's row, column or box that holds the digit, if any. */
export function findConflict(board: Board, cell: number, digit: number, unit: Unit): number | null {
  const size = sizeOf(board);
  for (const other of unitCells(unit, unitIndex(unit, cell, size), size)) {
    if (board[other] === digit && other !== cell) return other;
  }
  return null;
}

export const RULES = rulesOf({ units: UNITS, findConflict });
export const { conflictsOf, fits, clashingCells, isValid } = RULES;

/** The digits that pass all three checks in this cell. */
export function optionsOf(board: Board, cell: number): number[] {
  return digitsOf(sizeOf(board)).filter((digit) => fits(board, cell, digit));
}

export function isSolutionOf(puzzle: Board, board: Board): boolean {
  const keepsGiven = (given: number, cell: number): boolean =>
    given === EMPTY ? board[cell] >= 1 && board[cell] <= sizeOf(puzzle) : board[cell] === given;
  return board.length === puzzle.length && puzzle.every(keepsGiven) && isValid(board);
}
