import { correctRun, type RecordedRun } from '../../player/run.ts';
import { EMPTY } from '../../search/problem.ts';
import { toLine } from '../../sudoku/board.ts';
import type { Kind } from '../definition.ts';
import { SOLVER_KIND } from '../solve/kind.ts';

export const RECORDED_KIND: Kind<RecordedRun> = {
  define(run) {
    const { puzzle, problem, findsAll } = run;
    const hasGivens = puzzle.some((digit) => digit !== EMPTY);
    return {
      ...SOLVER_KIND.define(run),
      name: findsAll ? 'in-order, all solutions' : 'in-order',
      keys: {
        ...(problem && {
          puzzle: undefined,
          algorithm: undefined,
          problem,
          size: String(puzzle.length),
          start: hasGivens ? toLine(puzzle) : undefined,
        }),
        all: findsAll ? 'on' : undefined,
      },
      tabs: ['code', 'stack', 'tree', 'whole', 'cost', 'template'],
      solver: null,
      fromBoard: (board) => correctRun({ puzzle: board, problem }),
    };
  },
};
