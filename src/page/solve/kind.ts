import { plainRun, type SearchRun } from '../../player/run.ts';
import { clashingCells } from '../../sudoku/rules.ts';
import { marksOf } from '../board/scene.ts';
import type { Definition } from '../definition.ts';
import { solverSentence } from './sentences.ts';
import { STRATEGY_WORDS } from './strategy-words.ts';

export const SOLVER_KIND = {
  define: ({ puzzle, algorithm }: SearchRun): Definition => ({
    view: 'solve',
    name: algorithm,
    keys: { algorithm },
    tabs: ['code', 'stack', 'tree', 'whole', 'cost', 'strategies'],
    scene: ({ board }) => ({ board, givens: puzzle }),
    marks: (frame, { isPredicting }) => ({
      ...marksOf(frame),
      ...(!frame.event && { clashes: clashingCells(frame.board) }),
      showsOptions: STRATEGY_WORDS[algorithm].usesOptions && !isPredicting,
    }),
    sentence: (frame, { isPredicting }) => solverSentence(puzzle, algorithm, frame, isPredicting),
    fate: 'led nowhere',
    solver: algorithm,
    hasChecksAndCalls: true,
    hasFixedOrder: STRATEGY_WORDS[algorithm].hasFixedOrder,
    withPuzzle: (subject) => plainRun(subject, algorithm),
  }),
};
