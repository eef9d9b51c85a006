import type { Board, Unit } from '../search/problem.ts';
import { sizeOf, type Size } from './board.ts';
import type { SolutionCount } from './solutions.ts';
import { BOX_SHAPES, unitIndex } from './units.ts';

/** "a 6", "an 8". */
export function withArticle(symbol: string): string {
  return `${'8AEF'.includes(symbol) ? 'an' : 'a'} ${symbol}`;
}

/** "row 1", "the top-right box". */
export function unitName(unit: Unit, index: number, size: Size): string {
  if (unit !== 'box' || size === 16) return `${unit} ${index + 1}`;
  const across = size / BOX_SHAPES[size].columns;
  const down = size / across;
  const height = (down === 2 ? ['top', 'bottom'] : ['top', 'middle', 'bottom'])[
    Math.floor(index / across)
  ];
  const side = (across === 2 ? ['left', 'right'] : ['left', 'middle', 'right'])[index % across];
  return height === side ? 'the centre box' : `the ${height}-${side} box`;
}

export function unitNameAt(unit: Unit, cell: number, board: Board): string {
  const size = sizeOf(board);
  return unitName(unit, unitIndex(unit, cell, size), size);
}

export const SOLUTION_NAMES: Record<SolutionCount, string> = {
  none: 'No solution',
  one: 'One solution',
  many: 'More than one solution',
  unknown: 'Unknown (timed out)',
};
