// Judges a program of Sudoku: a first run of it as it stands, and then the trials of a solver or of a validator.
import { CLASSIC } from '../../sudoku/examples.ts';
import type { Board } from '../../sudoku/board.ts';
import type { Program } from '../program.ts';
import type { Recorder } from '../record/recorder.ts';
import { refused, type Result } from '../report.ts';
import {
  findFunction,
  hasValidatorsName,
  likelyValidators,
  maySearch,
  type Entry,
} from './entries.ts';
import { findValidator } from './find-validator.ts';
import { resultOfFirstRun, runFirst, type FirstRun } from './first-run.ts';
import { waitsForPuzzle } from './reading-ways.ts';
import { Session } from './session.ts';
import { trySolver } from './solver.ts';
import { tryValidator } from './validator.ts';
import { callWays, codeWays, type Way } from './ways.ts';

export interface SudokuExamination {
  /** For a program that takes its puzzle from us. The classic example, if there is none. */
  puzzle?: Board;
  /** The puzzles that the user has asked for. The first replaces a script's own, and is played. */
  chosen?: Board[];
  /** The function to call, if the user has named one. */
  entry?: string;
  /** The user's own line that calls it. */
  call?: string;
}

/** A result, with the session that made it. */
export interface Finding {
  session: Session;
  functions: Entry[];
  result: Result;
}

export async function judgeSudoku(
  program: Program,
  wanted: SudokuExamination,
  recorder: Recorder,
  signal: AbortSignal,
): Promise<Finding> {
  const { call } = wanted;
  // A call that takes no board is run as the script's last line.
  const lastLine = call !== undefined && !/\bboard\b/.test(call) ? call : undefined;
  const session = new Session(program, recorder, signal, lastLine);
  const boardCall = lastLine === undefined ? call : undefined;
  const firstRun = await firstRunFor(session, wanted.entry, boardCall);
  const result = await resultOf(session, firstRun, { ...wanted, call: boardCall });
  return { session, functions: firstRun.functions, result };
}

async function firstRunFor(session: Session, entry?: string, call?: string): Promise<FirstRun> {
  if (entry === undefined) return runFirst(session, call === undefined);
  const listing = await runFirst(session, false);
  // The function may be in a module, which only a run finds.
  return findFunction(listing.functions, entry) ? listing : runFirst(session, true);
}

async function resultOf(
  session: Session,
  firstRun: FirstRun,
  { chosen = [], entry, call, ...wanted }: SudokuExamination,
): Promise<Result> {
  const puzzle = chosen.at(0) ?? wanted.puzzle ?? CLASSIC;
  const { functions, own, tape } = firstRun;
  if (!tape.functions || session.isStopped) return resultOfFirstRun(session, firstRun, puzzle);

  const found = findFunction(functions, entry ?? '');
  if (entry !== undefined && !found)
    return refused(resultOfFirstRun(session, firstRun, puzzle), 'unknown-entry');
  const waysOf = (entry: Entry): Way[] => callWays(entry, session.program);
  const named = call === undefined ? found && waysOf(found) : codeWays(call, session.program);

  async function asValidator(): Promise<Result | null> {
    const candidates = named ? [named] : likelyValidators(functions).map(waysOf);
    const ways = await findValidator(session, candidates, named !== undefined);
    const result = ways && (await tryValidator(session, ways, puzzle, chosen));
    // A function that works does not excuse the script around it.
    const hasCrashed = !named && firstRun.ending.reason === 'crash' && !waitsForPuzzle(firstRun);
    const onlyScriptFails = result?.verdict === 'right' && hasCrashed;
    return onlyScriptFails ? resultOfFirstRun(session, firstRun, puzzle) : result;
  }

  if (session.hasLastLine) return trySolver({ session, firstRun, puzzle, chosen });
  // The names only say which to try first.
  const failsOnOwn = firstRun.ending.reason === 'crash' && firstRun.written.length > 0;
  const namesValidator = functions.some(({ name }) => hasValidatorsName(name));
  const isLikelySolver =
    !named && (own !== null || functions.some(maySearch) || (failsOnOwn && !namesValidator));
  const early = isLikelySolver ? null : await asValidator();
  if (early) return early;
  const result = await trySolver({ session, firstRun, named, puzzle, chosen });
  const mayBeValidator = isLikelySolver && own === null && result.obstacle !== undefined;
  return (mayBeValidator && (await asValidator())) || result;
}
