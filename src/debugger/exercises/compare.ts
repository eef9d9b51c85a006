import type { ProgramLanguage } from '../languages.ts';
import { entriesOf, plainOf, type Datum } from '../record/datum.ts';
import type { Exercise } from './exercises.ts';
import type { Argument } from './parameters.ts';

/** How an answer differs from the right one. */
export type Mismatch =
  /** It is another value, or no list at all. */
  | { kind: 'value'; returned: Datum; expected: Datum }
  | { kind: 'list'; missing: Datum[]; extra: Datum[]; repeated: Datum[] };

/** `null` if it is right. */
export function mismatchOf(
  exercise: Exercise,
  args: Argument[],
  returned: Datum,
  language: ProgramLanguage,
): Mismatch | null {
  const expected = exercise.solve(...(args as never[])) as Datum;
  if (typeof expected !== 'boolean' && (exercise.isExact || !Array.isArray(expected))) {
    const isSame = JSON.stringify(plainOf(returned)) === JSON.stringify(expected);
    return isSame ? null : { kind: 'value', returned, expected };
  }
  if (typeof expected === 'boolean') {
    // LeetCode takes Python's None and 0 for False, and 1 for True.
    const isTruth = language === 'python' && [null, 0, 1].includes(returned as number);
    const said = isTruth ? Boolean(returned) : returned;
    return said === expected ? null : { kind: 'value', returned, expected };
  }
  const answers = entriesOf(returned);
  if (!answers) return { kind: 'value', returned, expected };

  function keyOf(answer: Datum): string {
    const plain = plainOf(answer);
    const isSorted = exercise.isUnordered && Array.isArray(plain);
    return JSON.stringify(isSorted ? plain.toSorted() : plain);
  }
  const wanted = new Map((expected as Datum[]).map((answer) => [keyOf(answer), answer]));
  const seen = new Set<string>();
  const extra = new Map<string, Datum>();
  const repeated = new Map<string, Datum>();
  for (const answer of answers) {
    const key = keyOf(answer);
    if (!wanted.has(key)) extra.set(key, answer);
    else if (seen.has(key)) repeated.set(key, answer);
    seen.add(key);
  }
  const missing = [...wanted].filter(([key]) => !seen.has(key)).map(([, answer]) => answer);
  if (missing.length + extra.size + repeated.size === 0) return null;
  return { kind: 'list', missing, extra: [...extra.values()], repeated: [...repeated.values()] };
}
