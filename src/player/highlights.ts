import { isDeadEnd, stepsBelow, type Frame } from '../search/frame.ts';
import type { Unit } from '../search/problem.ts';
import type { Timeline } from '../search/timeline.ts';

/** A bookmark that a run comes with. */
export interface Highlight {
  step: number;
  kind: 'refusal' | 'dead-end' | 'undo' | 'retreat' | 'solution' | 'difference' | 'wrong-guess';
  /** The check that made a refusal. */
  unit?: Unit;
  /** The call that is a dead end. */
  call?: { beganAt: number; guessesBefore: number };
  /** In a broken run, the correct solver's step at the same moment. */
  correctStep?: number;
}

/** More steps than it takes to fill the largest board, so any first dead end is among them. */
const OPENING_STEPS = 15_000;

/** The first refusal by each check, the first dead end and the first undo. */
export function firstsOf(timeline: Timeline): Highlight[] {
  const firsts = new Map<string, Highlight>();
  for (const frame of timeline.framesFrom(1)) {
    const { step, event, totals, calls } = frame;
    if (event?.type === 'check' && event.conflict !== null && !firsts.has(event.unit))
      firsts.set(event.unit, { step, kind: 'refusal', unit: event.unit });
    if (isDeadEnd(frame) && !firsts.has('dead-end')) {
      const call = { beganAt: calls.at(-1)!.beganAt, guessesBefore: totals.placements };
      firsts.set('dead-end', { step, kind: 'dead-end', call });
    }
    if (event?.type === 'undo' && !firsts.has('undo')) firsts.set('undo', { step, kind: 'undo' });
    if (firsts.size === Object.keys(totals.checks).length + 2 || step === OPENING_STEPS) break;
  }
  return [...firsts.values()];
}

export function firstSolution(timeline: Timeline): Highlight[] {
  const first = timeline.solution?.(1);
  return first ? [{ step: first.step, kind: 'solution' }] : [];
}

/** The undo that reaches furthest back; of several, the one that throws most work away. */
export function deepestRetreat(last: Frame | null): Highlight[] {
  if (last?.found) return [];
  const outermost = last?.returned ?? last?.calls.find((call) => call.guesses.length > 1);
  const step = outermost?.guesses.toSorted((a, b) => stepsBelow(b) - stepsBelow(a))[0]?.failedAt;
  return step ? [{ step, kind: 'retreat' }] : [];
}
