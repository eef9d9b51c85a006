// Tries an exercise on small calls first, and records the smallest that it fails.
import { ALLOWANCES, type Allowance, type Session } from '../judge/session.ts';
import { allPassed, sheetOf, type Outcome } from '../judge/sheet.ts';
import type { TrialsFor } from '../mend/trial.ts';
import type { Ending } from '../record/recording.ts';
import { searchOf } from '../recursion/search.ts';
import { slipIn } from '../recursion/slips.ts';
import { ordersOfCall, watchCalls } from '../recursion/watch.ts';
import type { Result, Verdict } from '../report.ts';
import { parseCall, printCall } from './calls.ts';
import { mismatchOf, type Mismatch } from './compare.ts';
import { ordersOf, type Attempt } from './find.ts';
import type { Argument } from './parameters.ts';
import { exerciseTrials } from './quick-trials.ts';

/** As for a Sudoku solver that draws random numbers. */
const SEEDS = 48;

interface Failure {
  /** The last is the one that it failed. */
  trials: Argument[][];
  seed: number;
  mismatch?: Mismatch;
  ending: Ending;
}

export async function judgeExercise(
  session: Session,
  attempt: Attempt,
  typed?: string,
  /** One of its trials, which is to be tried first and shown. */
  played?: Argument[],
): Promise<Result> {
  const { exercise, entry } = attempt;
  const { name, example } = exercise;
  const print = (args: Argument[]): string => printCall(exercise, args, session.program.language);
  const own = typed === undefined ? (played ?? example) : parseCall(exercise, typed);
  const isNew = own !== null && !exercise.trials.map(print).includes(print(own));
  const trials = [
    ...new Set([...(played ? [played] : []), ...exercise.trials, ...(isNew ? [own] : [])]),
  ];

  async function watchOwn(): Promise<Result> {
    const orders = own ? ordersOf(attempt, [own]) : ordersOfCall(typed!, [entry], session);
    return watchCalls(session, orders, ALLOWANCES.tree);
  }

  const first = await firstFailureOfAnySeed(session, attempt, trials);
  if (!first) {
    const call = own ? print(own) : typed!;
    const marks = { name, call, passed: trials.length, isCallJudged: own !== null };
    const tryEach = async (): Promise<Outcome[]> => allPassed(exercise.trials.length);
    const watched = await watchOwn();
    return isRefused(watched) ? watched : { ...watched, verdict: 'right', marks, tryEach };
  }

  const failure = await withFewestCalls(session, attempt, first);
  const { mismatch, ending, seed } = failure;
  const orders = { ...ordersOf(attempt, failure.trials), seed };
  const shown = await watchCalls(session, orders, ALLOWANCES.failedTrial);
  const verdict = mismatch ? 'wrong' : verdictOf(ending);
  // After other calls it also draws other random numbers.
  const earlier = session.usesChance ? [] : failure.trials.slice(0, -1).map(print);
  const slip = slipIn(searchOf(shown.recording.tree!), earlier.length > 0);
  const call = print(failure.trials.at(-1)!);
  const passed = first.trials.length - 1;
  const marks = { name, call, passed, isCallJudged: true, mismatch, ending, earlier, slip };
  const remarks = session.usesChance && verdict === 'wrong' ? [{ kind: 'chance' } as const] : [];
  const quick: TrialsFor = (passes) =>
    exerciseTrials(attempt, trials, session.program.language)(passes);
  const tryEach = (): Promise<Outcome[]> =>
    sheetOf(exercise.trials.length, (from) => outcomesFrom(from, session, attempt));
  const result: Result = { ...shown, verdict, marks, remarks, trials: quick, tryEach };

  const hasChosenOther =
    typed !== undefined && ![call, print(example)].includes(own ? print(own) : '');
  if (!hasChosenOther || verdict === 'not-run') return result;
  const ownMarks = { name, call: typed, passed, isCallJudged: false };
  const watched = await watchOwn();
  return isRefused(watched) ? watched : { ...result, onChosen: { ...watched, marks: ownMarks } };
}

/** As far as one run gets. */
async function outcomesFrom(from: number, session: Session, attempt: Attempt): Promise<Outcome[]> {
  const { exercise } = attempt;
  const trials = exercise.trials.slice(from);
  const orders = { ...ordersOf(attempt, trials), isWatched: false };
  const { answers, ending } = await session.run(orders, ALLOWANCES.sheet);
  const outcomes = answers.map(({ value }, at): Outcome =>
    mismatchOf(exercise, trials[at], value, session.program.language) ? 'failed' : 'passed',
  );
  const last = verdictOf(ending!) === 'unfinished' ? 'unfinished' : 'failed';
  return answers.length < trials.length ? [...outcomes, last] : outcomes;
}

/** A verdict beside a call that could not be made would seem to be about that call. */
function isRefused({ recording }: Result): boolean {
  return recording.ending.reason === 'call';
}

function verdictOf({ reason }: Ending): Verdict {
  if (reason === 'crash') return 'wrong';
  const isStopped = ['time', 'memory', 'output', 'promise', 'user'].includes(reason);
  return isStopped ? 'unfinished' : 'not-run';
}

async function firstFailureOfAnySeed(
  session: Session,
  attempt: Attempt,
  trials: Argument[][],
): Promise<Failure | null> {
  for (let seed = 0; ; seed++) {
    const failure = await firstFailure(session, attempt, trials, seed, ALLOWANCES.exercise);
    const hasMore = session.usesChance && seed < SEEDS && session.hasTimeFor(ALLOWANCES.probe);
    if (failure || !hasMore) return failure;
  }
}

/** As on LeetCode, all the trials run in one process. */
async function firstFailure(
  session: Session,
  attempt: Attempt,
  trials: Argument[][],
  seed: number,
  allowance: Allowance,
): Promise<Failure | null> {
  const orders = { ...ordersOf(attempt, trials), seed, isWatched: false };
  const { answers, ending } = await session.run(orders, allowance);
  for (const [order, args] of trials.entries()) {
    const failure = { trials: trials.slice(0, order + 1), seed, ending: ending! };
    if (order === answers.length) return failure;
    const { language } = session.program;
    const mismatch = mismatchOf(attempt.exercise, args, answers[order].value, language);
    if (mismatch) return { ...failure, mismatch };
  }
  return null;
}

/** The same failure alone, or else after the one call before it, or else as it was. */
async function withFewestCalls(
  session: Session,
  attempt: Attempt,
  failure: Failure,
): Promise<Failure> {
  const { trials, seed } = failure;
  for (const count of [1, 2].filter((count) => count < trials.length)) {
    if (session.isStopped) break;
    const fewer = trials.slice(-count);
    const again = await firstFailure(session, attempt, fewer, seed, ALLOWANCES.failedTrial);
    if (again) return again;
  }
  return failure;
}
