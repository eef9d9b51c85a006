import { cellsWhere, type Board } from '../board.ts';
import { Masks } from '../masks.ts';
import { isSolver, type Algorithm } from '../algorithms.ts';
import { STRATEGIES } from '../strategies.ts';

/** Guesses that are on the board before step 1, so that the solver can try out the last of them. */
export interface Trial {
  readonly board: Board;
  /** The cell of the user's latest guess. */
  readonly cell: number;
  /** The comparison, in a run of the bare puzzle, where the user's first guess was made. */
  readonly from: {
    readonly algorithm: Algorithm;
    readonly step: number;
    readonly cell: number;
    readonly digits: [number, number] | null;
  };
}

/** The cells of a trial's guesses, oldest first. A link holds only the board, not their order. */
export function trialCells(puzzle: Board, { board, cell: latest, from }: Trial): number[] {
  const strategy = STRATEGIES[isSolver(from.algorithm) ? from.algorithm : 'in-order'];
  const left = new Set(
    cellsWhere(board, (digit, cell) => digit !== puzzle[cell] && cell !== latest),
  );
  const cells = [];
  while (left.size > 0) {
    const cell = [strategy(new Masks(puzzle)), from.cell, ...left].find((cell) => left.has(cell))!;
    left.delete(cell);
    cells.push(cell);
    puzzle = puzzle.with(cell, board[cell]);
  }
  return [...cells, latest];
}
