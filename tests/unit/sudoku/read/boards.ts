import { expect } from 'vitest';
import { chunks } from '../../../../src/sudoku/lists.ts';
import { readPuzzles } from '../../../../src/sudoku/read/read.ts';

export const NINE =
  '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
export const SOLVED =
  '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
export const OTHER =
  '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
export const FOUR = '4.2..24.34122.34';
export const SIX = '.23..6..5....5..1..6..2....5..5..16.';

/** Each row is the one above it, shifted. */
export const SIXTEEN_SOLVED = Array.from({ length: 256 }, (_, cell) => {
  const row = cell >> 4;
  return '123456789ABCDEFG'[(cell + 4 * row + (row >> 2) + 5) % 16];
}).join('');
export const SIXTEEN = SIXTEEN_SOLVED.replace(/./g, (symbol, cell) =>
  (cell * cell + (cell >> 4)) % 7 < 3 ? '.' : symbol,
);

export function cellsOf(line: string, blank = '.'): string[][] {
  const cells = [...line].map((symbol) => (symbol === '.' ? blank : symbol));
  return chunks(cells, Math.sqrt(line.length));
}

export function grid(line: string, separator = '', blank = '.'): string {
  return cellsOf(line, blank)
    .map((row) => row.join(separator))
    .join('\n');
}

export function eachLine(text: string, change: (line: string, index: number) => string): string {
  return text.split('\n').map(change).join('\n');
}

export function emptyRow(line: string, row: number): string {
  return line.slice(0, row * 9) + '.'.repeat(9) + line.slice(row * 9 + 9);
}

export function expectRead(input: string | Uint8Array, ...lines: string[]): void {
  const { puzzles, problems } = readPuzzles(input);
  expect(problems, problems[0]?.message).toEqual([]);
  expect(puzzles.map((puzzle) => puzzle.line)).toEqual(lines);
}

/** `lines` are the puzzles that are read all the same. */
export function expectRefused(input: string | Uint8Array, why: RegExp, ...lines: string[]): void {
  const { puzzles, problems } = readPuzzles(input);
  expect(puzzles.map((puzzle) => puzzle.line)).toEqual(lines);
  expect(problems.map(({ message }) => message).join('\n')).toMatch(why);
}

export function notesOn(text: string): string {
  return readPuzzles(text).notes.join('\n');
}
