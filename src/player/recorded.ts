import type { Recording } from '../debugger/record/recording.ts';
import type { RecordedMoves } from '../debugger/stream.ts';

/** As much of a recording as the worker needs for its steps. */
export interface Recorded extends RecordedMoves {
  /** In a tree of calls, the depth of each step. */
  depths?: Int32Array;
}

export function recordedOf({ moves: { cell, digit }, tree }: Recording): Recorded {
  return { cell, digit, depths: tree?.steps.call.map((call) => tree.calls.depth[call]) };
}
