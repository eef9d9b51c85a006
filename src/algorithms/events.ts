import type { Unit } from '../sudoku/units.ts';

export interface Check {
  cell: number;
  digit: number;
  unit: Unit;
  /** The cell that already holds the digit, or `null` if the check passes. */
  conflict: number | null;
}

/** One step of a run. */
export type RunEvent =
  | { type: 'select'; cell: number }
  | ({ type: 'check' } & Check)
  | { type: 'place'; cell: number; digit: number }
  | { type: 'dead-end'; cell: number }
  | { type: 'undo'; cell: number; digit: number }
  | { type: 'scan'; unit: Unit; index: number }
  | { type: 'solved' }
  | { type: 'unsolvable' }
  | { type: 'valid' }
  | ({ type: 'invalid' } & Check);

const OUTCOMES = ['solved', 'unsolvable', 'valid', 'invalid'] as const;

/** The type of a run's last event. */
export type Outcome = (typeof OUTCOMES)[number];

export function outcomeOf(event: RunEvent | null): Outcome | null {
  return OUTCOMES.find((outcome) => outcome === event?.type) ?? null;
}

export function cellOf(event: RunEvent | null): number | null {
  return event && 'cell' in event ? event.cell : null;
}
