import type { Algorithm } from '../../algorithms/names.ts';
import type { Language } from '../../links/languages.ts';
import { chunks } from '../../puzzles/lists.ts';
import { sizeOf, type Board } from '../../sudoku/board.ts';
import { BOX_SHAPES } from '../../sudoku/units.ts';
import { sourceOf, type Role } from './source.ts';
import { tokenize, type Token } from './tokens.ts';

export type { Role, Token };

export interface Line {
  /** None for a blank line. Indentation is part of the first. */
  tokens: Token[];
  roles: Role[];
}

/** The lines that the Code tab shows. */
export function listingOf(algorithm: Algorithm, language: Language): Line[] {
  const lines = sourceOf(algorithm, language).filter((line) => line.shown);
  // Java's methods are shown without their class, and so without its indentation.
  const indent = lines[0].text.search(/\S/);
  return lines
    .slice(0, lines.findLastIndex((line) => line.text) + 1)
    .map(({ text, roles }) => ({ tokens: tokenize(text.slice(indent), language), roles }));
}

/** Consecutive lines such as `  [5, 3, 0],`, with the first one's indentation and brackets. */
const PUZZLE_ROWS = /^( +[[{])[\d, ]+([\]},]+\n)(?:\1[\d, ]+\2)+/m;

/** A whole program that solves or validates the puzzle, and prints the grid or the verdict. */
export function programOf(algorithm: Algorithm, language: Language, puzzle: Board): string {
  const size = sizeOf(puzzle);
  const rows = chunks(puzzle, size);
  return sourceOf(algorithm, language)
    .map((line) => line.text)
    .join('\n')
    .replace(/SIZE = \d+/, `SIZE = ${size}`)
    .replace(/BOX_ROWS = \d+/, `BOX_ROWS = ${BOX_SHAPES[size].rows}`)
    .replace(/BOX_COLS = \d+/, `BOX_COLS = ${BOX_SHAPES[size].columns}`)
    .replace(PUZZLE_ROWS, (_, open: string, close: string) =>
      rows.map((digits) => open + digits.join(', ') + close).join(''),
    );
}
