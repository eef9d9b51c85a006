import { dropRules, findSpaceBlanks } from './borders.ts';
import type { Findings } from './findings.ts';
import { readGrids, sizeOfRows } from './grids.ts';
import { isHeader } from './labels.ts';
import { runs } from './lists.ts';
import { BOX_SHAPES } from '../sudoku/units.ts';
import { isEmpty, type Row } from './rows.ts';
import { restoreTabRows } from './sheets.ts';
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
  const headings = new Set(
    rows.filter((row, index) => isHeading(row, rows[index - 1], rows[index + 1])),
  );
  let { title } = block;
  for (const section of runs(
    rows,
    (row, previous) => headings.has(row) || headings.has(previous),
  )) {
    if (headings.has(section[0])) {
      if (section[0].style !== 'list') title = titleIn(section[0].text) ?? title;
      continue;
    }
    for (const group of splitAt('gap', section))
      for (const part of group.length > sizeOfRows(group) + 2
        ? splitAt('border', group)
        : [group]) {
        readGrids(part, title, block.isTitled, findings);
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

/** A gap or a border ends a grid, unless it lies between the bands of one. */
function splitAt(divider: Row['above'], rows: Row[]): Row[][] {
  const parts = runs(rows, (row) => row.above === divider).map((rows) => ({
    rows,
    size: sizeOfRows(rows),
  }));
  const isWhole = ({ rows, size }: (typeof parts)[number]): boolean => rows.length >= size;
  return runs(
    parts,
    (part, previous) =>
      isWhole(part) ||
      isWhole(previous) ||
      (part.size !== previous.size &&
        Math.abs(part.rows[0].cells.length - previous.rows[0].cells.length) > 1),
  ).flatMap((run) => {
    const joined = run.flatMap((part) => part.rows);
    const size = sizeOfRows(joined);
    if (joined.length === 1 && parts.length > 1 && isHeader(joined[0], size)) return [];
    const areBands = run.every((part) => part.rows.length <= BOX_SHAPES[size].rows + 1);
    return areBands || joined.length === size ? [joined] : run.map((part) => part.rows);
  });
}
