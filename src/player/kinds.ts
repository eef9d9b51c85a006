// The worker's table: the steps of each kind of run.
import { streamOfMoves } from '../debugger/stream.ts';
import { problemOf } from '../problems/problems.ts';
import type { Stream } from '../search/events.ts';
import { RecordedTimeline, type RecordOptions } from '../search/recorded-timeline.ts';
import type { Timeline } from '../search/timeline.ts';
import { countSudoku, type SudokuCountOptions } from '../sudoku/counted/timeline.ts';
import { HandTimeline, type BadAction, type OpenSearch } from '../sudoku/hand/hand-timeline.ts';
import { isLeftToSolver } from '../sudoku/hand/opening.ts';
import { countedSearch, streamOf } from '../problems/task.ts';
import { isValid } from '../sudoku/rules.ts';
import { CallTimeline } from './call-timeline.ts';
import { deepestRetreat, firstsOf, firstSolution, type Highlight } from './highlights.ts';
import { firstFrameOf } from './identity.ts';
import { MistakeWatcher } from './mistake-watcher.ts';
import type { Recorded } from './recorded.ts';
import { isBroken, isPlainSudoku, plainRun, type Run, type RunOf, type SearchRun } from './run.ts';

export interface OpenOptions extends SudokuCountOptions, RecordOptions {
  openSearch?: OpenSearch;
  /** Those of the run's recording. Without them it has no steps. */
  recorded?: Recorded;
}

export interface OpenedRun {
  timeline: Timeline;
  /** The bookmarks that the run comes with, as far as it has been counted. */
  highlights?(): Highlight[];
  /** In a line of play, once the count has come to it. */
  badAction?(): BadAction | null;
}

type Opener<R extends Run> = (run: R, options: OpenOptions) => OpenedRun;

/** Every move changes the board, so one costs more to replay than the average step. */
const MOVES_SPACING = 1024;

// A correct search can be counted, and so has no limit. All else is recorded.
const KINDS: { [K in Run['kind']]: Opener<RunOf<K>> } = {
  search: openSearchRun,
  hand: openHandRun,
  validator: (run, options) => record(run, streamOf(run), options),
  program: (run, { recorded }) =>
    record(run, recorded ? streamOfMoves(run.puzzle, recorded) : [], { spacing: MOVES_SPACING }),
  recursion: (run, { recorded }) => ({
    timeline: new CallTimeline(firstFrameOf(run), recorded?.depths),
  }),
};

export function openSteps(run: Run, options: OpenOptions = {}): OpenedRun {
  const open = KINDS[run.kind] as Opener<Run>;
  return open(run, options);
}

function openHandRun(run: RunOf<'hand'>, options: OpenOptions): OpenedRun {
  const start = firstFrameOf(run);
  if (!isValid(start.board))
    return openSearchRun(plainRun({ puzzle: start.board }, run.algorithm), options);
  const timeline = new HandTimeline(start, run.actions, searchOpener(options));
  const opened = isLeftToSolver(run) ? withFirsts(timeline) : { timeline };
  return { ...opened, badAction: () => timeline.badAction };
}

function openSearchRun(run: SearchRun, options: OpenOptions): OpenedRun {
  if (isBroken(run)) {
    const watcher = new MistakeWatcher(run);
    const opened = record(run, streamOf(run), { ...options, watch: watcher.see });
    return { ...opened, highlights: () => watcher.highlights };
  }
  if (problemOf(run).findClash?.(run.puzzle)) return record(run, streamOf(run), options);
  if (isPlainSudoku(run)) return withFirsts(searchOpener(options)(run.puzzle, run.algorithm));
  return withFirsts(countedSearch(run, options));
}

function record(run: Run, stream: Stream, options: RecordOptions): OpenedRun {
  return { timeline: new RecordedTimeline(firstFrameOf(run), stream, options) };
}

function withFirsts(timeline: Timeline): OpenedRun {
  let firsts: Highlight[] | undefined;
  const highlights = (): Highlight[] =>
    [
      ...(firsts ??= firstsOf(timeline)),
      ...firstSolution(timeline),
      ...deepestRetreat(timeline.end),
    ].sort((a, b) => a.step - b.step);
  return { timeline, highlights };
}

function searchOpener(options: OpenOptions): OpenSearch {
  return options.openSearch ?? ((board, solver) => countSudoku(board, solver, options));
}
