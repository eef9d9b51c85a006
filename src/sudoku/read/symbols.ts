import { symbolOf, type Size } from '../board.ts';
import { quoted, type Findings } from './findings.ts';
import { chunks, count } from '../lists.ts';

const BLANKS = '. · • ∙ ・ - _ x * -1 -1. -1.0 none null nil nan na undefined nothing empty';

/** What each way of writing a cell means: a number, or `null` for a blank. Zero may be either. */
const VALUES = new Map<string, number | null>();
for (const blank of ['', ...BLANKS.split(' ')]) VALUES.set(blank, null);
for (let value = 0; value <= 16; value++) {
  for (const ending of ['', '.', '.0', '.00', ',0']) VALUES.set(value + ending, value);
  VALUES.set(`0${value}`, value).set(value.toString(17), value);
  // HoDoKu marks a player's digit with a plus. It is no part of the puzzle.
  if (value > 0) VALUES.set(`+${value}`, null);
}

/** Fewer of one strange symbol are more likely to be slips. */
const LEAST_OTHER_BLANKS = 4;
/** And so are fewer cells with several digits. */
const LEAST_PENCILLED = 4;

/** `undefined` for a stray symbol. */
export const valueOf = (cell: string): number | null | undefined => VALUES.get(cell.toLowerCase());

export const isCell = (text: string): boolean => valueOf(text) !== undefined;

/** The cells of a text that has no separators. */
export const symbolsOf = (text: string): string[] => text.match(/\+[1-9]|./gu) ?? [];

/** Whether one field holds several cells, as `53..7....` does, with one stray symbol at most. */
export function isRunOfCells(field: string): boolean {
  if (field.length < 3 || isCell(field)) return false;
  const strays = field.replace(field.length < 15 ? /[\d.·_x*| -]/gi : /[\da-g.·_x*| -]/gi, '');
  return strays.length <= Number(field.length > 3) || /^(\S)\1+$/.test(strays);
}

/** Whether the cell is a blank that was written out, such as a dot or a zero. */
export const isWrittenBlank = (cell: string): boolean =>
  cell !== '' && isCell(cell) && !valueOf(cell);

/** A cell without the quotes of a language or the emphasis of Markdown. */
export function unquoted(field: string): string {
  const text = field.trim();
  if (text.length < 2) return text;
  return (/^(["'`]|\*\*?(?=\w{1,2}\*+$)|__(?=\w{1,2}__$))(.*)\1$/.exec(text)?.[2] ?? text).trim();
}

/** The board's line, unless a cell has to be refused. `lines` has each row's, or the only one. */
export function lineOf(cells: string[], lines: number[], findings: Findings): string | undefined {
  const size = Math.sqrt(cells.length) as Size;
  const other = otherBlankIn(cells, size);
  if (other) findings.note(`${quoted(other)} was taken for an empty cell.`);
  const values = cells.map((cell) => (cell === other ? null : valueOf(cell)));
  const zeroIsDigit = size === 16 && countsFromZero(values);
  const most = zeroIsDigit ? 15 : size;
  const stray = values.findIndex((value) => value === undefined || (value ?? 0) > most);
  if (stray >= 0) {
    const row = Math.floor(stray / size);
    const column = stray % size;
    const line = lines[row] ?? lines[0];
    const symbol = cells[stray];
    const place = lines.length > 1 ? `Row ${row + 1} (line ${line})` : `Line ${line}`;
    const found = `${place} has ${quoted(symbol)} at r${row + 1}c${column + 1}`;
    findings.refuse(`${found}, ${whyNot(symbol, cells, size)}.`, line, symbol);
    return;
  }
  if (cells.some((cell) => cell[0] === '+' && cell !== other))
    findings.note('Digits marked with a plus, as in +7, are a player’s, and were left out.');
  if (zeroIsDigit) findings.note('A 16×16 puzzle was written with 0 to F, so each 0 became G.');
  else if (values.includes(0) && values.includes(null))
    findings.note('A puzzle has both zeros and other blanks. All were read as empty cells.');
  return values.map((value) => symbolOf(value === 0 && zeroIsDigit ? 16 : (value ?? 0))).join('');
}

/** The one symbol that is no digit of this size, if the board has no usual blank. */
function otherBlankIn(cells: readonly string[], size: Size): string | undefined {
  const others = cells.filter((cell) => !valueOf(cell) || valueOf(cell)! > size);
  const [first] = others;
  const isAlone = others.length >= LEAST_OTHER_BLANKS && others.every((cell) => cell === first);
  return isAlone && /^(.|\D+)$/u.test(first) && !isWrittenBlank(first) ? first : undefined;
}

function countsFromZero(values: (number | null | undefined)[]): boolean {
  if (!values.includes(0)) return false;
  if (values.includes(null)) return true;
  const oneInEveryRow = chunks(values, 16).every((row) => count(row, (value) => value === 0) === 1);
  return oneInEveryRow && !values.includes(16);
}

function whyNot(cell: string, cells: string[], size: Size): string {
  const hasSeveralDigits = (cell: string): boolean => /^[1-9]{2,}$/.test(cell);
  if (valueOf(cell) === 16 && size === 16)
    return 'and also both 0 and another blank, so it is not clear what 0 means';
  if (size < 16 && hasSeveralDigits(cell) && count(cells, hasSeveralDigits) >= LEAST_PENCILLED)
    return 'but a cell holds one digit: pencil marks (candidates) cannot be read';
  return `which is neither a blank nor a digit of a ${size}×${size} puzzle`;
}
