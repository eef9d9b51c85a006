// Records the tree of a program's calls. It judges nothing.
import { CLASSIC } from '../../sudoku/examples.ts';
import { classOf, type Entry } from '../judge/entries.ts';
import { ALLOWANCES, type Allowance, type Session } from '../judge/session.ts';
import type { Orders } from '../judge/orders.ts';
import type { CallTree } from '../record/call-tree.ts';
import { LIMITS } from '../record/recording.ts';
import type { Tape } from '../record/tape.ts';
import type { Result } from '../report.ts';

const ALL = '*';
/** A change that is made in some other way is still seen, at the next call or return. */
const CHANGERS =
  '(add|append|push|put|offer|insert|extend|pop|poll|remove|delete|discard|set|replace|compute|heap)\\w*|clear|sort|reverse|shift|unshift|splice|fill|swap|shuffle|update|merge';

/**
 * Only a run shows which functions are recursive. So it is ended as soon as one proves to be, and
 * begun again with that one in the tree. If none does, the tree has them all.
 */
export async function watchCalls(
  session: Session,
  orders: Orders,
  allowance: Allowance,
): Promise<Result> {
  const recursive: string[] = [];
  let tape = await runWith(session, orders, recursive, true, allowance);
  while (tape.ending!.reason === 'recursive') {
    recursive.push(tape.ending!.message);
    tape = await runWith(session, orders, recursive, true, allowance);
  }
  const canRunAgain = tape.functions !== null && session.hasTimeFor(allowance);
  if (recursive.length === 0 && canRunAgain)
    tape = await runWith(session, orders, [ALL], false, allowance);
  return resultOfCalls(session, tape);
}

/** Whether any function has two calls open at once. */
export async function recurses(session: Session, orders: Orders): Promise<boolean> {
  return (
    (await runWith(session, orders, [], true, ALLOWANCES.trace)).ending!.reason === 'recursive'
  );
}

/** The calls that the program's own script makes of these functions. */
export async function recordCallsOf(
  session: Session,
  names: string[],
  allowance: Allowance,
): Promise<CallTree> {
  return (await runWith(session, {}, names, false, allowance)).recording(CLASSIC).tree!;
}

/** For the user's own line. As on LeetCode, it may call a method by its name alone. */
export function ordersOfCall(line: string, functions: Entry[], { program }: Session): Orders {
  const name = /^\s*(\w+)\(/.exec(line)?.[1];
  const named = functions.filter((entry) => entry.name === name);
  const owner = named.length > 0 && named.every(classOf) ? classOf(named[0]) : '';
  const making = program.language === 'python' ? `${owner}().` : `new ${owner}().`;
  // In Java the line is a method of the class already.
  const code = owner && program.language !== 'java' ? making + line.trim() : line;
  return { entry: { call: { code }, shape: 'rows', boards: [] } };
}

function runWith(
  session: Session,
  orders: Orders,
  functions: string[],
  findsRecursion: boolean,
  allowance: Allowance,
): Promise<Tape> {
  const tree = {
    functions: [...functions],
    findsRecursion,
    mostCalls: LIMITS.calls,
    changers: CHANGERS,
  };
  return session.run({ ...orders, tree }, allowance);
}

function resultOfCalls({ program }: Session, tape: Tape): Result {
  const recording = { ...tape.recording(CLASSIC), files: program.files.map(({ name }) => name) };
  return { verdict: 'not-run', recording, fault: null, remarks: [] };
}
