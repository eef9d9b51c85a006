import { EMPTY, sizeOf, type Board } from '../sudoku/board.ts';
import { findConflict } from '../sudoku/rules.ts';
import { UNITS } from '../sudoku/units.ts';
import type { RunEvent } from './events.ts';

/** Yielded to make the recursive call: the driver runs it and sends back true or false. */
export const RECURSE = 'recurse';

export type SolverCall = Generator<RunEvent | typeof RECURSE, boolean, boolean>;
export type ChooseCell = (board: Board) => number | null;

/** One call of the solver. It returns true with the board solved, or false with it unchanged. */
export function* backtrack(board: number[], chooseCell: ChooseCell): SolverCall {
  const cell = chooseCell(board);
  if (cell === null) return true;
  yield { type: 'select', cell };

  for (let digit = 1; digit <= sizeOf(board); digit++) {
    if (yield* isValidPlacement(board, cell, digit)) {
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

function* isValidPlacement(board: Board, cell: number, digit: number): SolverCall {
  for (const unit of UNITS) {
    const conflict = findConflict(board, cell, digit, unit);
    yield { type: 'check', cell, digit, unit, conflict };
    if (conflict !== null) return false;
  }
  return true;
}
