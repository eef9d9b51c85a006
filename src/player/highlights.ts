import type { RunEvent } from '../search/events.ts';
import { UNITS } from '../sudoku/units.ts';
import { stepsBelow, type Frame } from '../search/frame.ts';
import type { Timeline } from '../search/timeline.ts';

/** A bookmark that a run comes with. */
export interface Highlight {
  step: number;
  caption: string;
  /** In a broken run, the correct solver's step at the same moment. */
  correctStep?: number;
}

export const FIRST_DEAD_END = 'First dead end';

const FIRSTS: [caption: string, test: (event: RunEvent) => boolean][] = [
  ...UNITS.map((unit): (typeof FIRSTS)[number] => [
    `First refusal by a ${unit}`,
    (event) => event.type === 'check' && event.unit === unit && event.conflict !== null,
  ]),
  [FIRST_DEAD_END, (event) => event.type === 'dead-end'],
  ['First undo', (event) => event.type === 'undo'],
];

/** More steps than it takes to fill the largest board, so any first dead end is among them. */
const OPENING_STEPS = 15_000;

export function highlightsOf(timeline: Timeline): Highlight[] {
  const highlights: Highlight[] = [];
  const unseen = new Map(FIRSTS);
  for (const { step, event } of timeline.framesFrom(1)) {
    for (const [caption, test] of unseen) {
      if (event && test(event) && unseen.delete(caption)) highlights.push({ step, caption });
    }
    if (unseen.size === 0 || step === OPENING_STEPS) break;
  }

  const retreat = timeline.end && deepestRetreat(timeline.end);
  const same = highlights.find(({ step }) => step === retreat);
  if (same) same.caption += ', and the deepest retreat';
  else if (retreat) highlights.push({ step: retreat, caption: 'Deepest retreat' });
  return highlights.sort((a, b) => a.step - b.step);
}

/** The undo that reaches furthest back; of several, the one that throws most work away. */
function deepestRetreat({ calls, returned }: Frame): number | null {
  const outermost = returned ?? calls.find((call) => call.guesses.length > 1);
  return outermost?.guesses.toSorted((a, b) => stepsBelow(b) - stepsBelow(a))[0]?.failedAt ?? null;
}
