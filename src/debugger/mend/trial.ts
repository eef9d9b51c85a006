// What the experiment knows of a task: some quick runs, and how to mark each.
import type { Orders } from '../judge/orders.ts';
import type { Tape } from '../record/tape.ts';

export const PASSED = 1;

export interface Trial {
  orders: Orders;
  /** How many turns of a loop and calls a right program needs at most. */
  steps: number;
  /** `PASSED`, or less for an answer that is further from right. */
  mark(tape: Tape): number;
  /** What takes the run's items, if a plain tape will not do. */
  newTape?(): Tape;
}

export type Passes = (trial: Trial) => Promise<boolean>;

/** Gives the trials for one program, which `passes` runs. The first is a small one that it fails. */
export type TrialsFor = (passes: Passes) => Promise<Trial[]>;

/** Halves a list of inputs for as long as a half still fails. Some fail only after another. */
export async function smallestFailing<T>(
  inputs: T[],
  passes: (some: T[]) => Promise<boolean>,
): Promise<T[]> {
  if (inputs.length === 1) return inputs;
  const middle = inputs.length >> 1;
  for (const half of [inputs.slice(0, middle), inputs.slice(middle)])
    if (!(await passes(half))) return smallestFailing(half, passes);
  return inputs;
}
