// The user's run and the mended one, as they are walked side by side.
import type { LineStep } from '../record/trace.ts';
import type { Seen } from './seen.ts';

/** One of the two runs, from one move to the next. */
export interface Side {
  seen: Seen;
  steps: LineStep[];
}

export interface Comparison {
  own: Side;
  mended: Side;
  /** A line of the mended program as the user's numbers it, or `null` for a new one. */
  ownLine(line: number): number | null;
  /** The text of the test that begins on one of the user's lines, and the lines that it guards. */
  testOn(line: number): { code: string; guards: [first: number, last: number] } | undefined;
}

export interface Turn {
  step: LineStep;
  next?: LineStep;
}

/** The same line in both runs. */
export interface Pair {
  comparison: Comparison;
  own: Turn;
  mended: Turn;
  /** What only the mended program runs before its next line. */
  added: LineStep[];
  /** Whether both go on to the same line. */
  isInStep: boolean;
}
