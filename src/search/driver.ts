import { backtrack, RECURSE } from './backtrack.ts';
import type { StreamItem } from './events.ts';
import type { Problem } from './problem.ts';

export interface DriveOptions {
  knownToFail?: () => boolean;
  /** One call of the solver. */
  call?: typeof backtrack;
}

/**
 * Runs `backtrack` on a stack of its own: `yield*` would hand each event up through every call.
 * A failed call leaves the board as it found it, so one that is `knownToFail` need not be made.
 * That is how a search resumes in the middle with no help from the solver.
 */
export function* drive(
  problem: Problem,
  { knownToFail = () => false, call = backtrack }: DriveOptions = {},
): Generator<StreamItem, void> {
  const board = [...problem.start];
  const stack = [call(problem, board)];
  let returned = false;
  /** A call on a full board selects no cell, so it is neither entered nor left. */
  let isOnFullBoard = false;
  while (stack.length > 0) {
    const { done, value } = stack[stack.length - 1].next(returned);
    if (done) {
      stack.pop();
      returned = value;
      // True ends the run, and the calls that pass it up stay open to show the way there.
      if (!returned && !isOnFullBoard) yield { type: 'leave' };
      isOnFullBoard = false;
    } else if (value !== RECURSE) {
      if (value.type === 'select') yield { type: 'enter', cell: value.cell };
      isOnFullBoard = value.type === 'found';
      yield value;
    } else if (knownToFail()) returned = false;
    else stack.push(call(problem, board));
  }
  yield { type: returned ? 'solved' : problem.findsAll ? 'exhausted' : 'unsolvable' };
}
