/** A digit for each cell, counting from 1, or `EMPTY`. */
export type Board = readonly number[];

export const EMPTY = 0;

/** The name of one of a problem's checks, such as `row`. */
export type Unit = string;

/** All that the search needs to know of what it solves. */
export interface Problem {
  readonly start: Board;
  /** Each cell takes a digit from 1 to this. */
  readonly digits: number;
  /** The checks that a digit must pass, in the order that they are made. */
  readonly units: readonly Unit[];
  /** Whether the search goes on after a solution. */
  readonly findsAll?: boolean;
  /** The next cell to fill, or `null` if the board is full. It depends on the board alone. */
  chooseCell(board: Board): number | null;
  /** One check: the cell that is in this digit's way, if any. */
  findConflict(board: Board, cell: number, digit: number, unit: Unit): number | null;
}
