import { EMPTY, type Board } from '../search/problem.ts';

export const SIZES = [4, 6, 9, 16] as const;
export type Size = (typeof SIZES)[number];

// A board's cells are in reading order.
export { EMPTY, type Board };

/** Only a user's program puts this in a cell, by writing something else than a digit or a blank. */
export const NOT_A_DIGIT = 17;

const SYMBOLS = '.123456789ABCDEFG?';

export function sizeOf(board: Board): Size {
  return Math.sqrt(board.length) as Size;
}

export function emptyBoard(size: Size): Board {
  return new Array<number>(size * size).fill(EMPTY);
}

/** 1 to `size`, in the order the solver tries them. */
export function digitsOf(size: Size): number[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}

export function cellsWhere(board: Board, test: (digit: number, cell: number) => boolean): number[] {
  return [...board.keys()].filter((cell) => test(board[cell], cell));
}

export function symbolOf(digit: number): string {
  return SYMBOLS[digit];
}

/** The digit that a symbol stands for (`EMPTY` for a dot), if a board of this size has it. */
export function parseSymbol(symbol: string, size: number): number | undefined {
  const digit = symbol.length === 1 ? SYMBOLS.indexOf(symbol.toUpperCase()) : -1;
  return digit >= 0 && digit <= size ? digit : undefined;
}

export function toLine(board: Board): string {
  return board.map(symbolOf).join('');
}

/** The inverse of `toLine`. Throws a `SyntaxError` that says why the text is not a board's line. */
export function parseLine(line: string): Board {
  const symbols = [...line];
  const size = SIZES.find((size) => size * size === symbols.length);
  if (!size) throw new SyntaxError(`it has ${symbols.length} cells, not 16, 36, 81 or 256`);
  return symbols.map((symbol, cell) => {
    const digit = parseSymbol(symbol, size);
    if (digit !== undefined) return digit;
    throw new SyntaxError(
      `${cellName(cell, size)} is “${symbol}”, which a ${size}×${size} board does not have`,
    );
  });
}

export function cellName(cell: number, size: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

export function parseCellName(name: string, size: Size): number | undefined {
  const [row, column] = /^r(\d+)c(\d+)$/i.exec(name)?.slice(1).map(Number) ?? [0, 0];
  const onBoard = Math.min(row, column) >= 1 && Math.max(row, column) <= size;
  return onBoard ? (row - 1) * size + column - 1 : undefined;
}
