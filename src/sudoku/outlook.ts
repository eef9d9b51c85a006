import { standingBranches } from '../search/branches.ts';
import type { Frame } from '../search/frame.ts';
import { digitsOf, sizeOf, type Board } from './board.ts';
import { fits } from './rules.ts';
import { isSolvable } from './solutions.ts';

/** What becomes of a digit in a cell. */
export type Outlook = 'invalid' | 'doomed' | 'completes' | 'unknown';

export function outlookOf(board: Board, cell: number, digit: number): Outlook {
  if (!fits(board, cell, digit)) return 'invalid';
  const solvable = isSolvable(board.with(cell, digit));
  return solvable === null ? 'unknown' : solvable ? 'completes' : 'doomed';
}

/** What can be said of each digit without a search. Index 0 is the digit 1. */
export function quickOutlooks(board: Board, cell: number): Outlook[] {
  return digitsOf(sizeOf(board)).map((digit) => (fits(board, cell, digit) ? 'unknown' : 'invalid'));
}

/**
 * Why a board has no solution: the cell of the guess that first ruled every solution out, or the
 * puzzle itself. `null` if the board has a solution, or if the search gave up.
 */
export type Blame = number | 'puzzle' | null;

export function blameOf(puzzle: Board, frame: Frame): Blame {
  const { board } = frame;
  if (isSolvable(board) !== false) return null;
  let partial = puzzle;
  let blamed: Blame = 'puzzle';
  for (const { cell } of standingBranches(frame)) {
    const solvable = isSolvable(partial);
    if (!solvable) return solvable === null ? null : blamed;
    partial = partial.with(cell, board[cell]);
    blamed = cell;
  }
  // The standing guesses may be sound, and a digit that a broken solver left behind at fault.
  return isSolvable(partial) === false ? blamed : null;
}
