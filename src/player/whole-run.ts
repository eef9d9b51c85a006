// The pace of a run that plays by itself: slow through its first dead end, and then ever faster.
import { READING_SPEED } from './clock.ts';
import type { Pace } from './player.svelte.ts';
import type { Progress } from './worker/hosted-run.ts';

/** The first steps show each check. */
const FIRST_STEPS = 5;
const FIRST_SPEED = 2;
/** All the guesses that lead to the dead end take this long, unless they are very few. */
const GUESSING_SECONDS = 4;
const LEAST_GUESSING_SPEED = 1.25;
/** The dead end and its undo each stay for two seconds. */
const HOLDING_SPEED = 0.5;
/** These show how the search goes on from there. */
const STEPS_AFTER = 6;
const SPEED_AFTER = 1.5;
/** A run with no dead end starts slowly for this long. */
const PLAIN_STEPS = 30;
/** For all the rest. */
const HURRIED_SECONDS = 22;

export function wholeRunPace(
  step: number,
  { steps, highlights }: Pick<Progress, 'steps' | 'highlights'>,
): Pace {
  const deadEnd = highlights.find(({ kind }) => kind === 'dead-end');
  if (!deadEnd?.call)
    return step < PLAIN_STEPS ? { speed: FIRST_SPEED } : hurried(step, PLAIN_STEPS, steps);

  const { beganAt, guessesBefore } = deadEnd.call;
  const undo = deadEnd.step + 1;
  if (step > undo + STEPS_AFTER) return hurried(step, undo + STEPS_AFTER, steps);
  if (step > undo) return { speed: SPEED_AFTER };
  if (step >= deadEnd.step) return { speed: HOLDING_SPEED };
  if (step === deadEnd.step - 1 || step < FIRST_STEPS) return { speed: FIRST_SPEED };
  if (step >= beganAt - 1) return { speed: READING_SPEED, stride: 'digit' };
  const speed = Math.max(LEAST_GUESSING_SPEED, guessesBefore / GUESSING_SECONDS);
  return { speed, stride: 'placement' };
}

/** The steps covered grow as a power of the time: a higher one for a longer run, so that it starts gently. */
function hurried(step: number, from: number, to: number): Pace {
  const rest = Math.max(1, to - from);
  const power = Math.max(1.5, Math.log10(rest) * 0.7);
  const share = (step - from) / rest;
  const speed = ((power * rest) / HURRIED_SECONDS) * share ** (1 - 1 / power);
  return { speed: Math.max(READING_SPEED, speed) };
}
