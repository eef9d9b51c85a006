import type { Board } from './problem.ts';
import { standingGuess, type Frame, type Guess } from './frame.ts';

/** A guess, and with it all the search that it led to. */
export interface Branch extends Guess {
  readonly cell: number;
  /** How many guesses stand under it. */
  readonly depth: number;
}

/** A stretch of a run, and how closely to look at it. */
export interface BranchQuery {
  from: number;
  to: number;
  /** Every branch that lasts this many steps is found. Shorter ones may be. */
  detail: number;
}

/** A branch shorter than this share of the `detail` is never listed. */
const FINEST_SHARE = 1 / 3;

export function shortestOf({ detail }: BranchQuery): number {
  return detail * FINEST_SHARE;
}

export function belongsIn(query: BranchQuery, { placedAt, failedAt }: Branch): boolean {
  const end = failedAt ?? Infinity;
  return placedAt <= query.to && end >= query.from && end - placedAt >= shortestOf(query);
}

export function standingBranches({ calls }: Frame): Branch[] {
  return calls.flatMap((call, depth) => {
    const guess = standingGuess(call);
    return guess ? [{ ...guess, cell: call.cell, depth }] : [];
  });
}

/** The branch that has failed at this very step, if one has. A solver gives up one at a time. */
export function branchEndedAt({ step, calls }: Frame): Branch | undefined {
  const call = calls.at(-1);
  const guess = call?.guesses.at(-1);
  if (call && guess?.failedAt === step)
    return { ...guess, cell: call.cell, depth: calls.length - 1 };
}

/** The board with the standing guesses alone. A broken solver may have left other digits behind. */
export function tidyBoard(puzzle: Board, frame: Frame): Board {
  const board = [...puzzle];
  for (const { cell, digit } of standingBranches(frame)) board[cell] = digit;
  return board;
}
