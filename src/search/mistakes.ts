import { EMPTY, sizeOf, type Board } from '../sudoku/board.ts';
import { findConflict } from '../sudoku/rules.ts';
import { UNITS } from '../sudoku/units.ts';
import { RECURSE, type ChooseCell, type SolverCall } from './backtrack.ts';

export const MISTAKES = ['no-undo', 'no-retry', 'no-box-check', 'no-stop'] as const;
export type Mistake = (typeof MISTAKES)[number];

/** `backtrack`, with one thing wrong. What it returns may be untrue. */
export function* backtrackWith(
  mistake: Mistake,
  board: number[],
  chooseCell: ChooseCell,
): SolverCall {
  const cell = chooseCell(board);
  if (cell === null) return true;
  yield { type: 'select', cell };

  for (let digit = 1; digit <= sizeOf(board); digit++) {
    if (yield* passesChecks(mistake, board, cell, digit)) {
      board[cell] = digit;
      yield { type: 'place', cell, digit };

      if ((yield RECURSE) && mistake !== 'no-stop') return true;
      if (mistake === 'no-retry') break;
      if (mistake === 'no-undo') continue;

      board[cell] = EMPTY;
      yield { type: 'undo', cell, digit };
    }
  }

  yield { type: 'dead-end', cell };
  return false;
}

function* passesChecks(mistake: Mistake, board: Board, cell: number, digit: number): SolverCall {
  for (const unit of UNITS) {
    if (unit === 'box' && mistake === 'no-box-check') continue;
    const conflict = findConflict(board, cell, digit, unit);
    yield { type: 'check', cell, digit, unit, conflict };
    if (conflict !== null) return false;
  }
  return true;
}
