import { CLASSIC } from '../../puzzles/examples.ts';
import { readPuzzles } from '../../puzzles/read/read.ts';
import { EMPTY, parseLine, sizeOf, toLine, type Board } from '../../sudoku/board.ts';
import {
  callsOf,
  choosable,
  entryOf,
  findFunction,
  isLeetCode,
  isValidator,
  likelySolvers,
  validatorAmong,
  type Entry,
} from './entries.ts';
import { findSolver, type Found } from './find-way.ts';
import { holdsSolution } from './judge.ts';
import type { ProgramLanguage } from '../languages.ts';
import { withPuzzle } from './literal.ts';
import type { Recorder } from '../record/recorder.ts';
import type { Obstacle, Report } from '../report.ts';
import { attemptOf, Session, type Attempt } from './session.ts';
import { Tape } from '../record/tape.ts';
import { excusedIfSlow, withTrials, type Result } from './trials.ts';
import { tryValidator } from './validator.ts';

export interface Examination {
  language: ProgramLanguage;
  source: string;
  /** For a program that takes its puzzle from us. The classic example, if the user chose none. */
  puzzle?: Board;
  /** Whether that also replaces a script's own. */
  replacesOwn?: boolean;
  entry?: string;
}

/** Runs a program as it seems to want, and says how it did. */
export async function examine(
  wanted: Examination,
  recorder: Recorder,
  signal: AbortSignal,
): Promise<Report> {
  const { language, source } = wanted;
  const session = new Session(source, recorder, signal);
  // A chosen entry needs only the list of functions, so the script gets no time.
  const script = await session.record(wanted.entry ? { seconds: 0 } : {});
  const result = await resultOf(session, script, wanted);
  return {
    remarks: [],
    ...result,
    program: { language, source },
    entries: choosable(script.functions.map(entryOf)),
  };
}

async function resultOf(session: Session, script: Tape, wanted: Examination): Promise<Result> {
  const [functions, { ending }] = [script.functions.map(entryOf), script];
  const { source } = session;
  const printedPuzzle = ownPuzzleSolvedIn(script, source);
  const asScript = attemptOf(script, undefined, printedPuzzle ?? wanted.puzzle);
  if (ending!.cause === 'syntax' || session.isStopped) return asScript;

  if (wanted.entry !== undefined) {
    const chosen = findFunction(functions, wanted.entry);
    if (!chosen) return refused(asScript, 'unknown-entry');
    return isValidator(chosen)
      ? tryValidator(session, callsOf(chosen, source), wanted.puzzle)
      : solverRun(session, [chosen], script, wanted);
  }

  const [solvers, validator] = [likelySolvers(functions), validatorAmong(functions)];
  if (validator && (script.moveCount === 0 || isLeetCode(validator, 'isValidSudoku')))
    return tryValidator(session, callsOf(validator, source), wanted.puzzle);

  // It had filled cells where we could not see, as a generator does, so its puzzle is not known.
  if (asScript.recording.moves.digit[0] === EMPTY)
    return refused(unplayed(script, wanted), 'unfollowed');
  if (script.moveCount > 0 || printedPuzzle) {
    const own = await ownRun(session, asScript, wanted);
    if (own) return own;
    const called = await solverRun(session, solvers, script, wanted);
    return called.verdict === 'not-run' ? refused(asScript, 'own-puzzle') : called;
  }

  // With LeetCode's signature there is no need of the part that asks for a puzzle.
  const needsNoInput = solvers.some((info) => isLeetCode(info, 'solveSudoku'));
  const lacksArguments = /\bargv\b|\bargs\[/.test(source.split('\n')[ending!.line! - 1] ?? '');
  const hasLoaded =
    ending!.cause === 'returned' || lacksArguments || (ending!.cause === 'input' && needsNoInput);
  if (!hasLoaded) return asScript;
  const result: Result = await solverRun(session, solvers, script, wanted);
  const ignoredOwnBoard =
    result.verdict === 'right' && script.output !== '' && readPuzzles(source).puzzles.length > 0;
  return ignoredOwnBoard ? { ...result, remarks: [{ kind: 'idle-script' }] } : result;
}

function unplayed({ ending }: Tape, { puzzle }: Examination): Attempt {
  const tape = new Tape(null);
  tape.end(ending!.cause);
  return attemptOf(tape, undefined, puzzle);
}

function refused(attempt: Attempt, obstacle: Obstacle): Result {
  return { ...attempt, verdict: 'not-run', fault: null, obstacle };
}

/** Calls one of the program's functions with our puzzle. */
async function solverRun(
  session: Session,
  solvers: Entry[],
  script: Tape,
  wanted: Examination,
): Promise<Result> {
  const { puzzle = CLASSIC, replacesOwn } = wanted;
  const found = await findSolver(session, solvers, script.functions.map(entryOf), puzzle);
  const result =
    'obstacle' in found
      ? refused(found.attempt ?? attemptOf(script, undefined, puzzle), found.obstacle)
      : await followUp(session, found);
  const takesOurs = result.obstacle || toLine(result.recording.puzzle) === toLine(puzzle);
  if (!takesOurs) return replacesOwn ? refused(result, 'own-puzzle') : result;
  if (result.verdict === 'right' && 'call' in found)
    return withTrials(session, found, wanted.puzzle === undefined);
  if (sizeOf(puzzle) === 9 || result.verdict === 'unfinished') return result;

  // Most programs are written for 9×9 alone, and failing on another size is no fault of theirs.
  const classic = await solverRun(session, solvers, script, { ...wanted, puzzle: CLASSIC });
  const couldNotStart = result.verdict === 'not-run' || result.recording.ending.cause === 'crash';
  if (classic.verdict === 'not-run' || (classic.verdict !== 'right' && !couldNotStart))
    return result;
  return replacesOwn
    ? refused(result, 'size')
    : { ...classic, remarks: [{ kind: 'ran-on-classic' }] };
}

/** A script whose moves cannot be followed may still print the solution of a puzzle in its source. */
function ownPuzzleSolvedIn({ output, puzzle }: Tape, source: string): Board | undefined {
  if (puzzle || !output) return undefined;
  const boards = readPuzzles(source).puzzles.map(({ line }) => parseLine(line));
  return boards.find((board) => holdsSolution(output, board));
}

/** A script that solves a board of its own. `null` if the user's puzzle cannot be put in its place. */
async function ownRun(
  session: Session,
  attempt: Attempt,
  { puzzle, replacesOwn }: Examination,
): Promise<Result | null> {
  const own = attempt.recording.puzzle;
  async function runOn(other: Board): Promise<Attempt | null> {
    if (toLine(other) === toLine(own)) return attempt;
    const source = withPuzzle(session.source, own, other);
    const swapped =
      source === null ? null : attemptOf(await session.record({ source }), undefined, other);
    return swapped && toLine(swapped.recording.puzzle) === toLine(other) ? swapped : null;
  }
  const run = puzzle && replacesOwn ? await runOn(puzzle) : attempt;
  if (!run) return null;
  const result = await excusedIfSlow(run, () => runOn(CLASSIC));
  return replacesOwn
    ? result
    : { ...result, remarks: [{ kind: 'own-puzzle' }, ...(result.remarks ?? [])] };
}

function followUp(session: Session, { call, puzzle, attempt }: Found): Promise<Result> {
  return excusedIfSlow(attempt, async () => puzzle && session.solve(call, CLASSIC));
}
