// Permutations. README.md explains the sections and tags.
/* eslint-disable @typescript-eslint/no-unused-vars -- `record` is for all solutions */

// == program ==
type Board = number[];

const SIZE = 3;
const EMPTY = 0;

// For each slot, its item: 1 for A, 2 for B, and so on.
const START: Board = [0, 0, 0];

// == all ==
function solve(board: Board): boolean { // @start
  const slot = nextSlot(board); // @choose // @select
  if (slot === null) return true; // @solved
  for (let item = 1; item <= SIZE; item++) { // @digits
    if (isValid(board, slot, item)) { // @ask
      board[slot] = item; // choose // @place
      if (solve(board)) return true; // explore // @recurse
      board[slot] = EMPTY; // unchoose // @undo
    }
  }
  return false; // @dead-end
}

function isValid(board: Board, slot: number,
    item: number): boolean {
  if (isUsed(board, item)) return false; // @check-used
  return true;
}

// == every ==
// Returning false makes the search go on.
function record(board: Board): boolean {
  show(board);
  return false;
}

// == all ==
// The first empty slot.
function nextSlot(board: Board): number | null {
  for (let slot = 0; slot < SIZE; slot++) {
    if (board[slot] === EMPTY) return slot;
  }
  return null;
}

function isUsed(board: Board, item: number): boolean {
  return board.includes(item);
}

// == program ==
function show(board: Board): void {
  console.log(board.map((item) => 'ABCDEFGH'[item - 1]).join(' '));
}

if (solve(START)) {
  show(START);
} else {
  console.log('No solution.');
}
