import { standingBranches } from '../search/branches.ts';
import type { Frame } from '../search/frame.ts';
import type { Board } from '../search/problem.ts';
import { afterSeconds } from '../sudoku/solutions.ts';
import { problemOf, termsOf, type Subject } from './problems.ts';

/** What becomes of a digit in a cell. */
export type Outlook = 'invalid' | 'doomed' | 'completes' | 'unknown';

const SECONDS = 5;

/** `null` if the search gave up. */
function canBeSolved(subject: Subject, board: Board): boolean | null {
  const count = problemOf(subject).countSolutions(board, 1, afterSeconds(SECONDS));
  return count === null ? null : count > 0;
}

export function outlookOf(subject: Subject, board: Board, cell: number, digit: number): Outlook {
  if (!problemOf(subject).fits(board, cell, digit)) return 'invalid';
  const solvable = canBeSolved(subject, board.with(cell, digit));
  return solvable === null ? 'unknown' : solvable ? 'completes' : 'doomed';
}

/** What can be said of each digit without a search. Index 0 is the digit 1. */
export function quickOutlooks(subject: Subject, board: Board, cell: number): Outlook[] {
  return Array.from({ length: termsOf(subject).digits }, (_, index) =>
    problemOf(subject).fits(board, cell, index + 1) ? 'unknown' : 'invalid',
  );
}

/**
 * Why a board has no solution: the cell of the guess that first ruled every solution out, or the
 * puzzle itself. `null` if the board has a solution, or if the search gave up.
 */
export type Blame = number | 'puzzle' | null;

export function blameOf(subject: Subject, frame: Frame): Blame {
  const { board } = frame;
  if (canBeSolved(subject, board) !== false) return null;
  let partial = subject.puzzle;
  let blamed: Blame = 'puzzle';
  for (const { cell } of standingBranches(frame)) {
    const solvable = canBeSolved(subject, partial);
    if (!solvable) return solvable === null ? null : blamed;
    partial = partial.with(cell, board[cell]);
    blamed = cell;
  }
  // The standing guesses may be sound, and a digit that a broken solver left behind at fault.
  return canBeSolved(subject, partial) === false ? blamed : null;
}
