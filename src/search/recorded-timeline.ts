import { isStep, outcomeOf, type CallMark, type RunEvent, type Stream } from './events.ts';
import type { Board } from '../sudoku/board.ts';
import {
  belongsIn,
  branchesEndedAt,
  standingBranches,
  type Branch,
  type BranchQuery,
} from './branches.ts';
import { spreadEvenly, type DepthRange } from './depths.ts';
import { EventLog } from './event-log.ts';
import { depthOf, firstFrame, framesAfter, nextFrame, type Frame } from './frame.ts';
import { MOST_RECORDED_STEPS, type Timeline } from './timeline.ts';

export interface RecordOptions {
  mostSteps?: number;
  /** The most steps between two frames that are kept. */
  spacing?: number;
  /** Sees each frame once, as it is recorded. */
  onFrame?: (frame: Frame) => void;
}

/** Some consecutive steps: enough to replay them, and enough to pass over them without. */
interface Block extends DepthRange {
  /** The frame before its first step, and where in the log that step begins. */
  readonly start: Frame;
  readonly offset: number;
  /** Its last step. */
  step: number;
  fewestCalls: number;
  /** The guesses from before it that fail in it. */
  readonly failed: Branch[];
}

/** Any stream of events, kept in a log with a frame every few thousand steps. */
export class RecordedTimeline implements Timeline {
  end: Frame | null = null;
  private readonly stream: Iterator<RunEvent | CallMark>;
  private readonly log = new EventLog();
  private readonly blocks: Block[] = [];
  private readonly options: RecordOptions & { mostSteps: number; spacing: number };
  private latest: Frame;

  constructor(board: Board, stream: Stream, options: RecordOptions = {}) {
    this.stream = stream[Symbol.iterator]();
    this.options = { mostSteps: MOST_RECORDED_STEPS, spacing: 4096, ...options };
    this.latest = firstFrame(board);
  }

  get steps(): number {
    return this.latest.step;
  }

  /** Records one block. They start short, so that a short run has a depth chart. */
  count(): void {
    if (this.end) return;
    const { latest: start, log, options } = this;
    const [offset, depth] = [log.length, depthOf(start)];
    const length = Math.min(options.spacing, Math.floor(start.step / 256) + 1);
    const block: Block = {
      start,
      offset,
      step: start.step,
      shallowest: depth,
      deepest: depth,
      fewestCalls: Infinity,
      failed: [],
    };
    this.blocks.push(block);
    while (!this.end && block.step < start.step + length) this.recordStep(block);
  }

  *framesFrom(step: number): Generator<Frame, void> {
    while (!this.end && this.steps < Math.max(1, step)) this.count();
    const first = Math.min(step, this.steps);
    const block = this.blocks.find(({ step }) => step >= first)!;
    if (first === 0) yield block.start;
    for (const frame of this.replay(block)) if (frame.step >= first) yield frame;
  }

  afterCall({ step }: Frame, depth: number): Frame | null {
    for (const block of this.blocks) {
      if (block.step <= step || block.fewestCalls > depth) continue;
      for (const frame of this.framesOf(block))
        if (frame.step > step && frame.returned && frame.calls.length === depth) return frame;
    }
    return this.end;
  }

  depths(stretches: number): DepthRange[] {
    return spreadEvenly(this.blocks, stretches);
  }

  branches(query: BranchQuery): Branch[] {
    const failed = this.blocks.flatMap((block) => {
      const [first, last] = [block.start.step, block.step];
      const hidesSome = last >= query.from && first < query.to && last - first > query.detail;
      if (!hidesSome) return block.failed;
      const frames = [block.start, ...this.framesOf(block)];
      return frames.slice(1).flatMap((frame, before) => branchesEndedAt(frame, frames[before]));
    });
    const all = [...failed, ...standingBranches(this.latest)];
    return all.filter((branch) => belongsIn(query, branch));
  }

  private recordStep(block: Block): void {
    let frame = this.latest;
    for (let hasStepped = false; !hasStepped;) {
      const { done, value: item } = this.stream.next();
      if (done) return void (this.end = this.latest);
      this.log.push(item);
      frame = nextFrame(frame, item);
      hasStepped = isStep(item);
    }

    for (const ended of branchesEndedAt(frame, this.latest))
      if (ended.placedAt <= block.start.step) block.failed.push(ended);
    block.step = frame.step;
    block.shallowest = Math.min(block.shallowest, depthOf(frame));
    block.deepest = Math.max(block.deepest, depthOf(frame));
    block.fewestCalls = Math.min(block.fewestCalls, frame.calls.length);
    this.latest = frame;
    this.options.onFrame?.(frame);
    if (outcomeOf(frame.event) || frame.step === this.options.mostSteps) this.end = frame;
  }

  private *framesOf(block: Block): Generator<Frame, void> {
    for (const frame of this.replay(block)) {
      yield frame;
      if (frame.step >= block.step) return;
    }
  }

  /** The frames from a block's first step to the end of the run. */
  private replay({ start, offset }: Block): Generator<Frame, void> {
    return framesAfter(start, this.itemsFrom(offset));
  }

  private *itemsFrom(index: number): Stream {
    for (; ; index++) {
      while (!this.end && index >= this.log.length) this.count();
      if (index >= this.log.length) return;
      yield this.log.at(index);
    }
  }
}
