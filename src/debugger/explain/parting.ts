// Walks the user's run and the mended one side by side, to the line at which they part.
import { stackOf, type LineStep } from '../record/trace.ts';
import type { Statement } from './cause.ts';
import type { Comparison, Pair, Side } from './comparison.ts';
import { DIFFERENCES } from './differences.ts';

/** A call that goes differently but ends the same is passed over, unless nothing else differs. */
export function partingOf(comparison: Comparison): Statement | null {
  const { own, mended } = comparison;
  let harmless: Statement | null = null;
  let at = 0;
  let other = pastNewLines(comparison, 0);
  while (at < own.steps.length && other < mended.steps.length) {
    const pair = pairAt(comparison, at, other);
    const difference = differenceIn(pair);
    const ends = difference && endsOfSameCall(comparison, at, other);
    if (difference && !ends) return difference;
    if (!difference && !pair.isInStep) break;
    harmless ??= difference;
    at = ends ? ends.own : at + 1;
    other = ends ? ends.mended : pastNewLines(comparison, other + 1);
  }
  return harmless;
}

function differenceIn(pair: Pair): Statement | null {
  for (const difference of DIFFERENCES) {
    const statement = difference(pair);
    if (statement) return statement;
  }
  return null;
}

function pairAt(comparison: Comparison, at: number, other: number): Pair {
  const { own, mended, ownLine } = comparison;
  const after = pastNewLines(comparison, other + 1);
  const next = own.steps.at(at + 1);
  const mendedNext = mended.steps.at(after);
  return {
    comparison,
    own: { step: own.steps[at], next },
    mended: { step: mended.steps[other], next: mendedNext },
    added: mended.steps.slice(other + 1, after),
    isInStep:
      next?.line === (mendedNext && ownLine(mendedNext.line)) &&
      (next?.back === undefined) === (mendedNext?.back === undefined),
  };
}

/** With the calls that those lines make. */
function pastNewLines({ mended: { seen, steps }, ownLine }: Comparison, from: number): number {
  const first = steps.at(from);
  if (!first || ownLine(first.line) !== null) return from;
  const isNew = ({ line, call }: LineStep): boolean =>
    call === first.call ? ownLine(line) === null : stackOf(seen.calls, call).includes(first.call);
  const length = steps.slice(from).findIndex((step) => !isNew(step));
  return length < 0 ? steps.length : from + length;
}

/** Where each run goes on after the call that it is in, if that returns the same and leaves the same. */
function endsOfSameCall(
  comparison: Comparison,
  at: number,
  other: number,
): { own: number; mended: number } | null {
  const endOf = ({ steps }: Side, from: number): number =>
    steps.findIndex(({ back }, order) => order > from && back === steps[from].call);
  const { own, mended } = comparison;
  const ends = { own: endOf(own, at), mended: endOf(mended, other) };
  if (ends.own < 0 || ends.mended < 0) return null;
  const outcomeOf = ({ seen, steps }: Side, end: number): string =>
    JSON.stringify([seen.calls[steps[end].back!].returned, steps[end + 1]?.values]);
  return outcomeOf(own, ends.own) === outcomeOf(mended, ends.mended) ? ends : null;
}
