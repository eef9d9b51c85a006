import { MeteredMasks } from '../algorithms/metered-masks.ts';
import type { Algorithm } from '../algorithms/names.ts';
import type { Board } from '../sudoku/board.ts';
import { highlightsOf, type Highlight } from '../teaching/highlights.ts';
import { questionAt } from '../teaching/questions.ts';
import type { DepthRange } from '../timeline/depths.ts';
import type { Frame } from '../timeline/frame.ts';
import { land, nextWhere, type Direction, type Move } from '../timeline/moves.ts';
import { openTimeline } from '../timeline/open.ts';
import { frameAt, type Timeline } from '../timeline/timeline.ts';

/** A run on the side, such as one lane of the race, gets less memory and meters its choices. */
export type Role = 'main' | 'side';

export interface Progress {
  steps: number;
  /** The last frame counted: the run's last if `isFinished`. */
  latest: Frame;
  isFinished: boolean;
  /** The checks that choosing cells has cost. Metered in a side run only. */
  choosingChecks: number;
  depths: DepthRange[];
}

const SLICE_MS = 4;
const FIRST_SLICE_MS = 40;
const SIDE_BYTES = 5_000_000;
const CHART_STRETCHES = 400;

const open = new Map<number, { timeline: Timeline; meter?: MeteredMasks }>();
const timelineOf = (id: number): Timeline => open.get(id)!.timeline;

/** The worker's runs, by id. No call takes long, so the page can mix counting with seeking. */
export const timelines = {
  open(id: number, puzzle: Board, algorithm: Algorithm, role: Role): void {
    const meter = role === 'side' ? new MeteredMasks(puzzle) : undefined;
    const options = meter && { masks: meter, mostBytes: SIDE_BYTES };
    open.set(id, { timeline: openTimeline({ puzzle, algorithm }, options), meter });
    // Most runs are short, and then the first report is the last.
    timelines.count(id, FIRST_SLICE_MS);
  },

  close(id: number): void {
    open.delete(id);
  },

  /** Counts for one slice of time, and says whether there is more to count. */
  count(id: number, milliseconds: number = SLICE_MS): boolean {
    const timeline = timelineOf(id);
    const deadline = performance.now() + milliseconds;
    while (!timeline.end && performance.now() < deadline) timeline.count();
    return !timeline.end;
  },

  progress(id: number): Progress {
    const { timeline, meter } = open.get(id)!;
    return {
      steps: timeline.steps,
      latest: timeline.end ?? frameAt(timeline, timeline.steps),
      isFinished: timeline.end !== null,
      choosingChecks: meter?.checks ?? 0,
      depths: meter ? [] : timeline.depths(CHART_STRETCHES),
    };
  },

  /** `null` if the step is not yet counted. */
  frameAt(id: number, step: number): Frame | null {
    const timeline = timelineOf(id);
    return timeline.end || step <= timeline.steps ? frameAt(timeline, step) : null;
  },

  land(id: number, from: number, move: Move, direction: Direction): Frame | null {
    const timeline = timelineOf(id);
    return timeline.end || from <= timeline.steps ? land(timeline, from, move, direction) : null;
  },

  /** The first frame from this step on that has a question, or else the last. */
  nextQuestion(id: number, from: number): Frame {
    return nextWhere(timelineOf(id), from - 1, (frame) => questionAt(frame) !== null);
  },

  framesFrom(id: number, step: number, most: number): Frame[] {
    const frames: Frame[] = [];
    for (const frame of timelineOf(id).framesFrom(step)) if (frames.push(frame) === most) break;
    return frames;
  },

  highlights(id: number): Highlight[] {
    return highlightsOf(timelineOf(id));
  },
};
