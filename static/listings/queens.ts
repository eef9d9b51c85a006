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
  if (inColumn(board, col)) return false; // @check-column
  if (onDiag(board, row, col)) return false; // @check-diagonal
  if (onAntidiag(board, row, col)) return false; // @check-antidiagonal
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

function inColumn(board: Board, col: number): boolean {
  return board.includes(col);
}

function onDiag(board: Board, row: number,
    col: number): boolean {
  return board.some((c, r) =>
      c !== EMPTY && r - c === row - col);
}

function onAntidiag(board: Board, row: number,
    col: number): boolean {
  return board.some((c, r) =>
      c !== EMPTY && r + c === row + col);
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
