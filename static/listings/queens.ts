// N-Queens. README.md explains the sections and tags.
/* eslint-disable @typescript-eslint/no-unused-vars -- `record` is for all solutions */

// == program ==
type Board = number[];

const SIZE = 8;
const EMPTY = 0;

// For each row, its queen's column, counting from 1.
const START: Board = [0, 0, 0, 0, 0, 0, 0, 0];

// == all ==
function solve(board: Board): boolean { // @start
  const row = nextRow(board); // @choose // @select
  if (row === null) return true; // @solved
  for (let col = 1; col <= SIZE; col++) { // @digits
    if (isValid(board, row, col)) { // @ask
      board[row] = col; // choose // @place
      if (solve(board)) return true; // explore // @recurse
      board[row] = EMPTY; // unchoose // @undo
    }
  }
  return false; // @dead-end
}

function isValid(board: Board, row: number,
    col: number): boolean {
  if (onLine(board, row, col, 0)) return false; // @check-column
  if (onLine(board, row, col, 1)) return false; // @check-diagonal
  if (onLine(board, row, col, -1)) return false; // @check-antidiagonal
  return true;
}

// == every ==
// Returning false makes the search go on.
function record(board: Board): boolean {
  show(board);
  return false;
}

// == all ==
// The first empty row.
function nextRow(board: Board): number | null {
  for (let row = 0; row < SIZE; row++) {
    if (board[row] === EMPTY) return row;
  }
  return null;
}

// The line moves by `slant` columns in each row:
// 0 for the column, 1 and -1 for the diagonals.
function onLine(board: Board, row: number,
    col: number, slant: number): boolean {
  return board.some((queen, r) => queen !== EMPTY &&
      queen === col + slant * (r - row));
}

// == program ==
function show(board: Board): void {
  console.log(board.join(' '));
}

if (solve(START)) {
  show(START);
} else {
  console.log('No solution.');
}
