import { termsOf, type Subject } from '../../problems/problems.ts';
import type { Terms } from '../../search/terms.ts';
import { parseSymbol, symbolOf } from '../../sudoku/board.ts';

// Each parser throws a `SyntaxError` that says what is wrong with the text.

/** A number in digits alone, or grouped in threes as the page shows it. Any other text gives `NaN`. */
export function wholeNumberIn(text: string): number {
  if (!/^(\d+|\d{1,3}([, ]\d{3})+)$/.test(text)) return NaN;
  return Math.min(Number(text.replace(/\D/g, '')), Number.MAX_SAFE_INTEGER);
}

export function parseStep(text: string): number {
  const step = wholeNumberIn(text);
  if (Number.isNaN(step)) throw new SyntaxError('a step is a whole number, 0 or more');
  return step;
}

/** A cell of any problem: its name, with no space. */
export function printCell(cell: number, { cellName }: Terms): string {
  return cellName(cell).replace(' ', '').toLowerCase();
}

export function parseCell(text: string, subject: Subject): number {
  const terms = termsOf(subject);
  const names = subject.puzzle.map((_, cell) => printCell(cell, terms));
  const cell = names.indexOf(text.toLowerCase().replace(/(?<!\d)0+/g, ''));
  if (cell < 0) throw new SyntaxError(`${terms.cell}s run from ${names[0]} to ${names.at(-1)}`);
  return cell;
}

export function parsePair(
  text: string,
  { digits, value }: Pick<Terms, 'digits' | 'value'>,
): [number, number] {
  const [left, right, ...more] = text.split(',').map((symbol) => parseSymbol(symbol, digits));
  if (left && right && left !== right && more.length === 0) return [left, right];
  throw new SyntaxError(`it takes two different ${value}s of the board, such as 1,2`);
}

export function printPair(pair: [number, number]): string {
  return pair.map(symbolOf).join();
}
