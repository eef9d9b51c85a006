import { EMPTY, type Board, type Problem, type Unit } from './problem.ts';

export interface Conflict {
  unit: Unit;
  /** The other cell, which is in the way. */
  cell: number;
}

type Checks = Pick<Problem, 'units' | 'findConflict'>;

/** A problem's checks, and what follows from them. */
export interface Rules extends Checks {
  /** Every rule that the digit would break in this cell. */
  conflictsOf(board: Board, cell: number, digit: number): Conflict[];
  fits(board: Board, cell: number, digit: number): boolean;
  clashingCells(board: Board): number[];
  isValid(board: Board): boolean;
}

export function rulesOf({ units, findConflict }: Checks): Rules {
  function conflictsBy(unit: Unit, board: Board, cell: number, digit: number): Conflict[] {
    const other = findConflict(board, cell, digit, unit);
    if (other === null) return [];
    return [{ unit, cell: other }, ...conflictsBy(unit, board.with(other, EMPTY), cell, digit)];
  }
  const fits: Rules['fits'] = (board, cell, digit) =>
    units.every((unit) => findConflict(board, cell, digit, unit) === null);
  const clashingCells: Rules['clashingCells'] = (board) =>
    [...board.keys()].filter((cell) => board[cell] !== EMPTY && !fits(board, cell, board[cell]));
  return {
    units,
    findConflict,
    conflictsOf: (board, cell, digit) =>
      units.flatMap((unit) => conflictsBy(unit, board, cell, digit)),
    fits,
    clashingCells,
    isValid: (board) => clashingCells(board).length === 0,
  };
}
