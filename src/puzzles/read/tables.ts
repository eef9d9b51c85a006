import type { Size } from '../../sudoku/board.ts';
import type { Findings } from './findings.ts';
import { isHeader } from './labels.ts';
import { chunks, runs } from '../lists.ts';
import { isEmpty, usualWidth, widest, type Row } from './rows.ts';
import { isWrittenBlank } from './symbols.ts';

/** Whether these are tab-separated rows that leave off their last empty cells. */
export function areRagged(rows: Row[]): boolean {
  return (
    rows.some((row) => row.style === 'tabs') &&
    !rows.some(
      (row) => row.cells.slice(1).some(isWrittenBlank) && !isHeader(row, row.cells.length - 1),
    )
  );
}

/** Where last empty cells are left off, a lone symbol is a row, and so is a blank line. */
export function restoreTabRows(rows: Row[], blankLinesBelow: number): Row[] {
  const width = usualWidth(rows);
  if (!areRagged(rows) || rows.every((row) => row.cells.length === width)) return rows;
  const emptyRows = (number: number, next: number): Row[] =>
    Array.from({ length: Math.min(number, 16) }, (_, index) => ({
      line: next - number + index,
      text: '',
      cells: [],
      style: 'tabs',
    }));
  const asTabRow = (row: Row): Row => {
    const isLoneCell = row.style !== 'tabs' && /^(.|1[0-6])$/.test(row.text.trim());
    if (row.style !== 'tabs' && !isLoneCell) return row;
    const cells = isLoneCell ? [row.text.trim()] : row.cells;
    return { ...row, style: 'tabs', cells, above: row.blankLinesAbove ? undefined : row.above };
  };
  return [
    ...rows.flatMap((row) => [...emptyRows(row.blankLinesAbove ?? 0, row.line), asTabRow(row)]),
    ...emptyRows(blankLinesBelow, rows[rows.length - 1].line + 1 + blankLinesBelow),
  ];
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
    if (isEmpty(run[0])) empties = run;
    else if (
      last &&
      last.length + empties.length + run.length <= size + Number(isHeader(last[0], size))
    )
      last.push(...empties, ...run);
    else grids.push(run);
  }
  return grids;
}

/** Completes a grid with as many of the empty rows at its edges as it needs, if there are enough. */
export function withEdgeRows(
  rows: Row[],
  above: Row[],
  below: Row[],
  size: Size,
  isTitled: boolean,
  findings: Findings,
): Row[] {
  const needed = size - rows.length;
  if (needed <= 0 || needed > above.length + below.length)
    return needed > 0 ? [...above, ...rows, ...below] : rows;
  // A title is often followed by an empty row; otherwise a sheet starts where its grid does.
  const top = isTitled ? Math.max(0, needed - below.length) : Math.min(needed, above.length);
  const grid = [...above.slice(above.length - top), ...rows, ...below.slice(0, needed - top)];
  const isGuess =
    needed < above.length + below.length ||
    isTitled ||
    grid[0].text === '' ||
    grid[size - 1].text === '';
  if (isGuess)
    findings.note(
      `The grid was taken to run from line ${grid[0].line} to line ${grid[size - 1].line}, so its ${top > 0 ? 'first' : 'last'} row is empty. Check that no row is missing.`,
    );
  return grid;
}

/** Drops surplus empty columns at the edges, and restores the cells that tabs may leave off. */
export function fitColumns(rows: Row[], size: Size, findings: Findings): Row[] {
  const filled = rows.filter((row) => !isEmpty(row));
  const ragged = areRagged(rows);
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

  const place = `the grid that starts on line ${rows[0].line}`;
  if (hasSurplus && Math.min(margin, width - size) > start)
    findings.note(
      `There are empty columns on both sides of ${place}. It was taken to start in column ${start + 1}.`,
    );
  if (ragged && filled.length > 0 && width < size)
    findings.note(`No row reaches the last column of ${place}, so that was taken to be empty.`);

  return rows.map((row) => {
    const cells = hasSurplus ? row.cells.slice(start, start + size) : row.cells;
    const isSheet = row.style === 'sheet' || row.style === 'tabs';
    if (isSheet && isEmpty(row) && (ragged || row.cells.length >= size))
      return { ...row, cells: new Array<string>(size).fill('') };
    const missing = ragged && row.style === 'tabs' ? Math.max(0, size - cells.length) : 0;
    return { ...row, cells: [...cells, ...new Array<string>(missing).fill('')] };
  });
}
