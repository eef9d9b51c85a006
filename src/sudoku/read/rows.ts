import { itemsOf } from './brackets.ts';
import type { TextLine } from './lines.ts';
import { count } from '../lists.ts';
import { isCell, isRunOfCells, symbolsOf, unquoted } from './symbols.ts';

export interface Row {
  /** The number of its line. */
  line: number;
  text: string;
  cells: string[];
  /** A `sheet` has separators and a `table` has bars, so they alone can hold empty cells. */
  style: 'plain' | 'list' | 'sheet' | 'table';
  /** What lies between it and the row before: a border, or a gap that may end a grid. */
  above?: 'border' | 'gap';
  blankLinesAbove?: number;
  /** It starts with a word, and has so few cells that it may be a title: `Week,3,,,`. */
  mayBeTitle?: boolean;
  title?: string;
}

/** Rows with no line of words between them: one grid, several, or a list of clues or of 4×4s. */
export interface Stretch {
  rows: Row[];
  title?: string;
  /** Whether a line of words comes before it, even one that is no name. */
  isTitled: boolean;
  blankLinesBelow: number;
}

/** A size, as in “9 3 3” or “9 9”, or the zeros that end a judge's input. */
export const SIZE_LINE = /^\s*((4|6|9|16)[\s,]+(\2|[234][\s,]+[234])|3 +3|0\s+0(\s+0)?)\s*$/;
export const LABEL = /^(?:r|c|row ?|col ?|column ?)?(\d{1,2}|[a-z])(?:[.:)]|\.0)?$/i;
const isLabel = (text: string): boolean => /\d|^.[.:)]$/.test(text) && LABEL.test(text);

/** No row is longer than this, even a 16×16 puzzle on one line. */
const MAX_LENGTH = 20_000;

/** Titles that are made of nothing but cells: two kinds of date, “9x9” and “--- 7 ---”. */
const NUMERIC_TITLES = [
  /\b\d{4}([-/.])[01]\d\1[0-3]\d\b/,
  /\b[0-3]?\d([-/.])[0-3]?\d\1(19|20)\d\d\b/,
  /^(4|6|9|16) ?[x×] ?\1$/,
  /^([-=*~])\1{2,} \d\d? \1{3,}$/,
];

/** The line as a row of cells, sound or broken. A line of words is none. */
export function rowOf({ number, text, kind }: TextLine): Row | undefined {
  const row = (cells: string[], style: Row['style']): Row => ({ line: number, text, cells, style });
  if (kind === 'list') return row(itemsOf(text), 'list');
  if (text.length > MAX_LENGTH) return undefined;

  const labelled = text.replace(/^(\W{0,9})row ?(?=\d)/i, '$1r');
  const separator = separatorOf(labelled);
  const fields = separator && labelled.replaceAll('|', separator).split(separator).map(unquoted);
  const filled = fields ? fields.filter(Boolean) : [];
  if (fields && hasOneCellPerField(filled)) {
    const sheetRow = row(fields, 'sheet');
    if (holdsCells(filled)) return sheetRow;
    const isOneStray = filled.slice(1).every(isCell) && (filled.length > 1 || filled[0][0] === '#');
    return isOneStray ? { ...sheetRow, mayBeTitle: true } : undefined;
  }

  const words = (withoutCode(labelled).match(/[^\s|,;]+/g) ?? []).map(unquoted);
  if (hasOneCellPerWord(words)) return holdsCells(words) ? row(words, 'plain') : undefined;

  const label = startsWithLabel(words) ? [words.shift()!] : [];
  const symbols = symbolsOf(words.join(''));
  const isTitle = symbols.length !== 9 && NUMERIC_TITLES.some((form) => form.test(words.join(' ')));
  return holdsSymbols(symbols) && !isTitle ? row([...label, ...symbols], 'plain') : undefined;
}

/** “r1” and “1:” are always labels, but in `1. .2` the “1.” is two cells. */
function startsWithLabel([first, ...rest]: string[]): boolean {
  if (rest.length === 0 || !isLabel(first)) return false;
  const standsOut = first.length < rest[0].length && rest.join('').length >= 4;
  return /^r|[:)]$/i.test(first) || (first.endsWith('.') && standsOut);
}

/** Tells `5,3,,,7` from a row that only has a separator before it, after it or between boxes. */
function hasOneCellPerField(filled: string[]): boolean {
  const runs = count(filled, isRunOfCells);
  const arePencilMarks = filled.length >= 6 && new Set(filled.map(({ length }) => length)).size > 1;
  return runs === 0 || runs * 2 < filled.length || arePencilMarks;
}

function separatorOf(text: string): string | undefined {
  const times = (separator: string): number => text.split(separator).length - 1;
  const best = [',', '\t'].reduce((best, next) => (times(next) > times(best) ? next : best), ';');
  return times(best) > 0 ? best : undefined;
}

/** Takes a row out of a string in a program: `s = "53..7....\n" +`. */
function withoutCode(text: string): string {
  if (!/["'`]/.test(text)) return text;
  return text.replace(/^[^"'`=]*=|^\s*\+|\+$|\\n|\\$|["'`]/g, ' ').replace(/\)$/, '');
}

/** Tells `5 3 . . 7` and `10 . 16` from `53. .7. ...`. */
function hasOneCellPerWord(words: string[]): boolean {
  const cells = count(words, isCell);
  if (words.length <= 3) return words.length === 3 && cells === 3;
  if (cells * 2 > words.length) return true;
  const { length } = words[0];
  const areEven = words.every((word) => word.length === length);
  // Even groups make one line if each is a row, or a row of a box; uneven ones are pencil marks.
  if (words.length > 5 || length > 4)
    return !(areEven && (words.length === length || words.length === length ** 3));
  return !areEven && words.join('').length === 16;
}

const isWord = (field: string): boolean =>
  field.length > 1 && /\p{L}/u.test(field) && !isCell(field) && !isLabel(field);

/** A few strays make a broken row. A leading word with a number or two makes a title. */
function holdsCells(fields: string[]): boolean {
  const words = count(fields, isWord);
  if (words > 0 && isWord(fields[0]) && fields.length - words <= 4) return false;
  const strays = new Set(fields.filter((field) => !isCell(field) && !/^\d{2,9}$/.test(field)));
  const mostStrays = Math.max(words > 0 ? 1 : 2, fields.length / 4);
  return strays.size <= mostStrays && words <= Math.max(1, fields.length / 10);
}

function holdsSymbols(symbols: string[]): boolean {
  const text = symbols.join('');
  // Letters are digits only in a row as long as a 16×16's.
  const isStray = (symbol: string): boolean =>
    !isCell(symbol) || (symbols.length < 12 && /[a-g]/i.test(symbol));
  const strays = new Set(symbols.filter(isStray)).size;
  return strays <= 1 || (strays <= symbols.length / 4 && !/\p{L}{2}/u.test(text));
}

/** The cells of a whole puzzle on one line, without a name before them or a rating after. */
export function withoutNames(cells: string[]): string[] {
  const isKept = (cell: string): boolean => !isWord(cell) && !/^\d+\.[1-9]\d*$/.test(cell);
  return cells.slice(cells.findIndex(isKept), cells.findLastIndex(isKept) + 1);
}

/** Whether it is written as a date or a serial number is, with nothing but separators after it. */
export function isNumber({ text }: Row): boolean {
  return /^\s*(\d{2,14}|\d{1,4}([-/.:]\d{1,6}| \d{2,4}){1,5})[\s,;]*$/.test(text);
}

export const isEmpty = (row: Row): boolean => row.cells.every((cell) => cell === '');

/** The rows from the first that is not empty to the last. */
export function withoutEdges(rows: Row[]): Row[] {
  const isFilled = (row: Row): boolean => !isEmpty(row);
  return rows.slice(rows.findIndex(isFilled), rows.findLastIndex(isFilled) + 1);
}

export const widest = (rows: Row[]): number =>
  rows.reduce((most, row) => Math.max(most, row.cells.length), 0);

/** The usual number of cells in these rows, whatever a few broken ones hold. */
export function usualWidth(rows: Row[]): number {
  return rows.map((row) => row.cells.length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
}
