import { cellName, sizeOf, symbolOf, type Board } from '../sudoku/board.ts';
import { clashingCells, conflictsOf } from '../sudoku/rules.ts';

/** A line for each cell that repeats the digit of an earlier one, and each unit it does so in. */
export function describeClashes(board: Board): string[] {
  const name = (cell: number): string => cellName(cell, sizeOf(board));
  return clashingCells(board).flatMap((cell) =>
    conflictsOf(board, cell, board[cell])
      .filter((earlier) => earlier.cell < cell)
      .filter((earlier, i, all) => all[i - 1]?.unit !== earlier.unit)
      .map(
        ({ unit, cell: earlier }) =>
          `  ${name(earlier)} and ${name(cell)} both hold ${symbolOf(board[cell])} in one ${unit}.`,
      ),
  );
}
