// The two validators. README.md explains the sections and tags.
/* eslint-disable @typescript-eslint/no-unused-vars -- one validator is used at a time */

// == program ==
type Board = number[][];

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

// == three-pass ==
function isValidSudoku(board: Board): boolean { // @start
  for (let row = 0; row < SIZE; row++) {
    const tally = Array(SIZE + 1).fill(false); // @scan-row
    for (let col = 0; col < SIZE; col++) {
      const digit = board[row][col];
      if (digit === EMPTY) continue;
      if (tally[digit]) // @check-row
        return false; // @invalid-row
      tally[digit] = true;
    }
  }

  for (let col = 0; col < SIZE; col++) {
    const tally = Array(SIZE + 1).fill(false); // @scan-column
    for (let row = 0; row < SIZE; row++) {
      const digit = board[row][col];
      if (digit === EMPTY) continue;
      if (tally[digit]) // @check-column
        return false; // @invalid-column
      tally[digit] = true;
    }
  }

  const across = SIZE / BOX_COLS;
  for (let box = 0; box < SIZE; box++) {
    const tally = Array(SIZE + 1).fill(false); // @scan-box
    const top = Math.floor(box / across) * BOX_ROWS;
    const left = (box % across) * BOX_COLS;
    for (let i = 0; i < SIZE; i++) {
      const row = top + Math.floor(i / BOX_COLS);
      const col = left + (i % BOX_COLS);
      const digit = board[row][col];
      if (digit === EMPTY) continue;
      if (tally[digit]) // @check-box
        return false; // @invalid-box
      tally[digit] = true;
    }
  }
  return true; // @valid
}

// == seen-set ==
function isValidSudoku__seenSet(board: Board): boolean { // @start
  const seen = new Set<string>();
  for (let row = 0; row < SIZE; row++) {
    for (let col = 0; col < SIZE; col++) {
      const digit = board[row][col]; // @select
      if (digit === EMPTY) continue;
      const box = boxOf(row, col); // @box-index
      const rowOk = add(seen, digit, 'row', row); // @check-row
      const colOk = add(seen, digit, 'column', col); // @check-column
      const boxOk = add(seen, digit, 'box', box); // @check-box
      if (!(rowOk && colOk && boxOk)) {
        return false; // @invalid
      }
    }
  }
  return true; // @valid
}

// False if the set already has the key.
function add(seen: Set<string>, digit: number,
    unit: string, index: number): boolean {
  const key = `${digit} in ${unit} ${index}`;
  if (seen.has(key)) return false;
  seen.add(key);
  return true;
}

function boxOf(row: number, col: number): number {
  const across = SIZE / BOX_COLS;
  const boxRow = Math.floor(row / BOX_ROWS);
  const boxCol = Math.floor(col / BOX_COLS);
  return boxRow * across + boxCol;
}

// == program ==
console.log(isValidSudoku(PUZZLE) ? 'Valid.' : 'Invalid.');
