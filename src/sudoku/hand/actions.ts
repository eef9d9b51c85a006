import { cellName, symbolOf, type Size } from '../board.ts';
import type { Solver } from '../algorithms.ts';

/** What a user does as the solver. Links hold these, so their events never change. */
export type HandAction =
  | { kind: 'try'; cell: number; digit: number }
  | { kind: 'undo' }
  /** The solver makes the recursive call. After so many `steps`, if given, the user takes over from it. */
  | { kind: 'go'; solver: Solver; steps?: number };

export function printAction(action: HandAction, size: Size): string {
  if (action.kind === 'try') return `${cellName(action.cell, size)}.${symbolOf(action.digit)}`;
  if (action.kind === 'undo') return 'undo';
  return action.steps === undefined ? action.solver : `${action.solver}.${action.steps}`;
}
