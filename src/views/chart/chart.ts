import { startingBoard, type SolverRun } from '../../algorithms/run.ts';
import { cellsWhere, EMPTY, sizeOf } from '../../sudoku/board.ts';
import { STRATEGY_WORDS } from '../../teaching/strategies.ts';
import type { Bar, Span } from '../../teaching/whole-search.ts';
import { ChartLayout, type ChartSize } from './chart-layout.ts';
import type { Chart } from './paint-chart.ts';

/** A row for each empty cell, which is as deep as the search can go. */
export function chartOf(run: SolverRun, size: ChartSize, span: Span, bars: readonly Bar[]): Chart {
  const empty = cellsWhere(startingBoard(run), (digit) => digit === EMPTY);
  return {
    layout: new ChartLayout(size, span, Math.max(1, empty.length), bars),
    size: sizeOf(run.puzzle),
    cells: STRATEGY_WORDS[run.algorithm].hasFixedOrder && empty.length > 0 ? empty : null,
  };
}
