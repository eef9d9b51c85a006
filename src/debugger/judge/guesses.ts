import { EMPTY, type Board } from '../../sudoku/board.ts';
import { afterGuesses, findSolutions } from '../../sudoku/solutions.ts';

/** Ample for any 9×9. Past it a board counts as hopeless, so nobody is blamed for leaving it. */
const MOST_SEARCHED = 100_000;

/** Fixed random numbers, one for each digit in each cell, whose sum stands for a board. */
const CODES = new Float64Array(256 * 32);
for (let index = 0, seed = 1; index < CODES.length; index++) {
  const next = (): number => (seed = (seed * 48_271) % (2 ** 31 - 1));
  CODES[index] = (next() % 2 ** 22) * 2 ** 22 + (next() % 2 ** 22);
}

export interface Standing {
  cell: number;
  digit: number;
  move: number;
  /** The same for any two equal boards, and all but never for two others. */
  fingerprint: number;
  /** The cell of the latest guess made on top of it, and the digits that have been placed there. */
  next: { cell: number; digits: number[] } | null;
  /** A solution of the board as this guess left it: `null` if it has none, and unset until asked. */
  solution?: Board | null;
}

/** A program's guesses that stand, oldest first, and the board that they make. */
export class Guesses {
  readonly board: number[];
  readonly standing: Standing[] = [];
  private readonly puzzle: Board;

  constructor(puzzle: Board) {
    this.puzzle = puzzle;
    this.board = [...puzzle];
  }

  depthOf(cell: number): number {
    return this.board[cell] === EMPTY
      ? -1
      : this.standing.findLastIndex((guess) => guess.cell === cell);
  }

  place(cell: number, digit: number, move: number): Standing {
    const under = this.standing.at(-1);
    if (under?.next?.cell === cell) under.next.digits.push(digit);
    else if (under) under.next = { cell, digits: [digit] };
    const fingerprint = (under?.fingerprint ?? 0) + CODES[cell * 32 + digit];
    const guess = { cell, digit, move, fingerprint, next: null };
    this.standing.push(guess);
    this.board[cell] = digit;
    return guess;
  }

  /** Plays any write to a cell, and gives the guesses that it took back. */
  write(cell: number, digit: number, move: number): Standing[] {
    const depth = this.depthOf(cell);
    const taken = depth >= 0 ? this.takeBack(depth) : [];
    if (digit !== EMPTY) this.place(cell, digit, move);
    return taken;
  }

  /** Takes back the guess at this depth and all later ones, and gives them. */
  takeBack(depth: number): Standing[] {
    const taken = this.standing.splice(depth);
    for (const { cell } of taken) this.board[cell] = EMPTY;
    return taken;
  }

  /** Nothing on top of a hopeless guess is searched, which keeps two million moves quick. */
  solutionWith(depth: number): Board | null {
    const guess = this.standing[depth];
    if (guess.solution !== undefined) return guess.solution;
    const known = depth > 0 ? this.solutionWith(depth - 1) : undefined;
    if (known === null || known?.[guess.cell] === guess.digit) return (guess.solution = known);
    const board = [...this.puzzle];
    for (const { cell, digit } of this.standing.slice(0, depth + 1)) board[cell] = digit;
    return (guess.solution = findSolutions(board, afterGuesses(MOST_SEARCHED)).found[0] ?? null);
  }
}
