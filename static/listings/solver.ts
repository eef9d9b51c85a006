// The three solvers. README.md explains the sections and tags.
/* eslint-disable @typescript-eslint/no-unused-vars -- one cell choice is used at a time */

// == program ==
type Board = number[][];
type Cell = [row: number, col: number];

const SIZE = 9;
const BOX_ROWS = 3;
const BOX_COLS = 3;
const EMPTY = 0;

const PUZZLE: Board = [
  [5, 3, 0, 0, 7, 0, 0, 0, 0],
  [6, 0, 0, 1, 9, 5, 0, 0, 0],
  [0, 9, 8, 0, 0, 0, 0, 6, 0],
  [8, 0, 0, 0, 6, 0, 0, 0, 3],
  [4, 0, 0, 8, 0, 3, 0, 0, 1],
  [7, 0, 0, 0, 2, 0, 0, 0, 6],
  [0, 6, 0, 0, 0, 0, 2, 8, 0],
  [0, 0, 0, 4, 1, 9, 0, 0, 5],
  [0, 0, 0, 0, 8, 0, 0, 7, 9],
];

// == all ==
function solve(board: Board): boolean { // @start
  const cell = nextCell(board); // @choose
  if (cell === null) return true; // @solved
  const [row, col] = cell; // @select
  for (let digit = 1; digit <= SIZE; digit++) { // @digits
    if (isValid(board, row, col, digit)) { // @ask
      board[row][col] = digit; // choose // @place
      if (solve(board)) return true; // explore // @recurse
      board[row][col] = EMPTY; // unchoose // @undo
    }
  }
  return false; // @dead-end
}

function isValid(board: Board, row: number,
    col: number, digit: number): boolean {
  if (inRow(board, row, digit)) return false; // @check-row
  if (inColumn(board, col, digit)) return false; // @check-column
  if (inBox(board, row, col, digit)) return false; // @check-box
  return true;
}

// == every ==
// Returning false makes the search go on.
function record(board: Board): boolean {
  show(board);
  console.log('');
  return false;
}

// == in-order ==
// The first empty cell.
function nextCell(board: Board): Cell | null {
  for (let row = 0; row < SIZE; row++) {
    for (let col = 0; col < SIZE; col++) {
      if (board[row][col] === EMPTY) {
        return [row, col];
      }
    }
  }
  return null;
}

// == look-ahead ==
// A cell with no option, to fail at once;
// otherwise the first empty cell.
function nextCell__lookAhead(board: Board): Cell | null {
  let first: Cell | null = null;
  for (let row = 0; row < SIZE; row++) {
    for (let col = 0; col < SIZE; col++) {
      if (board[row][col] !== EMPTY) continue;
      if (!hasOption(board, row, col)) {
        return [row, col];
      }
      if (first === null) first = [row, col];
    }
  }
  return first;
}

function hasOption(board: Board, row: number,
    col: number): boolean {
  for (let digit = 1; digit <= SIZE; digit++) {
    if (isValid(board, row, col, digit)) {
      return true;
    }
  }
  return false;
}

// == fewest-options ==
// The empty cell with the fewest options.
function nextCell__fewestOptions(board: Board): Cell | null {
  let best: Cell | null = null;
  let fewest = SIZE + 1;
  for (let row = 0; row < SIZE; row++) {
    for (let col = 0; col < SIZE; col++) {
      if (board[row][col] !== EMPTY) continue;
      const count = countOptions(board, row, col);
      if (count === 0) return [row, col];
      if (count < fewest) {
        best = [row, col];
        fewest = count;
      }
    }
  }
  return best;
}

function countOptions(board: Board, row: number,
    col: number): number {
  let count = 0;
  for (let digit = 1; digit <= SIZE; digit++) {
    if (isValid(board, row, col, digit)) {
      count++;
    }
  }
  return count;
}

// == all ==
function inRow(board: Board, row: number,
    digit: number): boolean {
  return board[row].includes(digit);
}

function inColumn(board: Board, col: number,
    digit: number): boolean {
  return board.some((row) => row[col] === digit);
}

function inBox(board: Board, row: number,
    col: number, digit: number): boolean {
  const top = row - (row % BOX_ROWS);
  const left = col - (col % BOX_COLS);
  for (let r = top; r < top + BOX_ROWS; r++) {
    for (let c = left; c < left + BOX_COLS; c++) {
      if (board[r][c] === digit) return true;
    }
  }
  return false;
}

// == program ==
// solve checks only its own guesses, so the givens are checked first.
function givensClash(board: Board): boolean {
  const earlier: Board = board.map((digits) => digits.map(() => EMPTY));
  for (let row = 0; row < SIZE; row++) {
    for (let col = 0; col < SIZE; col++) {
      const digit = board[row][col];
      if (digit === EMPTY) continue;
      if (!isValid(earlier, row, col, digit)) return true;
      earlier[row][col] = digit;
    }
  }
  return false;
}

function show(board: Board): void {
  for (const digits of board) console.log(digits.join(' '));
}

if (givensClash(PUZZLE)) {
  console.log('The givens clash.');
} else if (solve(PUZZLE)) {
  show(PUZZLE);
} else {
  console.log('No solution.');
}
