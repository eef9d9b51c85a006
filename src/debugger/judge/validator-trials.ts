// The quick trials on which edits of a faulty validator are tried.
import type { Board } from '../../sudoku/board.ts';
import { count } from '../../sudoku/lists.ts';
import { isValid } from '../../sudoku/rules.ts';
import { smallestFailing, type Trial, type TrialsFor } from '../mend/trial.ts';
import { truthOf } from '../record/texts.ts';
import type { Way } from './ways.ts';

const STEPS_PER_BOARD = 10_000;

export function validatorTrials(way: Way, boards: Board[]): TrialsFor {
  function on(some: Board[]): Trial {
    const truths = some.map(isValid);
    return {
      orders: way.orders(some),
      steps: STEPS_PER_BOARD * some.length,
      mark: ({ answers }) =>
        count(answers, (answer) => truthOf(answer.returned) === truths[answers.indexOf(answer)]) /
        some.length,
    };
  }
  const every = (gap: number): Board[] => boards.filter((_, at) => at % gap === 0);
  const rest = [[...every(200), ...boards.slice(-4)], every(13), boards].map(on);
  return async (passes) => [on(await smallestFailing(boards, (some) => passes(on(some)))), ...rest];
}
