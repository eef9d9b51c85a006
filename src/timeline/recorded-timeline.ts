import type { Algorithm } from '../algorithms/names.ts';
import { events } from '../algorithms/run.ts';
import type { Board } from '../sudoku/board.ts';
import type { DepthRange } from './counted/checkpoints.ts';
import { firstFrame, nextFrame, type Frame } from './frame.ts';
import type { Timeline } from './timeline.ts';

/** A run with no search in it is about a thousand steps at most, so it is kept whole. */
export class RecordedTimeline implements Timeline {
  readonly steps: number;
  readonly end: Frame;
  private readonly frames: Frame[];

  constructor(puzzle: Board, algorithm: Algorithm) {
    let frame = firstFrame(puzzle);
    this.frames = [frame];
    for (const event of events(puzzle, algorithm)) {
      frame = nextFrame(frame, event);
      this.frames.push(frame);
    }
    this.end = frame;
    this.steps = frame.step;
  }

  count(): void {}

  *framesFrom(step: number): Generator<Frame, void> {
    yield* this.frames.slice(Math.min(step, this.steps));
  }

  afterCall(): Frame {
    return this.end;
  }

  depths(): DepthRange[] {
    return [];
  }
}
