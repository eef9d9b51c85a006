import { plainRun, type SolvingRun } from '../../../player/run.ts';
import { problemOf } from '../../../problems/problems.ts';
import { marksOf } from '../../board/marks.ts';
import { guessTally, type Definition } from '../../core/definition.ts';
import { solverSentence } from './sentences.ts';
import { STRATEGY_WORDS } from './strategy-words.ts';

export function defineSearch(run: SolvingRun): Definition {
  return {
    view: 'solve',
    name: run.algorithm,
    keys: { algorithm: run.algorithm },
    tabs: ['code', 'stack', 'tree', 'whole', 'cost', 'strategies'],
    scene: ({ board }) => ({ board, givens: run.puzzle }),
    marks: (frame, { hidesFuture }) => ({
      ...marksOf(run, frame),
      ...(!frame.event && { clashes: problemOf(run).clashingCells(frame.board) }),
      showsOptions: STRATEGY_WORDS[run.algorithm].usesOptions && !hidesFuture,
    }),
    sentence: (frame, { hidesFuture }) => solverSentence(run, frame, hidesFuture),
    tally: guessTally,
    fate: 'led nowhere',
    solver: run.algorithm,
    hasChecksAndCalls: true,
    hasFixedOrder: STRATEGY_WORDS[run.algorithm].hasFixedOrder,
    withPuzzle: (subject) => plainRun(subject, run.algorithm),
  };
}
