// The layouts in which a program may expect to read a puzzle.
import { chunks } from '../../sudoku/lists.ts';
import { EMPTY, sizeOf, symbolOf, type Board } from '../../sudoku/board.ts';
import { blanksIn } from './forms.ts';

export type Layout = (puzzle: Board) => string;

/** What stands between two cells of a row, and between two rows. */
const SEPARATORS = [
  [' ', '\n'],
  ['', '\n'],
  ['', ''],
  [',', '\n'],
  ['\n', '\n'],
  [' ', ' '],
  [',', ','],
];

/** Likeliest first. */
export function layoutsFor(code: string): Layout[] {
  const others = blanksIn(code).filter((blank) => /^[^0\s]$/.test(blank));
  const blanks = ['0', ...others.slice(0, 2), ...(/==? *-1\b/.test(code) ? ['-1'] : [])];
  const grids = SEPARATORS.flatMap(([inRow, betweenRows]) =>
    blanks.map((blank) => grid(blank, inRow, betweenRows)),
  );
  const headed = (head: (size: number) => number | string): Layout[] =>
    grids
      .slice(0, 2 * blanks.length)
      .map((layout) => (puzzle) => `${head(sizeOf(puzzle))}\n${layout(puzzle)}`);
  return [
    ...grids,
    (puzzle) => `${JSON.stringify(chunks(puzzle, sizeOf(puzzle)))}\n`,
    // A judge's input starts with the number of puzzles, the size, or the size of a box.
    ...[() => 1, (size: number) => size, Math.sqrt].flatMap(headed),
    ...[0, 1].map(clues),
  ];
}

function grid(blank: string, inRow: string, betweenRows: string): Layout {
  const textOf = (digit: number): string =>
    digit === EMPTY ? blank : inRow ? String(digit) : symbolOf(digit);
  return (puzzle) => {
    const rows = chunks(puzzle.map(textOf), sizeOf(puzzle));
    return `${rows.map((row) => row.join(inRow)).join(betweenRows)}\n`;
  };
}

/** A row, a column and a digit on each line. */
function clues(first: number): Layout {
  return (puzzle) =>
    chunks(puzzle, sizeOf(puzzle))
      .flatMap((row, r) => row.map((digit, c) => digit && `${r + first} ${c + first} ${digit}\n`))
      .filter(Boolean)
      .join('');
}
