import type { Point } from '../../board/geometry.ts';
import type { Fork } from './tree.ts';

/** A call, hung from the node of the guess that led to it. */
export interface PlacedFork extends Point {
  fork: Fork;
  /** How far across from there each of its nodes is. */
  offsets: number[];
}

/** Calls that there is no room for. The path runs through them from one point to another. */
export interface Fold {
  forks: Fork[];
  from: Point;
  to: Point;
}

/** Where everything in a tree goes. */
export interface Drawing {
  root: Point;
  forks: PlacedFork[];
  folds: Fold[];
  rows: { id: string; name: string; y: number }[];
  rowHeight: number;
  /** Half the height of a guess's node. */
  radius: number;
  /** Whether those nodes are small boards. */
  hasBoards: boolean;
  /** Whether the other digits have room for their symbols. */
  hasSymbols: boolean;
  /** In a folded tree, the width that each digit has to itself. */
  column?: number;
}

/** The room on the left for the rows' names, in letters. */
export const NAMES_WIDTH = 4.4;

export function edgeBetween(from: Point, to: Point): string {
  const bend = from.y + 0.55 * (to.y - from.y);
  return `M${from.x} ${from.y}C${from.x} ${bend} ${to.x} ${bend} ${to.x} ${to.y}`;
}

/** From the origin down to a level, along it, and down again. So it passes under a row's triangles. */
export function edgeAlong(level: number, { x, y }: Point): string {
  const bend = Math.min(y - level, Math.abs(x) / 2);
  const turn = Math.sign(x) * bend;
  return `M0 0V${level - bend}Q0 ${level} ${turn} ${level}H${x - turn}Q${x} ${level} ${x} ${level + bend}V${y}`;
}
