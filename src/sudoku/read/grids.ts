// Finds where each grid begins and ends in a stretch of rows, and its size.
import { SIZES, type Size } from '../board.ts';
import { BOX_SHAPES } from '../units.ts';
import { count, runs } from '../lists.ts';
import type { Findings } from './findings.ts';
import { dropLabels, isHeader } from './labels.ts';
import { readCells } from './one-line.ts';
import { isEmpty, isNumber, SIZE_LINE, usualWidth, widest, withoutEdges } from './rows.ts';
import type { Row, Stretch } from './rows.ts';
import { readSquares } from './squares.ts';
import { valueOf } from './symbols.ts';
import {
  areRagged,
  fitColumns,
  mayLackLastCells,
  splitAtEmptyRows,
  withEdgeRows,
} from './tables.ts';
import { titleIn } from './titles.ts';

export function readGrids(stretch: Stretch, findings: Findings): void {
  const { rows } = stretch;
  const isSquare = withoutEdges(rows).length === sizeOfRows(rows);
  const heads = (row: Row, index: number): boolean =>
    row.mayBeTitle ? !isSquare : isHeading(row, rows[index - 1], rows[index + 1]);
  const headings = new Set([...rows.filter(heads), ...numbersAboveGrids(rows)]);
  let { title, isTitled } = stretch;
  for (const section of runs(rows, (a, b) => headings.has(a) || headings.has(b))) {
    const [{ style, text, title: name }] = section;
    if (headings.has(section[0])) {
      if (style !== 'list' && !SIZE_LINE.test(text)) title = name ?? titleIn(text) ?? title;
      isTitled = true;
      continue;
    }
    for (const part of splitAt('gap', section))
      for (const rows of isOneGrid(part) ? [part] : splitAt('border', part)) {
        readPart({ ...stretch, rows, title, isTitled }, findings);
        title = undefined;
      }
  }
}

/** A number on a line of its own, such as “12” or “2024”, is far shorter than the rows around it. */
function isHeading(row: Row, previous?: Row, next?: Row): boolean {
  const { length } = row.cells;
  const neighbours = [previous, next].filter((other) => other !== undefined);
  // A long id would pass for a 4×4 puzzle, but for its digits or the narrower grid that it touches.
  const isId = /^\d{15,17}$/.test(row.text) && (/[5-9]/.test(row.text) || (next && !next.above));
  if (isId) return neighbours.length > 0 && (next ?? previous)!.cells.length < 15;
  if (mayLackLastCells(row, neighbours) || length > 6 || isEmpty(row)) return false;
  if (row.style !== 'list' && SIZE_LINE.test(row.text))
    return neighbours.some((other) => other.cells.length > length);
  if (length <= 2 && !row.text.includes('|') && row.style === 'plain') return true;
  const isInside = neighbours.length === 2 && !row.above && !next?.above;
  if (isInside && !/^\s*\d+[.):]?\s*$/.test(row.text)) return false;
  return !row.text.includes('|') && neighbours.every((other) => other.cells.length >= length + 3);
}

/** The numbers that are written unlike the rows around them, and have only whole grids on each side. */
function numbersAboveGrids(rows: Row[]): Row[] {
  const isOneWord = (row: Row): boolean => /^\s*[^\s,;|]+[\s,;]*$/.test(row.text);
  const isLike = (row: Row, other?: Row): boolean =>
    row.cells.length === other?.cells.length && isOneWord(row) === isOneWord(other);
  const standsOut = (row: Row, index: number): boolean =>
    isNumber(row) && !isLike(row, rows[index - 1]) && !isLike(row, rows[index + 1]);
  const numbers = new Set(rows.filter(standsOut));
  const parts = runs(rows, (row, previous) => numbers.has(row) || numbers.has(previous));
  return parts.flatMap(([row], order) => {
    const follows = order === 0 || row.above === 'gap' || areWholeGrids(parts[order - 1]);
    // With nothing below it here, it heads a puzzle on one line.
    const heads = rows.length === 1 || areWholeGrids(parts[order + 1] ?? []);
    return numbers.has(row) && follows && heads ? row : [];
  });
}

/** Whether they are as many as one grid has, with any labels, or as several have. */
function areWholeGrids(rows: Row[]): boolean {
  const size = sizeOfRows(rows);
  const { length } = withoutEdges(rows);
  return rows.length >= size && (length <= size + 2 || length % size === 0);
}

/** One grid has at most a row of labels above and below it. */
const isOneGrid = (rows: Row[]): boolean => rows.length <= sizeOfRows(rows) + 2;

/** A gap or a border ends a grid, unless it lies between the bands of one. */
function splitAt(divider: Row['above'], rows: Row[]): Row[][] {
  const isWhole = (part: Row[]): boolean => part.length >= sizeOfRows(part);
  const differ = (a: Row[], b: Row[]): boolean =>
    sizeOfRows(a) !== sizeOfRows(b) && Math.abs(usualWidth(a) - usualWidth(b)) > 1;
  const parts = runs(rows, (row) => row.above === divider);
  return runs(parts, (a, b) => isWhole(a) || isWhole(b) || differ(a, b)).flatMap(joinBands);
}

function joinBands(parts: Row[][]): Row[][] {
  const rows = parts.flat();
  const size = sizeOfRows(rows);
  // On its own, a row that counts up is a stray header or a program's list of digits.
  if (rows.length === 1 && size < 16 && isHeader(rows[0], size)) return [];
  const areAll = (height: number): boolean => parts.every((part) => part.length === height);
  return areAll(1) || areAll(BOX_SHAPES[size].rows) || isOneGrid(rows) ? [rows] : parts;
}

/** Reads rows that nothing divides: one grid, several on top of each other, or 4×4 lines. */
function readPart(stretch: Stretch, findings: Findings): void {
  const { rows, title } = stretch;
  const size = sizeOfRows(rows);
  const core = withoutEdges(rows);
  const isEmptyBoard = rows.length === size && rows[0].cells.length === size;
  if (core.length === 0) return isEmptyBoard ? readSquares(stretch, size, findings) : undefined;
  if (rows.length === 1 || (size === 16 && areLines(rows))) return readLines(core, title, findings);

  const start = rows.indexOf(core[0]);
  splitAtEmptyRows(core, size).forEach((grid, index, grids) => {
    // Above a complete grid of a spreadsheet's, a lone number is its title rather than a row.
    const hasNumber = grid.length === size + 1 && grid[0].cells.length === 1;
    const bare = dropLabels(grid.slice(Number(hasNumber)), size, findings);
    if (bare.length === 0) return;
    // An empty row above a header cannot belong to the grid below it.
    const above = index === 0 && bare[0].line === grid[0].line ? rows.slice(0, start) : [];
    const below = index === grids.length - 1 ? rows.slice(start + core.length) : [];
    const whole = withEdgeRows({ ...stretch, rows: bare }, [above, below], size, findings);
    const square = { rows: fitColumns(whole, size, findings), title: index ? undefined : title };
    readSquares({ ...stretch, ...square }, size, findings);
  });
}

/** Whether rows of 16 are a 4×4 puzzle each, rather than the rows of a 16×16. */
function areLines(rows: Row[]): boolean {
  const isFramed = (row: Row): boolean => row.style === 'list' || row.text.trim().startsWith('|');
  const high = count(rows, (row) => row.cells.some((cell) => (valueOf(cell) ?? 0) > 4));
  if (rows.length === 16) return high === 0 && !rows.every(isFramed) && !rows.some(isEmpty);
  // A list of 4×4s may have a few slips in it.
  return high <= Math.max(1, rows.length / 4) && !areRagged(rows);
}

function readLines(rows: Row[], title: string | undefined, findings: Findings): void {
  if (rows.length === 16)
    findings.note('With no symbol above 4, sixteen lines were read as 4×4s, and not as a 16×16.');
  for (const row of rows.filter((row) => !isEmpty(row)))
    readCells(row.cells, { ...row, title: row.title ?? (row === rows[0] ? title : '') }, findings);
}

/** The size that these rows are meant to have. Their width decides, then their number. */
function sizeOfRows(rows: Row[]): Size {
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
