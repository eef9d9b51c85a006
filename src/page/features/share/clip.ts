import type { Frame } from '../../../search/frame.ts';
import type { Terms } from '../../../search/terms.ts';
import { narration } from '../../board/narration.ts';
import { figureOfStep, type Definition, type Known } from '../../core/definition.ts';
import type { Figure } from '../../core/scene.ts';

/** A clip of so many steps shows each of them whole, at reading speed. */
export const MOST_SLOW_STEPS = 60;
export const MOST_PICTURES = 150;
const SLOW_MS = 500;
const FAST_MS = 100;
const LAST_MS = 2500;

export interface Shot {
  step: number;
  milliseconds: number;
}

export function shotsOf(from: number, to: number): Shot[] {
  const leaps = Math.min(to - from, MOST_PICTURES - 1);
  const milliseconds = to - from <= MOST_SLOW_STEPS ? SLOW_MS : FAST_MS;
  return Array.from({ length: leaps + 1 }, (_, order) => ({
    step: from + Math.round(((to - from) * order) / leaps),
    milliseconds: order === leaps ? LAST_MS : milliseconds,
  }));
}

/** Gives each shot's figure, as the page would at that speed. Call the result with the shots in order. */
export function filming(
  definition: Definition,
  terms: Terms,
  shots: readonly Shot[],
  known: Known = {},
): (frame: Frame, order: number) => Figure {
  const narrate = narration(definition, terms, known);
  const pace =
    (shots[shots.length - 1].step - shots[0].step) / ((shots.length - 1) * (FAST_MS / 1000));
  return (frame, order) =>
    shots[order].milliseconds === FAST_MS
      ? narrate(frame, pace, (order * FAST_MS) / 1000)
      : figureOfStep(definition, frame, known);
}
