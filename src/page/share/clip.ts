import { isSolverRun, type Run } from '../../player/run.ts';
import type { Frame } from '../../search/frame.ts';
import { Narrator, VALIDATING } from '../board/at-speed.ts';
import type { Figure } from '../shell/figure.ts';
import { fateOf } from '../kinds.ts';
import { sceneOf, searchScene } from '../board/scene.ts';
import { sentenceOf } from '../solve/sentences.ts';

/** A clip of so many steps shows each of them whole, at reading speed. */
export const MOST_SLOW_STEPS = 60;
export const MOST_PICTURES = 150;
const [SLOW_MS, FAST_MS, LAST_MS] = [500, 100, 2500];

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
export function filming(run: Run, shots: readonly Shot[]): (frame: Frame, order: number) => Figure {
  const narrator = new Narrator(fateOf(run));
  const pace =
    (shots[shots.length - 1].step - shots[0].step) / ((shots.length - 1) * (FAST_MS / 1000));
  return (frame, order) => {
    if (shots[order].milliseconds !== FAST_MS)
      return { scenes: [sceneOf(run, frame)], sentence: sentenceOf(run, frame) };
    const sentence = isSolverRun(run)
      ? narrator.tell(frame, pace, (order * FAST_MS) / 1000)
      : VALIDATING;
    return { scenes: [searchScene(run, frame, pace)], sentence };
  };
}
