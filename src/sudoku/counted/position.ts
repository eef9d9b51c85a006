import { drive } from '../../search/driver.ts';
import type { Solver } from '../algorithms.ts';
import type { Board } from '../board.ts';
import {
  firstFrame,
  framesAfter,
  nextFrame,
  stepsBelow,
  type Call,
  type Frame,
} from '../../search/frame.ts';

/** The start of a search, or the moment after a placement: the least that it takes to go on. */
export interface Position {
  readonly step: number;
  readonly placements: number;
  readonly columnChecks: number;
  readonly boxChecks: number;
  /**
   * A number for each guess of each open call, outermost first: the steps that were spent below it
   * before it failed, or `STANDING`. The cells and digits follow from the puzzle.
   */
  readonly trail: readonly number[];
}

export const STANDING = 0;

export const START: Position = { step: 0, placements: 0, columnChecks: 0, boxChecks: 0, trail: [] };

export function trailOf(calls: readonly Call[]): number[] {
  return calls.flatMap((call) => call.guesses.map(stepsBelow));
}

/** The frame at a position and all that follow, made by leading the real solver down the trail. */
export function* resume(puzzle: Board, solver: Solver, position: Position): Generator<Frame, void> {
  let frame = firstFrame(puzzle);
  const trail = position.trail.values();
  const knownToFail = (): boolean => {
    const skipped = trail.next().value ?? STANDING;
    if (skipped !== STANDING) frame = { ...frame, step: frame.step + skipped };
    return skipped !== STANDING;
  };
  const stream = drive(puzzle, solver, { knownToFail });
  while (frame.step < position.step) {
    const item = stream.next().value!;
    frame = nextFrame(frame, item);
  }

  const { step, placements, columnChecks: column, boxChecks: box } = position;
  const undos = placements - frame.calls.length;
  // Each placement has its select, each undo its dead end, and the other steps are checks.
  const row = step - 2 * (placements + undos) - column - box;
  frame = { ...frame, totals: { checks: { row, column, box }, placements, undos } };

  yield frame;
  yield* framesAfter(frame, stream);
}
