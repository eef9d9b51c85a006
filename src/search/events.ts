import type { Unit } from './problem.ts';

export interface Check<Name extends Unit = Unit> {
  cell: number;
  digit: number;
  unit: Name;
  /** The cell that is in the digit's way, or `null` if the check passes. */
  conflict: number | null;
}

/** One step of a run. */
export type RunEvent<Name extends Unit = Unit> =
  | { type: 'select'; cell: number }
  | ({ type: 'check' } & Check<Name>)
  | { type: 'place'; cell: number; digit: number }
  | { type: 'dead-end'; cell: number }
  | { type: 'undo'; cell: number; digit: number }
  | { type: 'scan'; unit: Name; index: number }
  /** In a search for all solutions: one of them, and the end. */
  | { type: 'found' }
  | { type: 'exhausted' }
  | { type: 'solved' }
  | { type: 'unsolvable' }
  | { type: 'valid' }
  | ({ type: 'invalid' } & Check<Name>);

/** What happens between two steps. */
export type CallMark =
  | { type: 'enter'; cell: number }
  /** The newest call returns false, or is dropped with its caller's guess standing. */
  | { type: 'leave' | 'drop' }
  /** The board is solved, and yet the search goes on. */
  | { type: 'solution' };

export type StreamItem = RunEvent | CallMark;

/** All that a run does, in order. */
export type Stream = Iterable<StreamItem>;

export function isStep(item: StreamItem): item is RunEvent {
  const { type } = item;
  return type !== 'enter' && type !== 'leave' && type !== 'drop' && type !== 'solution';
}

/** The type of a run's last event. */
export type Outcome = 'solved' | 'unsolvable' | 'exhausted' | 'valid' | 'invalid';

export function outcomeOf(event: RunEvent | null): Outcome | null {
  switch (event?.type) {
    case 'solved':
    case 'unsolvable':
    case 'exhausted':
    case 'valid':
    case 'invalid':
      return event.type;
    default:
      return null;
  }
}

export function cellOf(event: RunEvent | null): number | null {
  return event && 'cell' in event ? event.cell : null;
}
