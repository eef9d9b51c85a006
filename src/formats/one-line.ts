import { SIZES } from '../sudoku/board.ts';
import { quoted, type Findings } from './findings.ts';
import { counted } from './lists.ts';
import { solves } from './solutions.ts';
import { lineOf } from './symbols.ts';

/** The fields of a line that are long enough to be a puzzle. */
const LONG_FIELD = /[^\s,;:|"'`<>=#()[\]{}]{12,}/g;
const BLANK = /[.·•∙・0_x*-]/i;

/** The fields of a line that are meant as puzzles or solutions, whether or not they are sound. */
export function puzzleFields(text: string): string[] {
  const fields = text.match(LONG_FIELD)?.filter(looksLikeCells) ?? [];
  // Beside a puzzle, something much shorter is an id, a date or a rating.
  const longest = fields.reduce((length, field) => Math.max(length, field.length), 0);
  return fields.filter(
    (field) =>
      field.length > Math.min(longest, 81) * 0.8 ||
      (/^([0-4.]{16}|[0-6.]{36})$/.test(field) && field.includes('..')),
  );
}

function looksLikeCells(field: string): boolean {
  if (/^[\d.]+$/.test(field)) return !/^[1-9]?\d\.\d*[5-9]\d*$/.test(field) || field.length > 24;
  if (/^[-_*+.~]+$|^\d{4}-\d\d-\d\d/.test(field)) return false;
  const mayBeHex = field.length > 200 || field.length < 20;
  const strays = field.replace(mayBeHex ? /[\da-g.·•∙・_x*-]/gi : /[\d.·•∙・_x*-]/gi, '');
  return BLANK.test(field) || /\d/.test(field)
    ? new Set(strays).size <= (mayBeHex ? 1 : 3)
    : strays === '' && mayBeHex;
}

/** Reads the fields of one line. A full one beside an unfinished one is its solution. */
export function readFields(
  fields: string[],
  number: number,
  title: string | undefined,
  findings: Findings,
): void {
  const hasPuzzle = fields.length === 2 && isUnfinished(fields[0]) !== isUnfinished(fields[1]);
  if (!hasPuzzle) {
    if (
      fields.length > 1 &&
      !fields.some((field) => sizeFor(field.length) && isUnfinished(field)) &&
      !fields.every((field) => sizeFor(field.length))
    )
      fields = [fields.find((field) => !sizeFor(field.length))!];
    for (const field of fields) readOneLine(field, number, title, findings);
    return;
  }
  const [puzzle, solution] = isUnfinished(fields[0]) ? fields : fields.toReversed();
  const line = readOneLine(puzzle, number, title, findings);
  if (line && line.length < 256 && !solves(solution, line))
    findings.note(
      `The full grid on line ${number} does not solve the puzzle beside it, and was left out.`,
    );
}

function isUnfinished(field: string): boolean {
  // In a 16×16 solution written with 0 to F, sixteen cells are zeros.
  if (field.length === 256 && /^[\da-f]+$/i.test(field)) return field.split('0').length > 17;
  return BLANK.test(field);
}

function sizeFor(cells: number): (typeof SIZES)[number] | undefined {
  return SIZES.find((size) => size * size === cells);
}

/** Reads a whole puzzle from one line, which is never trimmed or padded to fit. */
export function readOneLine(
  cells: string | string[],
  number: number,
  title: string | undefined,
  findings: Findings,
): string | undefined {
  const size = sizeFor(cells.length);
  if (!size) return void findings.refuse(`Line ${number} has ${wrongLength(cells)}.`);
  // Nearly every line of a large collection takes this short cut.
  const isPlain = size === 9 && typeof cells === 'string' && /^(\d+|[1-9.]+)$/.test(cells);
  const line = isPlain
    ? zerosToDots(cells)
    : lineOf([...cells], size, () => `Line ${number}`, findings);
  if (line) findings.add(line, title);
  return line;
}

const codes = new Array<number>(81);

/** Several times faster than `replaceAll`, whose result is also several times larger in memory. */
function zerosToDots(digits: string): string {
  for (let cell = 0; cell < codes.length; cell++)
    codes[cell] = (digits[cell] === '0' ? '.' : digits[cell]).charCodeAt(0);
  return String.fromCharCode(...codes);
}

function wrongLength(cells: string | string[]): string {
  const found = counted(cells.length, 'cell');
  if (SIZES.some((size) => size > 4 && size ** 3 === cells.length))
    return `${found}: these are pencil marks (candidates), which cannot be read`;
  return `${found}, but a puzzle on one line has 16, 36, 81 or 256`;
}

/** Reports a puzzle that a spreadsheet took for a number. Says whether the line has one. */
export function refuseRounded(text: string, number: number, findings: Findings): boolean {
  const rounded = /(?<![\w.])\d(?:[.,]\d{1,20})?E\+(?:1[0-5]|[2-8]\d)\b/i.exec(text)?.[0];
  if (rounded)
    findings.refuse(
      `Line ${number} has ${quoted(rounded)}: a spreadsheet rounded the puzzle as if it were a number, and its digits are lost. Format the column as text and enter it again.`,
    );
  return rounded !== undefined;
}
