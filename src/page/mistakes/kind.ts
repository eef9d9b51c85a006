import { withMistake, type BrokenRun } from '../../player/run.ts';
import { MISTAKES } from '../../search/mistakes.ts';
import { oneOf } from '../address/keys.ts';
import { untidyScene } from '../board/scene.ts';
import type { Kind } from '../definition.ts';
import { SOLVER_KIND } from '../solve/kind.ts';
import { mistakeSentence } from './sentences.ts';
import { MISTAKE_WORDS } from './words.ts';

export const BROKEN_KIND: Kind<BrokenRun> = {
  read: (keys, run) =>
    keys.read('mistake', (text) => withMistake(run, oneOf(MISTAKES)(text))) ?? run,

  define(run) {
    const [{ puzzle, mistake }, correct] = [run, SOLVER_KIND.define(run)];
    return {
      ...correct,
      name: `broken in-order (${MISTAKE_WORDS[mistake].habit})`,
      keys: { mistake },
      scene: (frame) => untidyScene(puzzle, frame),
      sentence: (frame, known) =>
        mistakeSentence(mistake, puzzle, frame, known.isPredicting) ??
        correct.sentence(frame, known),
      fate: 'given up',
      solver: null,
      // A digit that is left behind hides its cell.
      hasFixedOrder: mistake !== 'no-undo',
      withPuzzle: (subject) => withMistake(correct.withPuzzle(subject), mistake),
    };
  },
};
