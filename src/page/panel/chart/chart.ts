import { movesOf, type SolverRun } from '../../../player/run.ts';
import { cellsWhere, EMPTY, sizeOf } from '../../../sudoku/board.ts';
import { fateOf } from '../../kinds.ts';
import { STRATEGY_WORDS } from '../../solve/strategy-words.ts';
import type { Bar, Span } from './whole-search.ts';
import { ChartLayout, type ChartSize } from './chart-layout.ts';
import type { Chart } from './paint-chart.ts';

/** A row for each empty cell, which is as deep as the search can go. */
export function chartOf(run: SolverRun, size: ChartSize, span: Span, bars: readonly Bar[]): Chart {
  const empty = cellsWhere(run.puzzle, (digit) => digit === EMPTY);
  // A user's program may also write over the givens.
  const rows = bars.reduce(
    (rows, { depth }) => Math.max(rows, depth + 1),
    Math.max(1, empty.length),
  );
  // The user may take any cell, and a digit that is left behind hides its cell.
  const hasFixedOrder =
    STRATEGY_WORDS[run.algorithm].hasFixedOrder &&
    !movesOf(run) &&
    !run.recording &&
    run.mistake !== 'no-undo';
  return {
    layout: new ChartLayout(size, span, rows, bars),
    size: sizeOf(run.puzzle),
    fate: fateOf(run),
    cells: hasFixedOrder && empty.length > 0 ? empty : null,
  };
}
