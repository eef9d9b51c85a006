import type { ReadingProblem } from './findings.ts';

const CELL_OBJECTS = 'This is JSON with an object for each cell. Give rows of digits.';
const CELL_FIELD = /\b(val|value|digit|num|number|v)["']?: ?(["']?[\d."']|null)/gi;
/** An array's row that is never closed, and one that is never opened. Each captures its bracket. */
const UNCLOSED = /([[{(]) ?["'\d][\d\s.,"'-]{7,}(?:[[{(]|$)/;
const UNOPENED =
  /(?:["']?[\d.]{1,2}["']?,\s*){3}[\d\s.,"'-]{0,400}([\]})])(?<=(?:^|[\]})])[^[\]{}()]*.)/;
const PARTNERS: Record<string, string> = {
  '[': ']',
  ']': '[',
  '{': '}',
  '}': '{',
  '(': ')',
  ')': '(',
};
/** Unevenly spaced digits with no other blank, on three short lines or on one long one. */
const SPACED = /^(?=[1-9\s]{0,60}( \d\d|\d\d |\d {3}))((( *[1-9]){1,7} *\n){3}|[1-9 ]{60,}$)/m;

/** Why a text gave no puzzle, where its look tells that better than a count of cells does. */
export function causeIn(input: string): ReadingProblem | undefined {
  const text = startOf(input);
  if ((text.match(CELL_FIELD)?.length ?? 0) >= 16) return { message: CELL_OBJECTS };
  return lostBracketIn(text) ?? spacesIn(text) ?? overlapIn(text);
}

export function lostBracketIn(input: string): ReadingProblem | undefined {
  const text = startOf(input);
  const unclosed = UNCLOSED.exec(text);
  const found = unclosed ?? UNOPENED.exec(text);
  if (!found) return undefined;
  const line = lineOf(found);
  const bracket = `${unclosed ? 'closing' : 'opening'} bracket, “${PARTNERS[found[1]]}”`;
  return { message: `Line ${line} has a row that lacks its ${bracket}.`, line };
}

function spacesIn(text: string): ReadingProblem | undefined {
  const found = SPACED.exec(text);
  if (!found) return undefined;
  const line = lineOf(found);
  return { message: `Line ${line} has spaces for blanks. Use dots instead.`, line };
}

function startOf(input: string): string {
  return input.slice(0, 20_000).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
}

function lineOf({ input, index }: RegExpExecArray): number {
  return input.slice(0, index).split('\n').length;
}

/** Grids of 9×9 that share boxes span 12, 15 or 21 cells each way, however those are spaced. */
function overlapIn(text: string): ReadingProblem | undefined {
  const symbolsIn = (row: string): number => row.match(/[\d.·_x*]/g)?.length ?? 0;
  const all = text.split('\n').map((row) => Math.max(symbolsIn(row), row.split(/[,;\t]/).length));
  const widths = all.filter((width) => width >= 9);
  const line = all.findIndex((one) => one >= 9) + 1;
  const spans = widths.length === 21 || ([12, 15].includes(widths.length) && widths.includes(9));
  if (!spans || ![0, 1].includes(Math.max(...widths) - widths.length)) return undefined;
  return { message: `The grids from line ${line} overlap, as in Samurai Sudoku.`, line };
}
