import { plainRun, type ValidatorRun } from '../../../player/run.ts';
import { totalChecks } from '../../../search/frame.ts';
import { counted } from '../../../search/words.ts';
import { marksOf } from '../../board/marks.ts';
import type { Definition } from '../../core/definition.ts';
import { VALIDATOR_WORDS, validatorSentence } from './sentences.ts';

export function defineValidator(run: ValidatorRun): Definition {
  const { puzzle, algorithm } = run;
  return {
    view: 'validate',
    name: algorithm,
    keys: { algorithm },
    tabs: ['structure', 'code'],
    opensOnFirstTab: true,
    tabNames: ({ event }) => ({
      structure: event?.type === 'valid' ? 'Result' : VALIDATOR_WORDS[algorithm].structure,
    }),
    scene: ({ board }) => ({ board, givens: puzzle }),
    marks: (frame) => marksOf(run, frame),
    sentence: (frame) => validatorSentence(algorithm, frame),
    tally: ({ totals }) => counted(totalChecks(totals), 'check'),
    fate: null,
    solver: 'in-order',
    withPuzzle: (subject) => plainRun(subject, algorithm),
  };
}
