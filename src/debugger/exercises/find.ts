// Which exercise a program answers, if any.
import { isOutermost, type Entry } from '../judge/entries.ts';
import { ALLOWANCES, type Session } from '../judge/session.ts';
import type { Orders } from '../judge/orders.ts';
import { isNone, plainOf } from '../record/datum.ts';
import { Recursion } from '../recursion/recursion.ts';
import { recordCallsOf } from '../recursion/watch.ts';
import { EXERCISES, signatureOf, type Exercise } from './exercises.ts';
import { typeOf, type Argument } from './parameters.ts';

export interface Attempt {
  exercise: Exercise;
  entry: Entry;
}

export function ordersOf({ entry }: Pick<Attempt, 'entry'>, trials: Argument[][]): Orders {
  const { path, file } = entry;
  return { entry: { call: { path, file, trials }, shape: 'rows', boards: [] } };
}

export async function findAttempt(session: Session, functions: Entry[]): Promise<Attempt | null> {
  const attempts = functions.flatMap((entry) =>
    EXERCISES.filter((exercise) => signatureOf(exercise) === signatureOf(entry)).map(
      (exercise) => ({ exercise, entry }),
    ),
  );
  // One exercise may help with another, as `permute` may with `solveNQueens`.
  const attempt = attempts.find(({ entry }) => isOutermost(entry, functions)) ?? attempts.at(0);
  if (!attempt || isHelperOfSolver(attempt.entry, functions)) return null;
  return (await onlySharesName(session, attempt)) ? null : attempt;
}

function isHelperOfSolver(entry: Entry, functions: Entry[]): boolean {
  const hasSolver = functions.some(
    (other) => other !== entry && /^solve/i.test(other.name) && isOutermost(other, functions),
  );
  return hasSolver && !isOutermost(entry, functions);
}

/** Its own script calls it and gets no value back, or gives it other kinds of argument. */
async function onlySharesName(session: Session, { exercise, entry }: Attempt): Promise<boolean> {
  const tree = await recordCallsOf(session, [entry.name], ALLOWANCES.probe);
  if (tree.calls.began.length === 0) return false;
  const recursion = new Recursion(tree);
  const returned = recursion.returnedBy(0);
  const args = recursion.argumentsOf(0).map(([, value]) => plainOf(value));
  const takesOthers = exercise.parameters.some(({ type }, at) => typeOf(args[at]) !== type);
  return takesOthers || (returned !== undefined && isNone(returned));
}
