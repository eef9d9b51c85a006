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

/** A call begins work on a cell, or returns false. Neither is a step. */
export type CallMark = { type: 'enter'; cell: number } | { type: 'leave' };

/** All that a run does, in order. */
export type Stream = Iterable<RunEvent | CallMark>;

export function isStep(item: RunEvent | CallMark): item is RunEvent {
  return item.type !== 'enter' && item.type !== 'leave';
}

const OUTCOMES = ['solved', 'unsolvable', 'valid', 'invalid'] as const;

/** The type of a run's last event. */
export type Outcome = (typeof OUTCOMES)[number];

export function outcomeOf(event: RunEvent | null): Outcome | null {
  return OUTCOMES.find((outcome) => outcome === event?.type) ?? null;
}

export function cellOf(event: RunEvent | null): number | null {
  return event && 'cell' in event ? event.cell : null;
}
