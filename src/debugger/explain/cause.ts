import type { Unit } from '../../search/problem.ts';
import type { DifferingLine } from '../mend/changed-lines.ts';
import type { Recording } from '../record/recording.ts';
import type { LineStep } from '../record/trace.ts';

/** One line of a run, and what is said of it. Code stands between backticks. */
export interface Moment {
  lead: string;
  rest: string;
  /** It is this one of the lines that ran after so many moves, counting from 1. */
  move: number;
  lineStep: number;
  /** The digit that was being decided on. */
  focus?: { cell: number; digit: number };
  /** The cells that the decision read. */
  read: number[];
  /** The row, column or box in which a rule was broken. */
  unit?: { unit: Unit; cell: number };
  /** The cell that it should have noticed, or should not have. */
  noticed?: number;
}

/** The decision that went wrong, and the change that cures it if we found one. */
export interface Cause extends Moment {
  /** Those that the mend changes. With no mend, the line of the decision, which may be a right one. */
  lines: number[];
  mend?: Mend;
}

/** A small change that we ran, and found right. */
export interface Mend {
  /** Whether it only adds lines. The line that is marked is then right, and lacks what goes with it. */
  isAddition: boolean;
  /** Where the user's run and the mended one part: a value that it had, and the value that it needed. */
  parting?: Moment;
  /** A task may withhold it. */
  change?: MendedProgram;
}

export interface MendedProgram {
  file: number;
  /** The whole file, mended. */
  text: string;
  difference: DifferingLine[];
  /** Its run on the same input, and what it returned there if that was true or false. */
  recording: Recording;
  answer?: boolean;
}

export function withoutChange(cause: Cause | null): Cause | null {
  return cause?.mend ? { ...cause, mend: { ...cause.mend, change: undefined } } : cause;
}

/** A moment as it is first stated, with its step itself in the place of its numbers. */
export type Statement = Omit<Moment, 'move' | 'lineStep' | 'read'> & {
  step: LineStep;
  read?: number[];
  /** It is what is seen of a part that has not been written yet. */
  isUnwritten?: boolean;
};
