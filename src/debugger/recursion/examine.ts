// What is done with a program that may be no Sudoku solver: it is judged as an exercise, or watched.
import type { Board } from '../../sudoku/board.ts';
import { printCall } from '../exercises/calls.ts';
import { findAttempt } from '../exercises/find.ts';
import { judgeExercise } from '../exercises/judge.ts';
import { isLeetCode, type Entry } from '../judge/entries.ts';
import { formsFor, LEETCODE_FORM, valuesOf } from '../judge/forms.ts';
import { likelyCall } from '../judge/likely-call.ts';
import { ALLOWANCES, type Session } from '../judge/session.ts';
import { codeOf, mentionsSudoku } from '../program.ts';
import { usesUndefinedName } from '../record/texts.ts';
import type { Result } from '../report.ts';
import { ordersOfCall, watchCalls } from './watch.ts';

export function hasCalls({ recording }: Result): boolean {
  return Boolean(recording.tree?.calls.began.length);
}

export async function judgeIfExercise(
  session: Session,
  functions: Entry[],
  call?: string,
): Promise<Result | null> {
  const attempt = await findAttempt(session, functions);
  return attempt && judgeExercise(session, attempt, call);
}

/** With no call, its script is watched. If that calls nothing, we know a call for an exercise and for a solver. */
export async function watchProgram(
  session: Session,
  functions: Entry[],
  puzzle: Board,
  call?: string,
): Promise<Result> {
  if (call !== undefined) return watchCall(session, functions, puzzle, call);
  const script = await watchCalls(session, {}, ALLOWANCES.tree);
  if (hasCalls(script) || script.recording.ending.reason !== 'returned') return script;

  const { program } = session;
  const attempt = await findAttempt(session, functions);
  const ours = attempt
    ? printCall(attempt.exercise, attempt.exercise.example, program.language)
    : mentionsSudoku(program) && likelyCall(functions, program.language);
  return ours ? watchCall(session, functions, puzzle, ours) : script;
}

/** As for a verdict, `board` in the line is the puzzle, unless the program has one of its own. */
async function watchCall(
  session: Session,
  functions: Entry[],
  puzzle: Board,
  call: string,
): Promise<Result> {
  const orders = ordersOfCall(call, functions, session);
  const namesBoard = /\bboard\b/.test(call);
  // In Java the line always has a `board`, so only the program's name for itself can tell.
  if (!namesBoard || !mentionsSudoku(session.program)) {
    const result = await watchCalls(session, orders, ALLOWANCES.tree);
    const { reason, message } = result.recording.ending;
    const lacksBoard = reason === 'call' && usesUndefinedName(message) && /\bboard\b/.test(message);
    if (!lacksBoard) return { ...result, watchedCall: call };
  }
  const form = functions.some(isLeetCode) ? LEETCODE_FORM : formsFor(codeOf(session.program))[0];
  const entry = { ...orders.entry!, shape: form.shape, boards: [valuesOf(puzzle, form)] };
  return { ...(await watchCalls(session, { entry }, ALLOWANCES.tree)), watchedCall: call };
}
