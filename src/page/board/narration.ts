import type { Frame } from '../../search/frame.ts';
import type { Terms } from '../../search/terms.ts';
import type { Definition, Known } from '../core/definition.ts';
import type { Figure, Scene } from '../core/scene.ts';
import { Narrator, shadesOf, VALIDATING } from './at-speed.ts';

/** The figure for when steps pass too fast to draw any one of them. `pace` is in steps a second. */
export function narration(
  { scene, marks, fate, atSpeed: sentence }: Definition,
  terms: Terms,
  known: Known,
): (frame: Frame, pace: number, time: number, isRewinding?: boolean) => Figure {
  if (sentence)
    return (frame) => ({ scenes: [{ ...scene(frame), ...marks(frame, known) }], sentence });
  const narrator = fate && new Narrator(terms, fate);
  return (frame, pace, time, isRewinding) => ({
    scenes: [atSpeed(scene(frame), frame, pace)],
    sentence: narrator?.tell(frame, pace, time, isRewinding) ?? VALIDATING,
  });
}

function atSpeed(scene: Scene, frame: Frame, pace: number): Scene {
  const shades = shadesOf(frame, pace);
  // A mark on every passing clash would flash.
  const clashes = scene.clashes?.filter((cell) => shades[cell] > 0);
  return { ...scene, clashes, shades, front: frame.calls.at(-1)?.cell };
}
