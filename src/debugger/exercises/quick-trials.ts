// The quick trials on which edits of a faulty exercise are tried.
import type { ProgramLanguage } from '../languages.ts';
import { PASSED, smallestFailing, type Trial, type TrialsFor } from '../mend/trial.ts';
import type { Datum } from '../record/datum.ts';
import type { Tape } from '../record/tape.ts';
import { mismatchOf } from './compare.ts';
import { ordersOf, type Attempt } from './find.ts';
import type { Argument } from './parameters.ts';

const STEPS_FOR_OWN_CALL = 100_000;

export function exerciseTrials(
  attempt: Attempt,
  calls: Argument[][],
  language: ProgramLanguage,
): TrialsFor {
  const { exercise } = attempt;

  /** A wrong answer is marked by how few entries are amiss. */
  function markOf(args: Argument[], returned?: Datum): number {
    if (returned === undefined) return 0;
    const mismatch = mismatchOf(exercise, args, returned, language);
    if (mismatch?.kind !== 'list') return mismatch ? 0.01 : PASSED;
    return 1 / (1 + mismatch.missing.length + mismatch.extra.length + mismatch.repeated.length);
  }

  function on(some: Argument[][]): Trial {
    const answers = some.map((args) => exercise.solve(...(args as never[])));
    function mark(tape: Tape): number {
      const marks = some.map((args, at) => markOf(args, tape.answers[at]?.value));
      return marks.reduce((total, each) => total + each) / some.length;
    }
    // A search takes longer, the more that it is given and the more that it finds.
    const steps = 2000 + 200 * JSON.stringify([some, answers]).length;
    // Of a teacher's own calls, we cannot tell how much work they are.
    const most = exercise.leetCode ? steps : steps + STEPS_FOR_OWN_CALL * some.length;
    return { orders: ordersOf(attempt, some), steps: most, mark };
  }

  const allows = (args: Argument[]): boolean =>
    exercise.parameters.every(({ allows }, at) => allows(args[at]));
  const further = calls.flatMap(variationsOf).filter(allows);
  const half = calls.length >> 1;
  const groups = [calls.slice(half - 1, half), calls.slice(0, half), calls.slice(half), further];
  const rest = groups.filter((group) => group.length > 0).map(on);
  return async (passes) => [on(await smallestFailing(calls, (some) => passes(on(some)))), ...rest];
}

/** Its lists and strings backwards, and without their first entries. */
function variationsOf(args: Argument[]): Argument[][] {
  const changes = [<T>(list: T[]) => list.toReversed(), <T>(list: T[]) => list.slice(1)];
  return changes.map((change) =>
    args.map((value) => {
      if (typeof value === 'string') return change([...value]).join('');
      return Array.isArray(value) ? (change<unknown>(value) as Argument) : value;
    }),
  );
}
