import type { Size } from '../../sudoku/board.ts';
import type { Findings } from './findings.ts';
import { dropLabels } from './labels.ts';
import { count } from '../lists.ts';
import { readOneLine } from './one-line.ts';
import { isEmpty, withoutEdges, type Row } from './rows.ts';
import { areRagged, fitColumns, splitAtEmptyRows, withEdgeRows } from './tables.ts';
import { sizeOfRows } from './sizes.ts';
import { readSquares } from './squares.ts';
import { valueOf } from './symbols.ts';

/** Reads rows that nothing divides: one grid, several on top of each other, or 4×4 lines. */
export function readGrids(
  rows: Row[],
  title: string | undefined,
  isTitled: boolean,
  findings: Findings,
): void {
  const size = sizeOfRows(rows);
  const core = withoutEdges(rows);
  if (core.length === 0) {
    const isEmptyBoard = rows.length === size && rows[0].cells.length === size;
    if (isEmptyBoard) readSquares(rows, size, title, findings);
    return;
  }
  if (rows.length === 1 || (size === 16 && areLines(rows))) return readLines(core, title, findings);

  const start = rows.indexOf(core[0]);
  splitAtEmptyRows(core, size).forEach((grid, index, grids) => {
    const bare = dropLabels(dropNumber(grid, size), size, findings);
    if (bare.length === 0) return;
    // An empty row above a header cannot belong to the grid below it.
    const above = index === 0 && bare[0].line === grid[0].line ? rows.slice(0, start) : [];
    const below = index === grids.length - 1 ? rows.slice(start + core.length) : [];
    const whole = withEdgeRows(bare, above, below, size, isTitled, findings);
    readSquares(fitColumns(whole, size, findings), size, index === 0 ? title : undefined, findings);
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

function readLines(rows: Row[], heading: string | undefined, findings: Findings): void {
  if (rows.length === 16)
    findings.note(
      'Sixteen lines with no symbol above 4 were read as 4×4 puzzles, not as one 16×16.',
    );
  for (const row of rows) {
    const title = row.title ?? (row === rows[0] ? heading : undefined);
    if (!isEmpty(row)) readOneLine(row.cells, row.line, title, findings);
  }
}
