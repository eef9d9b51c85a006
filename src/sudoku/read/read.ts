import { unwrapBrackets } from './brackets.ts';
import { causeIn } from './causes.ts';
import { areClues, readClues } from './clues.ts';
import { decode } from './decode.ts';
import { areDrawn, cellsOfDrawing } from './drawings.ts';
import { Findings, type ReadResult } from './findings.ts';
import { readGrids } from './grids.ts';
import { linesOf, type TextLine } from './lines.ts';
import { readLine } from './one-line.ts';
import { kindOfCode, literalsIn, mostOfABoardIn, withoutIndents } from './programs.ts';
import { isTable } from './solutions.ts';
import { stretchesOf, withWholeLists } from './stretches.ts';
import { asTable } from './tables.ts';

const EMPTY = 'The input is empty, so there is no puzzle to read.';
const LINK = 'No puzzle can be read from this link. Its site may pack it in a code. Copy the grid.';
const NO_PUZZLE =
  'No puzzle was found. A puzzle is a grid of 4, 6, 9 or 16 rows, or one line of 16, 36, 81 or 256 cells.';

/** Finds every puzzle in a text or a file. It never throws: what it cannot read, it reports. */
export function readPuzzles(input: string | Uint8Array): ReadResult {
  const { text, problem } = decode(input);
  // `fits(0, 1, 4)` looks like `clue(1, 2, 4)`, so calls are clues only if nothing else is a board.
  const first = readText(text, false);
  const hasBoard = first.problems.length > 0 || first.puzzles.some(({ line }) => !isTable(line));
  const findings = hasBoard || !/[[(]/.test(text) ? first : readText(text, true);
  const otherwise = /^\s*https?:\/\//.test(text) ? LINK : /\S/.test(text) ? NO_PUZZLE : EMPTY;
  const reading = findings.reading(problem ?? otherwise);
  const cause = reading.puzzles.length === 0 && causeIn(text);
  return cause ? { ...reading, problems: [cause] } : reading;
}

function readText(text: string, hasClues: boolean): Findings {
  const findings = Object.assign(new Findings(), { inProgram: kindOfCode(text) !== null });
  const lines = unwrapBrackets(linesOf(text, findings), hasClues);
  if (!findings.inProgram) return read(lines, findings);
  // A program has many lists of numbers. Only one that is nearly a board can be a broken board.
  for (const literal of Array.from(literalsIn(lines), withoutIndents))
    if (mostOfABoardIn(literal) || read(literal, new Findings()).problems.length === 0)
      read(literal, findings);
  return findings;
}

/** Every board in a program's log. There a solution is one more board, and no mere answer key. */
export function readLoggedBoards(text: string): string[] {
  const findings = Object.assign(new Findings(), { keepsSolutions: true });
  return read(unwrapBrackets(linesOf(text, findings)), findings).puzzles.map(({ line }) => line);
}

/** Gives each stretch of text to the reader of its kind. */
function read(lines: Iterable<TextLine>, findings: Findings): Findings {
  for (const stretch of withWholeLists(stretchesOf(lines, findings))) {
    if (!('rows' in stretch)) readLine(stretch, findings);
    else if (!areDrawn(stretch.rows) && areClues(stretch.rows)) readClues(stretch, findings);
    else readGrids(asTable({ ...stretch, rows: cellsOfDrawing(stretch.rows) }), findings);
  }
  return findings;
}

export type { Puzzle, ReadingProblem, ReadResult } from './findings.ts';
