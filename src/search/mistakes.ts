import { EMPTY } from './problem.ts';
import { isValidPlacement, reachSolution, RECURSE, type SolverCall } from './backtrack.ts';
import type { Problem } from './problem.ts';

export const MISTAKES = ['no-undo', 'no-retry', 'no-box-check', 'no-stop'] as const;
export type Mistake = (typeof MISTAKES)[number];

/** `backtrack`, with one thing wrong. What it returns may be untrue. */
export function* backtrackWith(mistake: Mistake, problem: Problem, board: number[]): SolverCall {
  const cell = problem.chooseCell(board);
  if (cell === null) return yield* reachSolution(problem);
  yield { type: 'select', cell };

  const rules = mistake === 'no-box-check' ? withoutLastCheck(problem) : problem;
  for (let digit = 1; digit <= problem.digits; digit++) {
    if (yield* isValidPlacement(rules, board, cell, digit)) {
      board[cell] = digit;
      yield { type: 'place', cell, digit };

      if (yield RECURSE) {
        if (mistake !== 'no-stop') return true;
        yield { type: 'solution' };
      }
      if (mistake === 'no-retry') break;
      if (mistake === 'no-undo') continue;

      board[cell] = EMPTY;
      yield { type: 'undo', cell, digit };
    }
  }

  yield { type: 'dead-end', cell };
  return false;
}

function withoutLastCheck(problem: Problem): Problem {
  return { ...problem, units: problem.units.slice(0, -1) };
}
