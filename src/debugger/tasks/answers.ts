// Asks a teacher's solution for the answers to their calls.
import { parseValues } from '../exercises/calls.ts';
import { ordersOf } from '../exercises/find.ts';
import type { Argument } from '../exercises/parameters.ts';
import { runFirst } from '../judge/first-run.ts';
import { ALLOWANCES, type Session } from '../judge/session.ts';
import { entriesOf, isNone, isSet, isSimple, plainOf, type Datum } from '../record/datum.ts';

/** It throws an error that names the call which has no answer that a task can hold. */
export async function answersOf(
  session: Session,
  name: string,
  calls: Argument[][],
): Promise<Argument[]> {
  const { functions, ending } = await runFirst(session, false);
  const entry = functions.find((each) => each.name === name);
  if (!entry) throw new Error(ending.message || `Your code has no function named ${name}.`);
  const orders = { ...ordersOf({ entry }, calls), isWatched: false };
  const tape = await session.run(orders, ALLOWANCES.exercise);
  return calls.map((args, at) => {
    const said = `${name}(${JSON.stringify(args).slice(1, -1)})`;
    const value = tape.answers.at(at)?.value;
    if (value === undefined)
      throw new Error(`${said} gave no answer. ${tape.ending!.message || 'It took too long.'}`);
    if (isNone(value)) throw new Error(`${said} returned nothing. Is the solution in Your code?`);
    const answer = isPlain(value) && parseValues(JSON.stringify(plainOf(value)));
    if (!answer) throw new Error(`${said} returned more than plain numbers, strings and lists.`);
    return answer[0];
  });
}

function isPlain(value: Datum): boolean {
  if (isSimple(value))
    return value === null || typeof value !== 'object' || typeof plainOf(value) === 'number';
  const parts = Array.isArray(value) ? value : entriesOf(value);
  return !isSet(value) && parts !== null && parts.every(isPlain);
}
