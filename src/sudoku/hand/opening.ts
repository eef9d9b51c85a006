import { firstFrame, type Frame } from '../../search/frame.ts';
import type { Board } from '../../search/problem.ts';
import type { Algorithm } from '../algorithms.ts';
import { UNITS } from '../units.ts';
import type { HandAction } from './actions.ts';

/** Guesses that are on the board before step 1, as in “Watch it fail”. */
export interface Opening {
  /** Oldest first. The last is the user's. */
  readonly guesses: readonly { cell: number; digit: number }[];
  /** The comparison, in a run of the bare puzzle, where the user's first guess was made. */
  readonly origin: {
    readonly algorithm: Algorithm;
    readonly step: number;
    readonly cell: number;
    readonly digits: [number, number] | null;
  };
}

/** Each opening guess has its call, and counts among the guesses. */
export function openingFrame(puzzle: Board, opening?: Opening): Frame {
  const board = [...puzzle];
  const calls = (opening?.guesses ?? []).map(({ cell, digit }) => {
    board[cell] = digit;
    const guesses = [{ digit, placedAt: 0, failedAt: null }];
    return { cell, beganAt: 0, packedChecks: [], checkedAt: 0, guesses };
  });
  const frame = firstFrame(board, UNITS);
  return { ...frame, calls, totals: { ...frame.totals, placements: calls.length } };
}

/** Whether all that the user did was the last opening guess. */
export function isLeftToSolver(line: {
  opening?: Opening;
  actions: readonly HandAction[];
}): boolean {
  const [first, second] = line.actions;
  return Boolean(line.opening && first?.kind === 'go' && !first.steps && !second);
}
