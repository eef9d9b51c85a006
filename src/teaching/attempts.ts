import { digitsOf, EMPTY, sizeOf } from '../sudoku/board.ts';
import { findConflict } from '../sudoku/rules.ts';
import { UNITS } from '../sudoku/units.ts';
import type { Frame } from '../timeline/frame.ts';

/** What has become of one digit in the current cell. */
export interface Attempt {
  digit: number;
  state: 'waiting' | 'checking' | 'refused' | 'placed' | 'led-nowhere';
  isCurrent: boolean;
  /** For each check made so far, in order: the conflicting cell, or `null` for a pass. */
  checks: (number | null)[];
}

/**
 * The digits of the current cell, or `null` if there is none. Nothing is remembered: a failed call
 * leaves the board as it was, so the earlier checks can be made again.
 */
export function attemptsOf({
  event,
  board,
  calls,
}: Frame): { cell: number; attempts: Attempt[] } | null {
  if (!event || !('cell' in event) || calls.length === 0) return null;
  const { cell } = event;
  const size = sizeOf(board);
  const reached = 'digit' in event ? event.digit : event.type === 'dead-end' ? size + 1 : 0;

  const attempts = digitsOf(size).map((digit): Attempt => {
    const isCurrent = digit === reached;
    if (digit > reached) return { digit, isCurrent, state: 'waiting', checks: [] };

    const isChecking = isCurrent && event.type === 'check';
    const checks: (number | null)[] = [];
    for (const unit of UNITS) {
      checks.push(findConflict(board, cell, digit, unit));
      if (checks.at(-1) !== null) return { digit, isCurrent, state: 'refused', checks };
      if (isChecking && unit === event.unit) return { digit, isCurrent, state: 'checking', checks };
    }
    const stands = isCurrent && board[cell] !== EMPTY;
    return { digit, isCurrent, state: stands ? 'placed' : 'led-nowhere', checks };
  });
  return { cell, attempts };
}

/** The digits that an open call has yet to try. */
export function digitsLeft({ event, board, calls }: Frame, depth: number): number[] {
  const size = sizeOf(board);
  const isTop = depth === calls.length - 1;
  if (isTop && event?.type === 'dead-end') return [];
  const reached = isTop && event && 'digit' in event ? event.digit : board[calls[depth].cell];
  return digitsOf(size).slice(reached);
}
