import { SIZES, type Size } from '../sudoku/board.ts';
import type { Findings } from './findings.ts';
import { dropLabels, isHeader } from './labels.ts';
import { chunks, count, counted } from './lists.ts';
import { readOneLine } from './one-line.ts';
import { isEmpty, usualWidth, type Row } from './rows.ts';
import { areRagged, fitColumns, splitAtEmptyRows, withEdgeRows } from './sheets.ts';
import { lineOf, valueOf } from './symbols.ts';

/** The size that these rows are meant to have. Their width decides; their number only breaks ties. */
export function sizeOfRows(rows: Row[]): Size {
  const ragged = areRagged(rows);
  const filled = rows.filter((row) => !isEmpty(row));
  const width = ragged
    ? rows.reduce((most, row) => Math.max(most, row.cells.length), 0)
    : usualWidth(filled.length > 0 ? filled : rows);
  const height =
    rows.findLastIndex((row) => !isEmpty(row)) - rows.findIndex((row) => !isEmpty(row)) + 1;
  const distance = (size: Size): number =>
    (ragged && size < width - 1 ? 2 : 1) * Math.abs(size - width);
  return (
    SIZES.find((size) => size === width) ??
    SIZES.find(
      (size) =>
        (size === height ||
          size === rows.length ||
          (size === height - 1 && isHeader(filled[0], size))) &&
        size <= width + 2,
    ) ??
    SIZES.reduce((best, size) => (distance(size) <= distance(best) ? size : best))
  );
}

/** Reads rows that nothing divides: one grid, several on top of each other, or 4×4 lines. */
export function readGrids(
  rows: Row[],
  title: string | undefined,
  isTitled: boolean,
  findings: Findings,
): void {
  const size = sizeOfRows(rows);
  const first = rows.findIndex((row) => !isEmpty(row));
  const end = rows.findLastIndex((row) => !isEmpty(row)) + 1;
  if (first < 0) {
    if (rows.length === size && rows[0].cells.length === size)
      readSquares(rows, size, title, findings);
    return;
  }
  if (rows.length === 1 || (size === 16 && areLines(rows))) {
    if (rows.length === 16)
      findings.note(
        'Sixteen lines with no symbol above 4 were read as 4×4 puzzles, not as one 16×16.',
      );
    for (const row of rows.slice(first, end))
      if (!isEmpty(row))
        readOneLine(
          row.cells,
          row.line,
          row.title ?? (row === rows[first] ? title : undefined),
          findings,
        );
    return;
  }
  const grids = splitAtEmptyRows(rows.slice(first, end), size);
  grids.forEach((grid, index) => {
    const unlabelled = dropLabels(dropNumber(grid, size), size, findings);
    const above = index === 0 && unlabelled[0]?.line === grid[0].line ? rows.slice(0, first) : [];
    const below = index === grids.length - 1 ? rows.slice(end) : [];
    const whole = withEdgeRows(unlabelled, above, below, size, isTitled, findings);
    if (whole.length > 0) readSquares(whole, size, index === 0 ? title : undefined, findings);
  });
}

/** Above a complete tab-separated grid, a lone number is its title rather than a row. */
function dropNumber(rows: Row[], size: Size): Row[] {
  return rows.length === size + 1 && rows[0].cells.length === 1 ? rows.slice(1) : rows;
}

/** Whether rows of 16 are a 4×4 puzzle each, rather than the rows of a 16×16. */
function areLines(rows: Row[]): boolean {
  const isFramed = (row: Row): boolean => row.style === 'list' || row.text.trim().startsWith('|');
  const high = count(rows, (row) => row.cells.some((cell) => (valueOf(cell) ?? 0) > 4));
  if (rows.length === 16) return high === 0 && !rows.every(isFramed) && !rows.some(isEmpty);
  // A list of 4×4s may have a few slips in it.
  return high <= Math.max(1, rows.length / 4) && !areRagged(rows);
}

function readSquares(
  found: Row[],
  size: Size,
  title: string | undefined,
  findings: Findings,
): void {
  const rows = fitColumns(found, size, findings);
  const place = (row: Row, index: number): string => `Row ${index + 1} (line ${row.line})`;
  const refuseWidth = (grid: Row[]): boolean => {
    const index = grid.findIndex((row) => row.cells.length !== size);
    if (index >= 0)
      findings.refuse(
        `${place(grid[index], index)} has ${counted(grid[index].cells.length, 'cell')}, but a row of a ${size}×${size} puzzle has ${size}.`,
      );
    return index >= 0;
  };

  if (rows.length % size !== 0) {
    const width = usualWidth(rows);
    const each = rows.every((row) => row.cells.length === width)
      ? ` of ${counted(width, 'cell')}`
      : '';
    findings.refuse(
      `The grid that starts on line ${rows[0].line} has ${counted(rows.length, 'row')}${each}, but a ${size}×${size} puzzle has ${size} rows of ${size}.`,
    );
    if (!each) refuseWidth(rows);
    return;
  }
  chunks(rows, size).forEach((grid, index) => {
    if (refuseWidth(grid)) return;
    const line = lineOf(
      grid.flatMap((row) => row.cells),
      size,
      (row) => place(grid[row], row),
      findings,
    );
    if (line) findings.add(line, index === 0 ? title : undefined);
  });
}
