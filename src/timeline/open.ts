import { isSolverRun, startingBoard, streamOf, type Run } from '../algorithms/run.ts';
import { isValid } from '../sudoku/rules.ts';
import { CountedTimeline, type CountOptions } from './counted/counted-timeline.ts';
import { RecordedTimeline, type RecordOptions } from './recorded-timeline.ts';
import type { Timeline } from './timeline.ts';

/** A correct solver's search can be counted, and so has no limit. All else is recorded. */
export function openTimeline(run: Run, options?: CountOptions & RecordOptions): Timeline {
  const board = startingBoard(run);
  return isSolverRun(run) && !run.mistake && isValid(board)
    ? new CountedTimeline(board, run.algorithm, options)
    : new RecordedTimeline(board, streamOf(run), options);
}
