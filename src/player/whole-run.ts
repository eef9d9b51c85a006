import { READING_SPEED } from './clock.ts';
import type { Progress } from './worker/hosted-run.ts';

const SECONDS = 40;
/** The steps that are shown at reading speed. They end just after the first undo. */
const SLOW_STEPS = 62;
const AFTER_DEAD_END = 3;
/** For any steps before those. */
const LEAD_IN_SECONDS = 3;

/** The speed of “Watch the whole run” at a step: slow through the first dead end, then ever faster. */
export function wholeRunTempo(
  step: number,
  { steps, highlights }: Pick<Progress, 'steps' | 'highlights'>,
): number {
  if (steps <= READING_SPEED * SECONDS) return Math.max(1, steps / SECONDS);
  const deadEnd = highlights.find(({ kind }) => kind === 'dead-end');
  const slowTo = deadEnd ? deadEnd.step + AFTER_DEAD_END : SLOW_STEPS / 2;
  const slowFrom = Math.max(0, slowTo - SLOW_STEPS);
  const leadInSpeed = Math.max(READING_SPEED, slowFrom / LEAD_IN_SECONDS);
  if (step < slowFrom) return leadInSpeed;
  if (step <= slowTo) return READING_SPEED;

  const secondsLeft = SECONDS - slowFrom / leadInSpeed - (slowTo - slowFrom) / READING_SPEED;
  // The steps covered grow as a power of the time: a higher one for a longer run, so that it starts gently.
  const rest = steps - slowTo;
  const power = Math.max(1.5, Math.log10(rest) * 0.7);
  const share = (step - slowTo) / rest;
  return Math.max(READING_SPEED, ((power * rest) / secondsLeft) * share ** (1 - 1 / power));
}
