import type { Call, Guess } from './frame.ts';
import type { Timeline } from './timeline.ts';

/** Every call of a run as it was last seen, by `callKey`. */
export type AllCalls = ReadonlyMap<string, Call>;

/** No screen has room for the tree of a longer run. */
const MOST_STEPS = 600;

/** A call is known by its depth and the guess that led to it. The first call has none. */
export function callKey(depth: number, guess?: Guess): string {
  return `${depth} ${guess?.placedAt}`;
}

/** `undefined` unless the run is short, and counted to its end. */
export function allCallsOf(timeline: Timeline): AllCalls | undefined {
  if (!timeline.end || timeline.steps > MOST_STEPS) return undefined;
  const all = new Map<string, Call>();
  for (const { calls, returned } of timeline.framesFrom(0)) {
    for (const [depth, call] of [...calls, ...(returned ? [returned] : [])].entries()) {
      all.set(callKey(depth, calls[depth - 1]?.guesses.at(-1)), call);
    }
  }
  return all;
}
