import { unwrapBrackets } from './brackets.ts';
import { causeIn, lostBracketIn } from './causes.ts';
import { areClues, readClues } from './clues.ts';
import { decode } from './decode.ts';
import { areDrawn, cellsOfDrawing } from './drawings.ts';
import { Findings, quoted, WHAT_A_PUZZLE_IS, type ReadResult } from './findings.ts';
import { readGrids } from './grids.ts';
import { boardsOfJson, isJson } from './json.ts';
import { linesOf, type TextLine } from './lines.ts';
import { readLine } from './one-line.ts';
import {
  hasRowsOfABoard,
  kindOfCode,
  literalsIn,
  mostOfABoardIn,
  withoutIndents,
} from './programs.ts';
import { rowOf } from './rows.ts';
import { isTable } from './solutions.ts';
import { stretchesOf, withWholeLists } from './stretches.ts';
import { asTable } from './tables.ts';

const EMPTY = 'The input is empty, so there is no puzzle to read.';
const LINK = 'No puzzle can be read from this link. Its site may pack it in a code. Copy the grid.';

/** Finds every puzzle in a text or a file. It never throws: what it cannot read, it reports. */
export function readPuzzles(input: string | Uint8Array): ReadResult {
  const { text, problem } = decode(input);
  const findings = isJson(text) && !kindOfCode(text) ? readJson(text) : readAny(text);
  const reading = findings.reading(problem ?? whyNone(text));
  const { puzzles, problems } = reading;
  if (problems.length === 0) return reading;
  const cause = puzzles.length === 0 && causeIn(text);
  if (cause) return { ...reading, problems: [cause] };
  const bracket = lostBracketIn(text);
  if (!bracket) return reading;
  return {
    ...reading,
    problems: problems.map((one) => (one.line === bracket.line ? bracket : one)),
  };
}

/** For a text in which nothing was taken for a puzzle, sound or broken. */
function whyNone(text: string): string {
  const start = /\S.*/.exec(text.slice(0, 20_000))?.[0];
  if (!start) return EMPTY;
  if (/^https?:\/\//.test(start)) return LINK;
  return `No puzzle was found in this text, which starts ${quoted(start)}. ${WHAT_A_PUZZLE_IS}`;
}

function readJson(json: string): Findings {
  const findings = readText(boardsOfJson(json, mayBeBoard), false);
  if (!findings.isEmpty) return findings;
  // A small board that is broken passes for another field, and so does a list of clues.
  return readAny(boardsOfJson(json, (value) => /(\d\D*){4}/.test(value)));
}

function mayBeBoard(value: string): boolean {
  const findings = new Findings();
  const literal = [...unwrapBrackets(linesOf(value, findings))];
  const lists = literal.filter(({ kind }) => kind === 'list');
  if (areClues(lists.map((list) => rowOf(list)!))) return false;
  return read(literal, findings).puzzles.length > 0 || mostOfABoardIn(literal);
}

function readAny(text: string): Findings {
  // `fits(0, 1, 4)` looks like `clue(1, 2, 4)`, so calls are clues only if nothing else is a board.
  const first = readText(text, false);
  const hasBoard = first.problems.length > 0 || first.puzzles.some(({ line }) => !isTable(line));
  return hasBoard || !/[[(]/.test(text) ? first : readText(text, true);
}

function readText(text: string, hasClues: boolean): Findings {
  const findings = Object.assign(new Findings(), { inProgram: kindOfCode(text) !== null });
  const lines = unwrapBrackets(linesOf(text, findings), hasClues);
  if (!findings.inProgram) return read(lines, findings);
  // A program has many lists of numbers. Only one that is nearly a board can be a broken board.
  const literals = Array.from(literalsIn(lines), withoutIndents);
  for (const literal of literals)
    if (mostOfABoardIn(literal) || read(literal, new Findings()).problems.length === 0)
      read(literal, findings);
  const likeliest = findings.isEmpty && literals.find(hasRowsOfABoard);
  return likeliest ? read(likeliest, findings) : findings;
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
