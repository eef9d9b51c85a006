import type { Unit } from '../search/problem.ts';
import { emptyBoard, type Size } from './board.ts';

/** In the order they are checked. */
export const UNITS: readonly Unit[] = ['row', 'column', 'box'];

export const BOX_SHAPES: Record<Size, { rows: number; columns: number }> = {
  4: { rows: 2, columns: 2 },
  6: { rows: 2, columns: 3 },
  9: { rows: 3, columns: 3 },
  16: { rows: 4, columns: 4 },
};

/** Which row, column or box holds the cell, counting from 0 in reading order. */
export function unitIndex(unit: Unit, cell: number, size: Size): number {
  const row = Math.floor(cell / size);
  const column = cell % size;
  if (unit !== 'box') return unit === 'row' ? row : column;
  const box = BOX_SHAPES[size];
  return Math.floor(row / box.rows) * (size / box.columns) + Math.floor(column / box.columns);
}

function listUnits(size: Size): number[][][] {
  const cells = [...emptyBoard(size).keys()];
  return UNITS.map((unit) =>
    Array.from({ length: size }, (_, index) =>
      cells.filter((cell) => unitIndex(unit, cell, size) === index),
    ),
  );
}

/** By size, unit and index. Every check looks here, and arrays are quicker than names. */
const listed: number[][][][] = [];

/** The cells of one row, column or box, in reading order. */
export function unitCells(unit: Unit, index: number, size: Size): readonly number[] {
  return (listed[size] ??= listUnits(size))[UNITS.indexOf(unit)][index];
}
