// Puzzles that are written on one line each.
import { counted } from '../../search/words.ts';
import { SIZES } from '../board.ts';
import { otherSize, quoted, type Findings } from './findings.ts';
import { solves } from './solutions.ts';
import { lineOf, symbolsOf } from './symbols.ts';
import { titleBeside } from './titles.ts';

type Cells = string | string[];
type Place = { line: number; text: string; title?: string };

export interface PuzzleLine {
  number: number;
  text: string;
  /** Its puzzles and solutions, sound or not. */
  fields: Cells[];
  heading?: string;
}

const LONG_FIELD = /[^\s,;:|"'`<>=#()[\]{}]{12,}/g;
const BLANK = /[.·•∙・0_x*-]/i;
const CELL = /[\d.·•∙・_x*-]/gi;
/** What a spreadsheet makes of a puzzle that it takes for a number. */
export const ROUNDED = /(?<![\w.])\d(?:[.,]\d{1,20})?E\+(?:1[0-5]|[2-8]\d)\b/i;
const SMALL_PUZZLE = /^(?=.*\.\.)([0-4.]{16}|[0-6.]{36})$/;

/** Ids, dates and ratings are no longer than this. */
export const SHORT = 24;

/** The fields of a line that are meant as puzzles or solutions, whether or not they are sound. */
export function puzzleFields(text: string): string[] {
  const fields = text.match(LONG_FIELD)?.filter(looksLikeCells) ?? [];
  if (fields.length < 2) return fields;
  const longest = fields.reduce((best, field) => (field.length > best.length ? field : best));
  // Beside a solution, even what is left of a puzzle counts.
  const least = Math.min(longest.length * 0.85, isUnfinished(longest) ? 81 * 0.85 : SHORT);
  return fields.filter((field) => field.length > least || SMALL_PUZZLE.test(field));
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

function isUnfinished(field: string): boolean {
  // In a 16×16 solution written with 0 to F, sixteen cells are zeros.
  if (field.length === 256 && /^[\da-f]+$/i.test(field)) return field.split('0').length > 17;
  return BLANK.test(field);
}

/** In a table's row, a full field is in the column of solutions. */
export function readLine({ number, text, fields, heading }: PuzzleLine, findings: Findings): void {
  const refuse = (what: string, symbol?: string): void =>
    findings.refuse(`Line ${number} has ${what}.`, number, symbol);
  const texts = fields.filter((field) => typeof field === 'string');
  const puzzles = texts.filter(isUnfinished);
  const [full, ...moreFull] = texts.filter((field) => !puzzles.includes(field));
  const rounded = puzzles.length === 0 && ROUNDED.exec(text)?.[0];
  const isInTable = fields.length > 1 || /[,;\t|]/.test(text);
  const asText = 'as a spreadsheet rounds a puzzle. Format that cell as text';
  if (rounded) return refuse(`${quoted(rounded)}, ${asText}`, rounded);
  if (fields.length === 0) return findings.refuseUnknown(text, number);
  if (fields.length === 1 && full && isInTable && findings.lastPair === number - 1)
    return refuse('a solution, but no puzzle beside it');
  if (fields.length === 2 && text.length < 1000) findings.lastPair = number;

  const title = titleBeside(text, texts) ?? (isInTable ? '' : heading);
  const place = { line: number, text, title };
  const isPair = full && moreFull.length === 0 && puzzles.length > 0;
  const lines = (isPair ? puzzles : fields).map((cells) => readCells(cells, place, findings));
  if (!isPair || lines.includes(undefined)) return;
  const solution = full.length === 256 ? full.toUpperCase().replaceAll('0', 'G') : full;
  if (!lines.some((line) => solves(solution, line!)))
    findings.note(`The full grid on line ${number} does not solve its puzzle, and was left out.`);
}

/** Reads a whole puzzle from one line, which is never trimmed or padded to fit. */
export function readCells(cells: Cells, place: Place, findings: Findings): string | undefined {
  const { line, text, title } = place;
  // Nearly every line of a large collection is left as one string, which is quick.
  if (typeof cells === 'string' && !/^(\d{81}|[1-9.]{81})$/.test(cells)) cells = symbolsOf(cells);
  if (!SIZES.some((size) => size * size === cells.length)) {
    // So few symbols are more often a number of some other kind, unless they are nearly a 4×4.
    if (cells.length <= SHORT && Math.abs(cells.length - 16) > 1)
      findings.refuseUnknown(text, line);
    else findings.refuse(`Line ${line} has ${wrongLength(cells.length)}`, line);
    return;
  }
  const board = Array.isArray(cells) ? lineOf(cells, [line], findings) : cells.replace(/0/g, '.');
  if (board) findings.add(board, title);
  return board;
}

function wrongLength(length: number): string {
  const found = counted(length, 'cell');
  const side = Math.sqrt(length);
  if (SIZES.some((size) => size > 4 && size ** 3 === length))
    return `${found}: these are pencil marks (candidates), which cannot be read.`;
  if (Number.isInteger(side) && side > 4) return `${found}. ${otherSize(side)}`;
  return `${found}, but a puzzle on one line has 16, 36, 81 or 256.`;
}
