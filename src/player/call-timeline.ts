import { range } from 'd3';
import type { Branch } from '../search/branches.ts';
import type { DepthRange } from '../search/depths.ts';
import type { Frame } from '../search/frame.ts';
import type { Timeline } from '../search/timeline.ts';

declare module '../search/events.ts' {
  interface OtherEvents {
    recursion: { type: 'recursion' };
  }
}

/**
 * The steps of any recursion, and one more that ends the run. Its recording already answers for
 * every step, so a frame needs no more than its number.
 */
export class CallTimeline implements Timeline {
  readonly steps: number;
  readonly end: Frame;
  private readonly first: Frame;
  private readonly depthAt: Int32Array;

  /** `depthAt` has the depth of each step's call. With no recording, there are no steps. */
  constructor(first: Frame, depthAt?: Int32Array) {
    this.first = first;
    this.depthAt = depthAt ?? new Int32Array();
    this.steps = depthAt ? depthAt.length + 1 : 0;
    this.end = this.frameAt(this.steps);
  }

  count(): void {
    // All its steps are known from the start.
  }

  *framesFrom(from: number): Generator<Frame, void> {
    for (let step = Math.min(from, this.steps); step <= this.steps; step++)
      yield this.frameAt(step);
  }

  afterCall(): Frame {
    return this.end;
  }

  depths(stretches: number): DepthRange[] {
    const { depthAt } = this;
    const length = depthAt.length / stretches;
    return range(length > 0 ? stretches : 0).map((stretch) => {
      const depths = depthAt.subarray(stretch * length, Math.ceil((stretch + 1) * length));
      return {
        shallowest: depths.reduce((a, b) => Math.min(a, b)),
        deepest: depths.reduce((a, b) => Math.max(a, b)) + 1,
      };
    });
  }

  guessesByDepth(): number[] {
    return [];
  }

  branches(): Branch[] {
    return [];
  }

  private frameAt(step: number): Frame {
    return step === 0 ? this.first : { ...this.first, step, event: { type: 'recursion' } };
  }
}
