import type { Size } from '../../sudoku/board.ts';
import { BOX_SHAPES } from '../../sudoku/units.ts';
import type { Findings } from './findings.ts';
import { chunks, counted } from '../lists.ts';
import type { Row } from './rows.ts';
import { lineOf } from './symbols.ts';

/** Reads rows that hold nothing but cells, and that must make one square or several exactly. */
export function readSquares(
  rows: Row[],
  size: Size,
  title: string | undefined,
  findings: Findings,
): void {
  if (rows.length % size !== 0) return refuseHeight(rows, size, findings);
  chunks(rows, size).forEach((grid, index) => {
    if (refuseWidth(grid, size, findings)) return;
    const cells = grid.flatMap((row) => row.cells);
    const line = lineOf(cells, size, (row) => placeOf(grid, row), findings);
    if (!line) return;
    noteOddLayout(grid, size, findings);
    findings.add(line, index === 0 ? title : undefined);
  });
}

function placeOf(rows: Row[], index: number): string {
  return `Row ${index + 1} (line ${rows[index].line})`;
}

function refuseHeight(rows: Row[], size: Size, findings: Findings): void {
  const width = rows[0].cells.length;
  const areEven = rows.every((row) => row.cells.length === width);
  const found = counted(rows.length, 'row') + (areEven ? ` of ${counted(width, 'cell')}` : '');
  findings.refuse(
    `The grid that starts on line ${rows[0].line} has ${found}, but a ${size}×${size} puzzle has ${size} rows of ${size}.`,
  );
  if (!areEven) refuseWidth(rows, size, findings);
}

/** Reports the first row of the wrong length, and says whether there is one. */
function refuseWidth(rows: Row[], size: Size, findings: Findings): boolean {
  const index = rows.findIndex((row) => row.cells.length !== size);
  if (index < 0) return false;
  const found = counted(rows[index].cells.length, 'cell');
  findings.refuse(
    `${placeOf(rows, index)} has ${found}, but a row of a ${size}×${size} puzzle has ${size}.`,
  );
  return true;
}

function noteOddLayout(grid: Row[], size: Size, findings: Findings): void {
  if (size === 6 && grid.every((row) => row.text.match(/[^|\s][^|]*/g)?.length === 3))
    findings.note(
      'A 6×6 is drawn with three boxes across. Here its boxes are 2 rows by 3 columns.',
    );
  const isDoubleSpaced = grid.slice(1).every((row) => row.above);
  const odd = grid.find((row, index) => row.above === 'gap' && index % BOX_SHAPES[size].rows !== 0);
  if (odd && !isDoubleSpaced)
    findings.note(
      `The rows on both sides of the gap above line ${odd.line} were taken as one grid.`,
    );
}
