import { streamOfMoves, type RecordedMoves } from '../debugger/stream.ts';
import { isSolverRun, movesOf, startingBoard, streamOf, type Run } from './run.ts';
import { toLine } from '../sudoku/board.ts';
import { isValid } from '../sudoku/rules.ts';
import { CountedTimeline, type CountOptions } from '../sudoku/counted/counted-timeline.ts';
import { HandTimeline, type OpenSearch } from '../sudoku/hand/hand-timeline.ts';
import { RecordedTimeline, type RecordOptions } from '../search/recorded-timeline.ts';
import type { Timeline } from '../search/timeline.ts';

export interface OpenOptions extends CountOptions, RecordOptions {
  openSearch?: OpenSearch;
  /** Those of the run's recording. Without them it has no steps. */
  recorded?: RecordedMoves;
}

/** Every move changes the board, so one costs more to replay than the average step. */
const MOVES_SPACING = 1024;

/** A correct solver's search can be counted, and so has no limit. All else is recorded. */
export function openTimeline(run: Run, options: OpenOptions = {}): Timeline {
  const board = startingBoard(run);
  if (run.recording)
    return new RecordedTimeline(
      board,
      options.recorded ? streamOfMoves(board, options.recorded) : [],
      { spacing: MOVES_SPACING },
    );
  if (!isSolverRun(run) || run.mistake || !isValid(board))
    return new RecordedTimeline(board, streamOf(run), options);
  const { openSearch = (board, solver) => new CountedTimeline(board, solver, options) } = options;
  const moves = movesOf(run);
  return moves ? new HandTimeline(run, moves, openSearch) : openSearch(board, run.algorithm);
}

/** Each move by hand makes a new run. This lets it share the searches of any run that is still open. */
export function sharedSearches(): OpenSearch {
  const searches = new Map<string, WeakRef<Timeline>>();
  return (board, solver) => {
    const key = `${toLine(board)} ${solver}`;
    const search = searches.get(key)?.deref() ?? new CountedTimeline(board, solver);
    searches.set(key, new WeakRef(search));
    return search;
  };
}
