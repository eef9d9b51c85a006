import type { Run } from '../player/run.ts';
import { digitsOf, sizeOf, type Board } from './board.ts';
import { fits } from './rules.ts';
import { isSolvable, type SolutionCount } from './solutions.ts';
import { standingBranches } from '../search/branches.ts';
import type { Frame } from '../search/frame.ts';

export type Outlook = 'invalid' | 'doomed' | 'completes' | 'unknown';

export const OUTLOOK_NAMES: Record<Outlook, string> = {
  invalid: 'Breaks a rule',
  doomed: 'Legal, but no solution',
  completes: 'Leads to a solution',
  unknown: 'Legal, outcome unknown',
};

export const SOLUTION_NAMES: Record<SolutionCount, string> = {
  none: 'No solution',
  one: 'One solution',
  many: 'More than one solution',
  unknown: 'Unknown (timed out)',
};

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

export function blameOf(run: Run, frame: Frame): Blame {
  const { board } = frame;
  if (isSolvable(board) !== false) return null;
  let partial = run.puzzle;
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
