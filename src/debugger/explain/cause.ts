import type { Unit } from '../../search/problem.ts';
import type { LineStep } from '../record/trace.ts';

/** The decision that went wrong, and where in the code to look. */
export interface Cause {
  /** One to three, the likeliest first. */
  lines: number[];
  lead: string;
  rest: string;
  /** The decision is this one of the lines that ran after so many moves, counting from 1. */
  move: number;
  lineStep: number;
  /** The digit that was being decided on. */
  focus?: { cell: number; digit: number };
  /** The cells that the decision read. */
  read: number[];
  /** Those that it should have read. */
  unit?: { unit: Unit; cell: number };
  /** The cell that it should have noticed, or should not have. */
  noticed?: number;
}

/** As a rule gives it. The lines may repeat, and any that is not known is left out later. */
export type Suspicion = Omit<Cause, 'lines' | 'move' | 'lineStep' | 'read'> & {
  lines: (number | undefined)[];
  step: LineStep;
  read?: number[];
};

/** What the code did, for a rule that says itself what was wrong with that. */
export type Account = Omit<Suspicion, 'lead'>;
