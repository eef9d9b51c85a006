import { isSolver, type Algorithm } from '../algorithms/names.ts';
import type { Board } from '../sudoku/board.ts';
import { isValid } from '../sudoku/rules.ts';
import type { DepthRange } from './counted/checkpoints.ts';
import type { Frame } from './frame.ts';
import { CountedTimeline, type CountOptions } from './counted/counted-timeline.ts';
import { RecordedTimeline } from './recorded-timeline.ts';

/** Any step of one run. A run is counted bit by bit, since some never end. */
export interface Timeline {
  /** How many steps have been counted. */
  readonly steps: number;
  /** The last frame, once the count has reached it. */
  readonly end: Frame | null;
  /** Counts a little further: a few milliseconds' worth at most. */
  count(): void;
  /** The frames from a step, or from the last if that comes first. Counts as far as it must. */
  framesFrom(step: number): Generator<Frame, void>;
  /** The frame after the call at this depth returns, or `null` if that is not yet counted. */
  afterCall(frame: Frame, depth: number): Frame | null;
  /** The depths reached in each of so many equal stretches of the counted steps. */
  depths(stretches: number): DepthRange[];
}

export function openTimeline(
  puzzle: Board,
  algorithm: Algorithm,
  options?: CountOptions,
): Timeline {
  return isSolver(algorithm) && isValid(puzzle)
    ? new CountedTimeline(puzzle, algorithm, options)
    : new RecordedTimeline(puzzle, algorithm);
}

export function frameAt(timeline: Timeline, step: number): Frame {
  const [frame] = timeline.framesFrom(step);
  return frame;
}
