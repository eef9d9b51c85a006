import { randomLcg, shuffler } from 'd3';
import { digitsOf, EMPTY, emptyBoard, type Board, type Size } from './board.ts';
import { afterGuesses, findSolutions } from './solutions.ts';
import { unitCells } from './units.ts';
import { finish } from './counted/finish.ts';

export const AMOUNTS = ['none', 'some', 'much'] as const;

/** How much backtracking a puzzle causes. */
export type Amount = (typeof AMOUNTS)[number];

/** The fewest and most undos of the `in-order` run. */
export const UNDOS: Record<Size, Record<Amount, [number, number]>> = {
  4: { none: [0, 0], some: [1, 4], much: [8, 100] },
  6: { none: [0, 0], some: [5, 20], much: [100, 5000] },
  9: { none: [0, 0], some: [20, 200], much: [10_000, 200_000] },
  16: { none: [0, 0], some: [20, 200], much: [10_000, 200_000] },
};

/** The random source takes 32 bits. */
export const LAST_SEED = 2 ** 32 - 1;

type Shuffle = <T>(items: T[]) => T[];

/** A puzzle with one solution. The same arguments give the same puzzle, on any machine. */
export function generate(size: Size, amount: Amount, seed: number): Board {
  const shuffle: Shuffle = shuffler(randomLcg(seed));
  const [fewest, most] = UNDOS[size][amount];
  // An undo comes with a select, a place, a dead end and at most three checks per digit.
  const enoughSteps = (most + size * size + 1) * (3 * size + 4);
  const undosOf = (puzzle: Board): number => finish(puzzle, 'in-order', enoughSteps).totals.undos;

  for (;;) {
    let puzzle = randomSolution(size, shuffle);
    for (const cell of shuffle([...puzzle.keys()])) {
      const sparser = puzzle.with(cell, EMPTY);
      const isSound = findSolutions(sparser, afterGuesses(2000)).count === 'one';
      if (isSound && undosOf(sparser) <= most) puzzle = sparser;
    }
    if (undosOf(puzzle) >= fewest) return puzzle;
  }
}

/** Fills the first and last boxes at random, as they share no row or column, and solves the rest. */
function randomSolution(size: Size, shuffle: Shuffle): Board {
  for (;;) {
    const board = [...emptyBoard(size)];
    for (const box of [0, size - 1]) {
      const digits = shuffle(digitsOf(size));
      unitCells('box', box, size).forEach((cell, order) => (board[cell] = digits[order]));
    }
    const [solution] = findSolutions(board, afterGuesses(2000)).found;
    if (solution) return solution;
  }
}
