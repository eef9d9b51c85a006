import { itemsOf } from './brackets.ts';
import { isLabel } from './labels.ts';
import type { Line } from './lines.ts';
import { count } from './lists.ts';
import { isCell, unquoted } from './symbols.ts';

export interface Row {
  /** The number of its line. */
  line: number;
  text: string;
  cells: string[];
  /** `sheet` and `tabs` have separators, so they alone can hold empty cells. */
  style: 'plain' | 'list' | 'sheet' | 'tabs';
  /** What lies between it and the row before: a border, or a gap that may end a grid. */
  above?: 'border' | 'gap';
  blankLinesAbove?: number;
  title?: string;
}

/** No row is longer than this, even a 16×16 puzzle on one line. */
const MAX_LENGTH = 20_000;
const DATE_OR_SIZE =
  /\b\d{4}([-/.])[01]\d\1[0-3]\d\b|\b[0-3]?\d([-/.])[0-3]?\d\2(19|20)\d\d\b|^(4|6|9|16) ?[x×] ?\4$/;

/** The line as a row of cells, sound or broken. A line of words is none. */
export function rowOf({ number, text, kind }: Line): Row | undefined {
  const row = (cells: string[], style: Row['style']): Row => ({ line: number, text, cells, style });
  if (kind === 'list') return row(itemsOf(text), 'list');
  if (text.length > MAX_LENGTH) return undefined;

  const labelled = text.replace(/^(\W{0,9})row ?(?=\d)/i, '$1r');
  const separator = separatorOf(labelled);
  if (separator) {
    const fields = labelled
      .split(separator)
      .flatMap((field) => field.split('|'))
      .map(unquoted);
    const filled = fields.filter(Boolean);
    if (
      count(filled, isRunOfCells) * 2 <= filled.length - (filled.length === 2 ? 1 : 0) &&
      !filled.some((field) => /^\S( \S)+$/.test(field))
    )
      return holdsCells(filled) ? row(fields, separator === '\t' ? 'tabs' : 'sheet') : undefined;
  }

  const words = withoutCode(labelled)
    .split(/[\s|,;]+/)
    .filter(Boolean)
    .map(unquoted);
  if (hasOneCellPerWord(words)) return holdsCells(words) ? row(words, 'plain') : undefined;
  const hasLabel =
    words.length > 1 &&
    isLabel(words[0]) &&
    (/^r|[:)]$/i.test(words[0]) || (words[0].endsWith('.') && words[0].length < words[1].length));
  const symbols = [...words.slice(hasLabel ? 1 : 0).join('')];
  if (!holdsSymbols(symbols) || (symbols.length !== 9 && DATE_OR_SIZE.test(words.join(' '))))
    return undefined;
  return row(hasLabel ? [words[0], ...symbols] : symbols, 'plain');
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

function isRunOfCells(field: string): boolean {
  return /^[\d.·_x*+ -]{3,}$/i.test(field) && !isCell(field);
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

function isWord(field: string): boolean {
  return field.length > 1 && /\p{L}/u.test(field) && !isCell(field) && !isLabel(field);
}

/** A few strays make a broken row. A leading word with a number or two makes a title. */
function holdsCells(fields: string[]): boolean {
  const words = count(fields, isWord);
  if (words > 0 && isWord(fields[0]) && fields.length - words <= 4) return false;
  const strays = new Set(fields.filter((field) => !isCell(field) && !/^\d{2,9}$/.test(field)));
  return (
    strays.size <= Math.max(words > 0 ? 1 : 2, fields.length / 4) &&
    words <= Math.max(1, fields.length / 10)
  );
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
  const isName = (cell: string): boolean => isWord(cell) || /^\d+\.[1-9]\d*$/.test(cell);
  return cells.slice(
    cells.findIndex((cell) => !isName(cell)),
    cells.findLastIndex((cell) => !isName(cell)) + 1,
  );
}

export function isEmpty(row: Row): boolean {
  return row.cells.every((cell) => cell === '');
}

/** The usual number of cells in these rows, whatever a few broken ones hold. */
export function usualWidth(rows: Row[]): number {
  return rows.map((row) => row.cells.length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
}
