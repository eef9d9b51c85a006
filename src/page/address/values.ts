import { parseCellName, parseSymbol, symbolOf, type Size } from '../../sudoku/board.ts';

// Each parser throws a `SyntaxError` that says what is wrong with the text.

/** A step's number, in digits alone or grouped in threes as the page shows it. */
export function parseStep(text: string): number {
  if (!/^(\d+|\d{1,3}([, ]\d{3})+)$/.test(text)) {
    throw new SyntaxError('a step is a whole number, 0 or more');
  }
  return Math.min(Number(text.replace(/\D/g, '')), Number.MAX_SAFE_INTEGER);
}

export function parseCell(text: string, size: Size): number {
  const cell = parseCellName(text, size);
  if (cell === undefined) throw new SyntaxError(`cells run from r1c1 to r${size}c${size}`);
  return cell;
}

export function parsePair(text: string, size: Size): [number, number] {
  const [left, right, ...more] = text.split(',').map((symbol) => parseSymbol(symbol, size));
  if (left && right && left !== right && more.length === 0) return [left, right];
  throw new SyntaxError('it takes two different digits of the board, such as 1,4');
}

export function printPair(pair: [number, number]): string {
  return pair.map(symbolOf).join();
}
