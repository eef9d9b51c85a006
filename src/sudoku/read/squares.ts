import { counted } from '../../search/words.ts';
import type { Size } from '../board.ts';
import { chunks, count } from '../lists.ts';
import { BOX_SHAPES } from '../units.ts';
import { otherSize, type Findings } from './findings.ts';
import { usualWidth, type Row, type Stretch } from './rows.ts';
import { lineOf } from './symbols.ts';

/** Reads rows that hold nothing but cells, and that must make one square or several exactly. */
export function readSquares({ rows, title }: Stretch, size: Size, findings: Findings): void {
  (rows.length % size === 0 ? chunks(rows, size) : [rows]).forEach((grid, index) => {
    if (!looksLikeGrid(grid, size)) return findings.refuseUnknown(grid[0].text, grid[0].line);
    const odd = grid.find((row) => row.cells.length !== size);
    if (odd || grid.length !== size)
      return findings.refuse(whyNoSquare(grid, size), (odd ?? grid[0]).line);
    const cells = grid.flatMap((row) => row.cells);
    const lines = grid.map((row) => row.line);
    const line = lineOf(cells, lines, findings);
    if (!line) return;
    noteOddLayout(grid, size, findings);
    findings.add(line, index === 0 ? title : undefined);
  });
}

/** Whether it has a board's height, or rows that mostly agree on a board's width or on a square's. */
function looksLikeGrid(rows: Row[], size: Size): boolean {
  const height = rows.length;
  const width = usualWidth(rows);
  const agree = 2 * count(rows, ({ cells }) => cells.length === width) > height;
  const isNearlySquare = height >= 4 && Math.abs(width - height) <= 1;
  const isNearlyABoard = Math.abs(width - size) <= 1 && 2 * height >= size;
  return height === size || (agree && (width === size || isNearlyABoard || isNearlySquare));
}

function whyNoSquare(rows: Row[], size: Size): string {
  const height = rows.length;
  const widths = rows.map((row) => row.cells.length);
  const grid = `The grid that starts on line ${rows[0].line} has ${counted(height, 'row')}`;
  const wanted = `a ${size}×${size} puzzle has ${size}`;
  const odd = widths.findIndex((width) => width !== size);
  const why = widths[0] === height ? `. ${otherSize(height)}` : `, but ${wanted} rows of ${size}.`;
  if (new Set(widths).size === 1) return `${grid} of ${counted(widths[0], 'cell')}${why}`;
  const ofRow = `Row ${odd + 1} (line ${rows[odd].line}) has ${counted(widths[odd], 'cell')}, but a row of ${wanted}.`;
  // Labels are dropped only if none is missing. Otherwise they make the grid too wide or too high.
  const labels = new Set(rows.flatMap(({ cells }) => (cells.length > size ? cells[0] : [])));
  const lacksLabel = labels.size >= size - 1 || (height === size + 1 && odd === 0);
  const hint = lacksLabel ? ' Perhaps a label is missing.' : '';
  return `${height === size ? '' : `${grid}, but ${wanted}. `}${ofRow}${hint}`;
}

function noteOddLayout(grid: Row[], size: Size, findings: Findings): void {
  if (size === 6 && grid.every((row) => row.text.match(/[^|\s][^|]*/g)?.length === 3))
    findings.note('A 6×6 is drawn three boxes across, but its boxes are 2 rows by 3 columns.');
  const odd = grid.find((row, index) => row.above === 'gap' && index % BOX_SHAPES[size].rows !== 0);
  if (!odd || grid.slice(1).every((row) => row.above)) return;
  findings.note(`The rows on both sides of the gap above line ${odd.line} were read as one grid.`);
}
