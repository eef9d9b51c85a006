import { readPuzzles } from '../../sudoku/read/read.ts';
import { EMPTY, parseLine, type Board } from '../../sudoku/board.ts';
import { bytesOf } from '../data-files.ts';
import { isCode, withoutComments, type Program } from '../program.ts';
import type { Ending } from '../record/recording.ts';
import { Tape } from '../record/tape.ts';
import type { Result } from '../report.ts';
import { entryOf, likelySolvers, type Entry } from './entries.ts';
import { holdsSolution } from './printed.ts';
import { ALLOWANCES, type Allowance, type Session } from './session.ts';
import { asWritten } from './ways.ts';

/** Enough for a script's own tests. In a longer file only the first are looked for. */
const MOST_WRITTEN = 100;

/** What a first, short run of the program as it stands has shown. */
export interface FirstRun {
  tape: Tape;
  ending: Ending;
  /** How long it took, if it ended by itself. */
  seconds: number;
  functions: Entry[];
  /** The puzzles that are written out in its code and its data. */
  written: Board[];
  /** The puzzle that it was seen to work on. */
  own: Board | null;
  hasCalledSolver: boolean;
  /** Whether it has a puzzle, or a function or a class with Sudoku in its name. */
  isAboutSudoku: boolean;
}

/** If the user has said what to call, only the list of its functions is needed. */
export async function runFirst(session: Session, runsScript: boolean): Promise<FirstRun> {
  let written: Board[] = [];
  function newTape(): Tape {
    written = puzzlesIn(session.program);
    return new Tape(null, written);
  }
  const run = (allowance: Allowance, isWatched: boolean = true): Promise<Tape> =>
    session.run({ isWatched }, runsScript ? allowance : { ...allowance, seconds: 0 }, newTape);
  let tape = await run(ALLOWANCES.firstRun);
  const isCutShort = tape.ending!.seconds || tape.ending!.reason === 'cut';
  // Our rewriting of it may have failed, or it may be slow to load.
  if (tape.ending!.reason === 'ours' && !tape.functions)
    tape = await run(ALLOWANCES.firstRun, false);
  else if (isCutShort && tape.moveCount === 0) tape = await run(ALLOWANCES.longerFirstRun);

  const ending = tape.ending!;
  const functions = (tape.functions ?? []).map(entryOf);
  const shown = [tape.output, ...tape.answers.map(({ returned }) => returned)].join('\n');
  const own =
    tape.moveCount > 0
      ? tape.follower.puzzle
      : written.find((puzzle) => holdsSolution(shown, puzzle));
  return {
    tape,
    ending,
    seconds: isCutShort ? 0 : tape.seconds,
    functions,
    written,
    own: own ?? null,
    hasCalledSolver: likelySolvers(functions)
      .flat()
      .some(({ name }) => tape.hasCalled(name)),
    isAboutSudoku: written.length > 0 || functions.some(({ path }) => /sudoku/i.test(path)),
  };
}

/** For a program that is run no further. The puzzle is for one that showed none. */
export function resultOfFirstRun(session: Session, { tape, own }: FirstRun, puzzle: Board): Result {
  return session.resultOf(tape, asWritten(), own ?? puzzle);
}

export function puzzlesIn({ files, language }: Program): Board[] {
  const texts = files.map((file, at) =>
    isCode(file, at) ? withoutComments(file.text, language) : bytesOf(file),
  );
  const puzzles = texts.flatMap((text) => readPuzzles(text).puzzles.slice(0, MOST_WRITTEN));
  return [...new Set(puzzles.map(({ line }) => line))]
    .map(parseLine)
    .filter((board) => board.includes(EMPTY) && new Set(board).size > 2);
}
