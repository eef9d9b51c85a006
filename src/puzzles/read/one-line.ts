import { SIZES } from '../../sudoku/board.ts';
import { quoted, type Findings } from './findings.ts';
import { counted } from '../lists.ts';
import { solves } from './solutions.ts';
import { lineOf } from './symbols.ts';

const LONG_FIELD = /[^\s,;:|"'`<>=#()[\]{}]{12,}/g;
const BLANK = /[.·•∙・0_x*-]/i;
const CELL = /[\d.·•∙・_x*-]/gi;
const SMALL_PUZZLE = /^(?=.*\.\.)([0-4.]{16}|[0-6.]{36})$/;

/** Ids, dates and ratings are no longer than this. */
const SHORT = 24;

/** The fields of a line that are meant as puzzles or solutions, whether or not they are sound. */
export function puzzleFields(text: string): string[] {
  const fields = text.match(LONG_FIELD)?.filter(looksLikeCells) ?? [];
  if (fields.length < 2) return fields;
  const longest = fields.reduce((best, field) => (field.length > best.length ? field : best));
  return fields.filter(
    (field) =>
      field.length > Math.min(longest.length, 81) * 0.85 ||
      SMALL_PUZZLE.test(field) ||
      // What is left of a puzzle, beside its solution.
      (field.length > SHORT && !isUnfinished(longest)),
  );
}

function looksLikeCells(field: string): boolean {
  const isDecimal = field.length <= SHORT && /^\d\d?\.\d+$/.test(field);
  if (isDecimal) return /^[0-4.]{16}$/.test(field);
  if (/^[\d.]+$/.test(field)) return true;
  const isRuleOrDate = /^[-_*+.~]+$|^\d{4}-\d\d-\d\d/.test(field);
  if (isRuleOrDate && !/^([-_*])\1{80}$/.test(field)) return false;
  // Letters are digits in a 16×16 and in one of its rows. At other lengths they mark a hash.
  const mayHaveLetters = field.length > 200 || field.length < 20;
  const strays = field.replace(CELL, '').replace(mayHaveLetters ? /[a-g]/gi : '', '');
  return new Set(strays).size <= (field.length < 20 ? 1 : 3) && strays.length < field.length * 0.9;
}

export function isUnfinished(field: string): boolean {
  // In a 16×16 solution written with 0 to F, sixteen cells are zeros.
  if (field.length === 256 && /^[\da-f]+$/i.test(field)) return field.split('0').length > 17;
  return BLANK.test(field);
}

/** Reads the fields of one line. In a table's row, a full one is in the column of solutions. */
export function readFields(
  fields: string[],
  number: number,
  title: string | undefined,
  findings: Findings,
): void {
  const puzzles = fields.filter(isUnfinished);
  const isPair = fields.length - puzzles.length === 1 && puzzles.length > 0;
  const lines = (isPair ? puzzles : fields).map((field) =>
    readOneLine(field, number, title, findings),
  );
  if (!isPair || !lines.every((line) => line !== undefined)) return;
  const full = fields.find((field) => !puzzles.includes(field))!;
  const solution = full.length === 256 ? full.toUpperCase().replaceAll('0', 'G') : full;
  if (!lines.some((line) => solves(solution, line)))
    findings.note(
      `The full grid on line ${number} does not solve the puzzle beside it, and was left out.`,
    );
}

/** Reads a whole puzzle from one line, which is never trimmed or padded to fit. */
export function readOneLine(
  cells: string | string[],
  number: number,
  title: string | undefined,
  findings: Findings,
): string | undefined {
  const size = SIZES.find((size) => size * size === cells.length);
  if (!size) return void findings.refuse(`Line ${number} has ${wrongLength(cells.length)}.`);
  // Nearly every line of a large collection takes this short cut.
  const isPlain = size === 9 && typeof cells === 'string' && /^(\d+|[1-9.]+)$/.test(cells);
  const line = isPlain
    ? zerosToDots(cells)
    : lineOf([...cells], size, () => `Line ${number}`, findings);
  if (line) findings.add(line, title);
  return line;
}

const [ZERO, DOT] = ['0'.charCodeAt(0), '.'.charCodeAt(0)];
const codes = new Array<number>(81).fill(DOT);

/** Quicker than `replaceAll`, and the result does not keep the whole input in memory. */
function zerosToDots(digits: string): string {
  for (let cell = 0; cell < codes.length; cell++) {
    const code = digits.charCodeAt(cell);
    codes[cell] = code === ZERO ? DOT : code;
  }
  return String.fromCharCode(...codes);
}

function wrongLength(length: number): string {
  const found = counted(length, 'cell');
  if (SIZES.some((size) => size > 4 && size ** 3 === length))
    return `${found}: these are pencil marks (candidates), which cannot be read`;
  return `${found}, but a puzzle on one line has 16, 36, 81 or 256`;
}

/** Reports a puzzle that a spreadsheet took for a number, and says whether the line has one. */
export function refuseRounded(text: string, number: number, findings: Findings): boolean {
  const rounded = /(?<![\w.])\d(?:[.,]\d{1,20})?E\+(?:1[0-5]|[2-8]\d)\b/i.exec(text)?.[0];
  if (rounded)
    findings.refuse(
      `Line ${number} has ${quoted(rounded)}: a spreadsheet rounded the puzzle as if it were a number, and its digits are lost. Format the column as text and enter it again.`,
    );
  return rounded !== undefined;
}
