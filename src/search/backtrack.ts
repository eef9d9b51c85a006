import type { StreamItem } from './events.ts';
import { EMPTY, type Board, type Problem } from './problem.ts';

/** Yielded to make the recursive call: the driver runs it and sends back true or false. */
export const RECURSE = 'recurse';

export type SolverCall = Generator<StreamItem | typeof RECURSE, boolean, boolean>;

/** One call of the solver. It returns true with the board solved, or false with it unchanged. */
export function* backtrack(problem: Problem, board: number[]): SolverCall {
  const cell = problem.chooseCell(board);
  if (cell === null) return yield* reachSolution(problem);
  yield { type: 'select', cell };

  for (let digit = 1; digit <= problem.digits; digit++) {
    if (yield* isValidPlacement(problem, board, cell, digit)) {
      board[cell] = digit;
      yield { type: 'place', cell, digit };

      if (yield RECURSE) return true;

      board[cell] = EMPTY;
      yield { type: 'undo', cell, digit };
    }
  }

  yield { type: 'dead-end', cell };
  return false;
}

/** To find all solutions, answer false, and the callers go on to their next digits. */
export function* reachSolution({ findsAll }: Problem): SolverCall {
  if (findsAll) yield { type: 'found' };
  return !findsAll;
}

export function* isValidPlacement(
  problem: Problem,
  board: Board,
  cell: number,
  digit: number,
): SolverCall {
  for (const unit of problem.units) {
    const conflict = problem.findConflict(board, cell, digit, unit);
    yield { type: 'check', cell, digit, unit, conflict };
    if (conflict !== null) return false;
  }
  return true;
}
