import { SIZES, type Size } from '../../sudoku/board.ts';
import { isHeader } from './labels.ts';
import { count } from '../lists.ts';
import { isEmpty, usualWidth, widest, withoutEdges, type Row } from './rows.ts';
import { areRagged } from './tables.ts';

/** The size that these rows are meant to have. Their width decides, then their number. */
export function sizeOfRows(rows: Row[]): Size {
  const ragged = areRagged(rows);
  const filled = rows.every(isEmpty) ? rows : rows.filter((row) => !isEmpty(row));
  const width = ragged ? widest(rows) : usualWidth(filled);
  const agree = ragged || count(filled, (row) => row.cells.length === width) * 2 > filled.length;
  const height = withoutEdges(rows).length;

  const fitsWidth = (size: Size): boolean => agree && size === width;
  const fitsHeight = (size: Size): boolean =>
    size === height || size === rows.length || (size === height - 1 && isHeader(filled[0], size));
  // Ragged rows are more likely to fall short of their size than to exceed it.
  const distance = (size: Size): number =>
    Math.abs(size - width) * (ragged && size < width - 1 ? 2 : 1);
  return (
    SIZES.find(fitsWidth) ??
    SIZES.find((size) => fitsHeight(size) && (size <= width + 2 || !agree)) ??
    SIZES.reduce((best, size) => (distance(size) <= distance(best) ? size : best))
  );
}
