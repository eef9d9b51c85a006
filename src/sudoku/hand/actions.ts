import { cellName, symbolOf, type Size } from '../board.ts';
import type { Solver } from '../algorithms.ts';

/** What a user does as the solver. Links hold these, so their events never change. */
export type HandMove =
  | { kind: 'try'; cell: number; digit: number }
  | { kind: 'undo' }
  /** The solver makes the recursive call. After so many `steps`, if given, the user takes over from it. */
  | { kind: 'go'; solver: Solver; steps?: number };

export function printMove(move: HandMove, size: Size): string {
  if (move.kind === 'try') return `${cellName(move.cell, size)}.${symbolOf(move.digit)}`;
  if (move.kind === 'undo') return 'undo';
  return move.steps === undefined ? move.solver : `${move.solver}.${move.steps}`;
}
