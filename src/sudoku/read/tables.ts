// Cells that are delimited, as a spreadsheet saves or copies them.
import type { Size } from '../board.ts';
import type { Findings } from './findings.ts';
import { isHeader } from './labels.ts';
import { chunks, runs } from '../lists.ts';
import { isEmpty, isNumber, widest, type Row, type Stretch } from './rows.ts';
import { isWrittenBlank } from './symbols.ts';

/** Whether these are a spreadsheet's rows, which may leave off their last empty cells. */
export function areRagged(rows: Row[]): boolean {
  const writesBlanks = (row: Row): boolean =>
    row.cells.slice(1).some(isWrittenBlank) &&
    !isHeader(row, row.cells.length - 1) &&
    !isNumber(row);
  return rows.some((row) => row.style === 'sheet') && !rows.some(writesBlanks);
}

/** Whether a short line is a row for all that. A size, such as “9,3,3”, heads rows that are whole. */
export function mayLackLastCells(row: Row, neighbours: Row[]): boolean {
  return row.style === 'sheet' && areRagged([row, ...neighbours]);
}

/** A program that leaves off last empty cells does so in every row. One short row has lost a cell. */
function hasLostCell(rows: Row[], size: Size): boolean {
  const short = rows.filter(({ cells }) => cells.length < size);
  // Spaces at the end of a text are often trimmed, and tabs go with them.
  const isTrimmed = short[0] === rows.at(-1) && !/[,;]/.test(short[0]?.text);
  return short.length === 1 && !isTrimmed && rows.some(({ cells }) => cells[size - 1] === '');
}

/** Where last empty cells are left off, a lone symbol is a row, and so is a blank line. */
export function asTable(stretch: Stretch): Stretch {
  const { rows, blankLinesBelow: below } = stretch;
  if (!areRagged(rows) || new Set(rows.map((row) => row.cells.length)).size === 1) return stretch;
  const emptyRow = (line: number): Row => ({ line, text: '', cells: [], style: 'sheet' });
  const emptyRows = (number: number, next: number): Row[] =>
    Array.from({ length: Math.min(number, 16) }, (_, index) => emptyRow(next - number + index));
  const asSheetRow = (row: Row): Row => {
    const isLoneCell = row.style !== 'sheet' && /^(.|1[0-6])$/.test(row.text.trim());
    if (row.style !== 'sheet' && !isLoneCell) return row;
    const cells = isLoneCell ? [row.text.trim()] : row.cells;
    return { ...row, style: 'sheet', cells, above: row.blankLinesAbove ? undefined : row.above };
  };
  const above = (row: Row): Row[] => emptyRows(row.blankLinesAbove ?? 0, row.line);
  const all = rows.flatMap((row) => [...above(row), asSheetRow(row)]);
  return { ...stretch, rows: [...all, ...emptyRows(below, rows.at(-1)!.line + 1 + below)] };
}

/** Separates grids that have empty rows between them, as well as perhaps inside. */
export function splitAtEmptyRows(rows: Row[], size: Size): Row[][] {
  const areStacked =
    rows.length % size === 0 &&
    chunks(rows, size).every((grid) => !isEmpty(grid[0]) && !isEmpty(grid[size - 1]));
  if (rows.length <= size + 2 || areStacked) return [rows];
  const grids: Row[][] = [];
  let empties: Row[] = [];
  for (const run of runs(rows, (row, previous) => isEmpty(row) !== isEmpty(previous))) {
    const last = grids.at(-1);
    const room = last ? size + Number(isHeader(last[0], size)) - last.length - empties.length : 0;
    if (isEmpty(run[0])) empties = run;
    else if (run.length <= room) last!.push(...empties, ...run);
    else grids.push(run);
  }
  return grids;
}

/** Completes a grid with as many of the empty rows at its edges as it needs, if there are enough. */
export function withEdgeRows(part: Stretch, edges: Row[][], size: Size, findings: Findings): Row[] {
  const { rows, isTitled } = part;
  const [above, below] = edges;
  const needed = size - rows.length;
  if (needed <= 0 || needed > above.length + below.length)
    return needed > 0 ? [...above, ...rows, ...below] : rows;
  // A title is often followed by an empty row; otherwise a sheet starts where its grid does.
  const top = isTitled ? Math.max(0, needed - below.length) : Math.min(needed, above.length);
  const grid = [...above.slice(above.length - top), ...rows, ...below.slice(0, needed - top)];
  const first = grid[0];
  const last = grid[size - 1];
  const span = `The grid was taken to run from line ${first.line} to line ${last.line}`;
  if (needed < above.length + below.length || isTitled || !first.text || !last.text)
    findings.note(`${span}, so its ${top > 0 ? 'first' : 'last'} row is empty. Is a row missing?`);
  return grid;
}

/** Drops surplus empty columns at the edges, and restores the last cells that were left off. */
export function fitColumns(rows: Row[], size: Size, findings: Findings): Row[] {
  const filled = rows.filter((row) => !isEmpty(row));
  const ragged = areRagged(rows) && !hasLostCell(filled, size);
  const width = widest(filled);
  const used = filled.reduce((end, row) => Math.max(end, row.cells.findLastIndex(Boolean) + 1), 0);
  const margin = filled.reduce((start, row) => Math.min(start, row.cells.findIndex(Boolean)), used);
  // One row with a separator too many is a broken row: the extra one could be anywhere in it.
  const areEven =
    filled.slice(0, -1).every((row) => row.cells.length === width) ||
    (ragged && filled.every((row) => row.cells.at(-1) === ''));
  // Ragged rows that all start after a margin.
  const isTrimmed =
    ragged && used === width && filled.filter((row) => row.cells.length > size).length > 1;
  const start = Math.max(0, used - size);
  const hasSurplus = width > size && start <= margin && (areEven || isTrimmed);

  const place = `the grid on line ${rows[0].line}`;
  if (hasSurplus && Math.min(margin, width - size) > start)
    findings.note(`With a margin on both sides, ${place} was read from column ${start + 1}.`);
  // Rows of one short width are a selection that missed a column, and it could be either edge.
  if (width < size && filled.length > 1 && filled.every((row) => row.cells.length === width))
    return rows;
  if (ragged && width < size)
    findings.note(`No row reaches the last column of ${place}, so that was taken to be empty.`);

  return rows.map((row) => {
    const cells = hasSurplus ? row.cells.slice(start, start + size) : row.cells;
    const isEmptyRow =
      /sheet|table/.test(row.style) && isEmpty(row) && (ragged || row.cells.length >= size);
    const least = ragged && row.style === 'sheet' ? size : 0;
    const length = isEmptyRow ? size : Math.max(cells.length, least);
    return { ...row, cells: Array.from({ length }, (_, column) => cells[column] ?? '') };
  });
}
