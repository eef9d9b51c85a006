// Judges a program by a task's trials, and by nothing that the program or its author says.
import { CLASSIC } from '../../sudoku/examples.ts';
import type { Board } from '../../sudoku/board.ts';
import type { Exercise } from '../exercises/exercises.ts';
import { ordersOf } from '../exercises/find.ts';
import { judgeExercise } from '../exercises/judge.ts';
import { isOutermost } from '../judge/entries.ts';
import { resultOfFirstRun, runFirst } from '../judge/first-run.ts';
import type { Orders } from '../judge/orders.ts';
import { Session } from '../judge/session.ts';
import { judgeSudoku, type Finding } from '../judge/sudoku.ts';
import type { Program } from '../program.ts';
import type { Recorder } from '../record/recorder.ts';
import { recurses } from '../recursion/watch.ts';
import { refused, withRemarks, type Result } from '../report.ts';
import { exerciseOf, puzzlesOf, withOurTrials, type Task } from './task.ts';

export interface Homework {
  program: Program;
  task: Task;
  /** More puzzles, which the student has not seen. */
  chosen?: Board[];
  /** The number on the sheet of the trial to play, from 0. */
  plays?: number;
}

/** With the runs in which it might recurse. */
type Judged = Finding & { runs: Orders[] };

export async function judgeTask(
  homework: Homework,
  recorder: Recorder,
  signal: AbortSignal,
): Promise<Finding> {
  const exercise = exerciseOf(homework.task);
  const { runs, ...finding } = exercise
    ? await asExercise(homework, exercise, new Session(homework.program, recorder, signal))
    : await asSudoku(homework, recorder, signal);
  const { session, result } = finding;
  if (!homework.task.needsRecursion || result.verdict !== 'right') return finding;
  // Its own script comes first, since that may fill a cache which leaves a trial nothing to do.
  for (const orders of [{}, ...runs]) if (await recurses(session, orders)) return finding;
  if (session.isStopped) return { ...finding, result: { ...result, verdict: 'unfinished' } };
  const iterative: Result = { ...result, verdict: 'wrong', remarks: [] };
  return { ...finding, result: withRemarks(iterative, { kind: 'no-recursion' }) };
}

/** Its own board proves nothing, since it may only print that board's answer. */
export function withOurInput(result: Result): Result {
  const hasOnlyOwn = result.remarks.some(({ kind }) => kind === 'only-own');
  return hasOnlyOwn && result.verdict === 'right' ? refused(result, 'own-puzzle') : result;
}

async function asExercise(
  { plays }: Homework,
  exercise: Exercise,
  session: Session,
): Promise<Judged> {
  const firstRun = await runFirst(session, false);
  const { functions, tape } = firstRun;
  const named = functions.filter(
    ({ name, parameters }) =>
      name === exercise.name && parameters.length <= exercise.parameters.length,
  );
  const entry = named.find((each) => isOutermost(each, functions)) ?? named.at(0);
  if (!entry) {
    const listing = resultOfFirstRun(session, firstRun, CLASSIC);
    const result = tape.functions
      ? { ...refused(listing, 'no-function'), asked: exercise.name }
      : listing;
    return { session, functions, result, runs: [] };
  }
  const attempt = { exercise, entry };
  const result = await judgeExercise(session, attempt, undefined, exercise.trials[plays ?? NaN]);
  const runs = exercise.trials.toReversed().map((args) => ordersOf(attempt, [args]));
  return { session, functions, result, runs };
}

async function asSudoku(
  { program, task, chosen: unseen = [], plays }: Homework,
  recorder: Recorder,
  signal: AbortSignal,
): Promise<Judged> {
  const isSolver = task.trials.kind === 'solver';
  const puzzles = puzzlesOf(task);
  const played = (isSolver ? withOurTrials(puzzles) : puzzles)[plays ?? NaN];
  const chosen = [...new Set([...(played ? [played] : []), ...puzzles, ...unseen])];
  let finding = await judgeSudoku(program, { chosen }, recorder, signal);
  // A script that fails on its own board has shown no way to give it ours.
  if (finding.result.obstacle === 'own-puzzle') {
    const alone = await judgeSudoku(program, {}, recorder, signal);
    if (alone.result.verdict === 'wrong') finding = alone;
  }

  const { onChosen, ...found } = withOurInput(finding.result);
  const isOfOtherKind = found.verdict !== 'not-run' && isSolver === Boolean(found.boardsTried);
  const result = isOfOtherKind
    ? refused(found, isSolver ? 'not-a-solver' : 'not-a-validator')
    : found;
  const { entry = null, args, input, files } = result.recording.request ?? {};
  const runs = [{ entry, args, input, replaced: files }];
  return { ...finding, result: played && onChosen ? { ...result, onChosen } : result, runs };
}
