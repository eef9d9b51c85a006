import type { HandAction } from '../../sudoku/hand/actions.ts';
import { SOLVERS } from '../../sudoku/algorithms.ts';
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

export function parseAction(text: string, size: Size): HandAction {
  const [first, second, ...more] = text.split('.');
  const [solver, cell] = [SOLVERS.find((name) => name === first), parseCellName(first, size)];
  const digit = parseSymbol(second ?? '', size);
  if (text === 'undo') return { kind: 'undo' };
  if (solver && second === undefined) return { kind: 'go', solver };
  if (solver && more.length === 0 && /^[1-9]\d{0,14}$/.test(second))
    return { kind: 'go', solver, steps: Number(second) };
  if (cell !== undefined && digit && more.length === 0) return { kind: 'try', cell, digit };
  throw new SyntaxError(
    'a move is a cell and a digit, such as r1c3.4, or undo, or a solver’s name',
  );
}
