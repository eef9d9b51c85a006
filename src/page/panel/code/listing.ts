import { termsOf } from '../../../problems/problems.ts';
import type { Task } from '../../../problems/task.ts';
import type { Size } from '../../../sudoku/board.ts';
import { chunks } from '../../../sudoku/lists.ts';
import { BOX_SHAPES } from '../../../sudoku/units.ts';
import { MISTAKE_WORDS } from './mistake-words.ts';
import type { Language } from '../../core/languages.ts';
import { sourceOf, type Listed, type Role, type SourceLine } from './source.ts';
import { tokenize, type Token } from './tokens.ts';

export type { Role, Token };

/** The three lines that all backtracking has. */
export type Label = 'choose' | 'explore' | 'unchoose';

/** A copied program has it as a comment. */
const LABEL = / +(?:#|\/\/) (choose|explore|unchoose)$/;

export interface ListingLine {
  /** None for a blank line. Indentation is part of the first. */
  tokens: Token[];
  roles: Role[];
  label?: Label;
  edit?: SourceLine['edit'];
}

/** The line that calls `solve` and passes true on, in any of the languages. */
const RECURSION = /if \(?solve\(board\)\)?:? return true/i;
const REWRITTEN = { 'returns the call': 'return solve(board)', 'ignores the call': 'solve(board)' };

export function editedSource(task: Listed, language: Language): SourceLine[] {
  const edits = task.mistake ? MISTAKE_WORDS[task.mistake].edits : {};
  return sourceOf(task, language).map((line) => {
    if (task.findsAll && line.roles.includes('solved'))
      return { ...line, text: line.text.replace(/true/i, 'record(board)') };
    const edit = edits[line.roles[0]];
    if (edit === undefined) return line;
    return edit
      ? { ...line, text: line.text.replace(RECURSION, REWRITTEN[edit]), edit: 'changed' }
      : { ...line, edit: 'dropped' };
  });
}

/** The lines that the Code tab shows. */
export function listingOf(task: Listed, language: Language): ListingLine[] {
  const lines = editedSource(task, language).filter((line) => line.shown);
  // Java's methods are shown without their class, and so without its indentation.
  const indent = lines[0].text.search(/\S/);
  return lines
    .slice(0, lines.findLastIndex((line) => line.text) + 1)
    .map(({ text, roles, edit }) => ({
      tokens: tokenize(text.slice(indent).replace(LABEL, ''), language),
      label: LABEL.exec(text)?.[1] as Label | undefined,
      roles,
      edit,
    }));
}

/** In ems, with its label and its margins, as `CodeLine` draws it. Its spaces are narrow. */
export function widthOf({ tokens, label }: ListingLine): number {
  const text = tokens.map(({ text }) => text).join('');
  const spaces = text.split(' ').length - 1;
  return 0.6 * (text.length - 0.3 * spaces) + (label ? 5.3 : 0) + 1.5;
}

/** Consecutive lines such as `  [5, 3, 0],`, with the first one's indentation and brackets. */
const PUZZLE_ROWS = /^( +[[{])[\d, ]+([\]},]+\n)(?:\1[\d, ]+\2)+/m;

/** A whole program that solves or validates the puzzle, and prints the solutions or the verdict. */
export function wholeProgram(task: Task, language: Language): string {
  const { puzzle, findsAll } = task;
  const size = termsOf(task).digits;
  // Each program has some of these.
  return editedSource(task, language)
    .filter((line) => line.edit !== 'dropped')
    .map((line) => line.text)
    .join('\n')
    .replace(/SIZE = \d+/, `SIZE = ${size}`)
    .replace(/BOX_ROWS = \d+/, () => `BOX_ROWS = ${BOX_SHAPES[size as Size].rows}`)
    .replace(/BOX_COLS = \d+/, () => `BOX_COLS = ${BOX_SHAPES[size as Size].columns}`)
    .replace(PUZZLE_ROWS, (_, open: string, close: string) =>
      chunks(puzzle, size)
        .map((digits) => open + digits.join(', ') + close)
        .join(''),
    )
    .replace(/(?<=START.* = [[{])[\d, ]+/, puzzle.join(', '))
    .replace('No solution.', findsAll ? 'There are no more solutions.' : '$&');
}
