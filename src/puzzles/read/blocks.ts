import { BOX_SHAPES } from '../../sudoku/units.ts';
import { dropRules, findSpaceBlanks } from './drawings.ts';
import type { Findings } from './findings.ts';
import { readGrids } from './grids.ts';
import { isHeader } from './labels.ts';
import { runs } from '../lists.ts';
import { isEmpty, usualWidth, withoutEdges, type Row } from './rows.ts';
import { restoreTabRows } from './tables.ts';
import { sizeOfRows } from './sizes.ts';
import { titleIn } from './titles.ts';

/** Rows with no line of words between them: one grid, several, or a list of 4×4 puzzles. */
export interface Block {
  rows: Row[];
  title?: string;
  /** Whether a line of words comes before it, even one that is no name. */
  isTitled: boolean;
  blankLinesBelow: number;
}

export function readBlock(block: Block, findings: Findings): void {
  const rows = restoreTabRows(findSpaceBlanks(dropRules(block.rows)), block.blankLinesBelow);
  const isSquare = withoutEdges(rows).length === sizeOfRows(rows);
  const headings = new Set(
    rows.filter((row, index) =>
      row.mayBeTitle ? !isSquare : isHeading(row, rows[index - 1], rows[index + 1]),
    ),
  );
  const sections = runs(rows, (row, previous) => headings.has(row) || headings.has(previous));
  let { title, isTitled } = block;
  for (const section of sections) {
    if (headings.has(section[0])) {
      if (section[0].style !== 'list') title = titleIn(section[0].text) ?? title;
      isTitled = true;
      continue;
    }
    for (const part of splitAt('gap', section).flatMap(splitIfTall)) {
      readGrids(part, title, isTitled, findings);
      title = undefined;
    }
  }
}

/** A number on a line of its own, such as “12” or “2024”, is far shorter than the rows around it. */
function isHeading(row: Row, previous?: Row, next?: Row): boolean {
  const { length } = row.cells;
  if (row.style === 'tabs' || length > 6 || isEmpty(row)) return false;
  const neighbours = [previous, next].filter((other) => other !== undefined);
  if (length <= 2 && !row.text.includes('|') && row.style === 'plain') return true;
  const isInside = neighbours.length === 2 && !row.above && !next?.above;
  if (isInside && !/^\s*\d+[.):]?\s*$/.test(row.text)) return false;
  return !row.text.includes('|') && neighbours.every((other) => other.cells.length >= length + 3);
}

/** One grid has at most a row of labels above and below it. */
function isOneGrid(rows: Row[]): boolean {
  return rows.length <= sizeOfRows(rows) + 2;
}

function splitIfTall(rows: Row[]): Row[][] {
  return isOneGrid(rows) ? [rows] : splitAt('border', rows);
}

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
  const areBands = [1, BOX_SHAPES[size].rows].some((height) =>
    parts.every((part) => part.length === height),
  );
  return areBands || isOneGrid(rows) ? [rows] : parts;
}
