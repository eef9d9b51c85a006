import { sizeOf, symbolOf, toLine, type Board } from './board.ts';
import { BOX_SHAPES } from './units.ts';
import { chunks } from './lists.ts';

export const FORMS = ['line', 'grid', 'python', 'java', 'javascript'] as const;
export type Form = (typeof FORMS)[number];

/** The literals hold characters, with a dot for an empty cell, as in LeetCode 36 and 37. */
export function printPuzzle(board: Board, form: Form): string {
  switch (form) {
    case 'line':
      return toLine(board);
    case 'grid':
      return printGrid(board);
    case 'python':
      return `board = [\n${printRows(board, '    [', '"', '],')}\n]`;
    case 'java':
      return `char[][] board = {\n${printRows(board, '    {', "'", '},')}\n};`;
    case 'javascript':
      return `const board = [\n${printRows(board, '  [', '"', '],')}\n];`;
  }
}

function printRows(board: Board, open: string, quote: string, close: string): string {
  const cells = board.map((digit) => quote + symbolOf(digit) + quote);
  return chunks(cells, sizeOf(board))
    .map((row) => open + row.join(', ') + close)
    .join('\n');
}

/** The `marked` cells stand in brackets. */
export function printGrid(board: Board, marked: number[] = []): string {
  const size = sizeOf(board);
  const box = BOX_SHAPES[size];
  const symbols = board.map((digit, cell) =>
    marked.includes(cell)
      ? `[${symbolOf(digit)}]`
      : marked.length > 0
        ? ` ${symbolOf(digit)} `
        : symbolOf(digit),
  );
  const runs = chunks(symbols, box.columns).map((run) => run.join(marked.length > 0 ? '' : ' '));
  const rows = chunks(runs, size / box.columns).map((row) => `| ${row.join(' | ')} |`);
  const border = rows[0].replace(/[^|]/g, '-').replaceAll('|', '+');
  return [border, ...chunks(rows, box.rows).flatMap((band) => [...band, border])].join('\n');
}
