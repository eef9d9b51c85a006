import type { Unit } from './problem.ts';

/** How a problem of one size speaks of its cells and their digits. */
export interface Terms {
  /** Each cell takes a digit from 1 to this. */
  digits: number;
  units: readonly Unit[];
  /** What it calls a cell, and a digit. */
  cell: string;
  value: string;
  /** "r1c3". */
  cellName(cell: number): string;
  symbol(digit: number): string;
  /** The same in a sentence, where a bare number might be unclear: "column 3". */
  choiceName(digit: number): string;
  /** "4 in r1c3", and once it is there, "the 4 in r1c3". */
  guessName(cell: number, digit: number): string;
  placedName(cell: number, digit: number): string;
  /** What is done with a guess, and to undo it: "written in", "erases it". */
  placed: string;
  removes: string;
  /** What refuses a digit in each check: "a row". */
  refusers: Record<Unit, string>;
}
