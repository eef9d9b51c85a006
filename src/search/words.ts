import { sizeOf, type Board, type Size } from '../sudoku/board.ts';
import { BOX_SHAPES, unitIndex, type Unit } from '../sudoku/units.ts';
import type { Stride } from './jumps.ts';

export type Tone = 'plain' | 'pass' | 'fail' | 'guess' | 'undo' | 'solved';

/** What happened, and then why. */
export interface Sentence {
  lead: string;
  rest: string;
  tone: Tone;
}

export function say(tone: Tone, lead: string, rest: string): Sentence {
  return { tone, lead, rest };
}

export const STRIDE_NAMES: Record<Stride, string> = {
  check: 'By check',
  digit: 'By digit',
  placement: 'By guess',
};

const NUMBERS = new Intl.NumberFormat('en');
const SHORT_NUMBERS = new Intl.NumberFormat('en', { notation: 'compact' });
const LISTS = new Intl.ListFormat('en-GB');

export function number(value: number): string {
  return NUMBERS.format(value);
}

/** A total, which is only a lower bound until its run is counted to the end. */
export function totalSoFar(value: number, isFinished: boolean): string {
  return `${isFinished ? '' : 'at least '}${number(value)}`;
}

/** 1.2B, for where there is little room. */
export function shortNumber(value: number): string {
  return SHORT_NUMBERS.format(value);
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${number(count)} ${count === 1 ? noun : plural}`;
}

export function listed(items: readonly string[]): string {
  return LISTS.format(items);
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** "a 6", "an 8". */
export function withArticle(symbol: string): string {
  return `${'8AEF'.includes(symbol) ? 'an' : 'a'} ${symbol}`;
}

/** "row 1", "the top-right box". */
export function unitName(unit: Unit, index: number, size: Size): string {
  if (unit !== 'box' || size === 16) return `${unit} ${index + 1}`;
  const across = size / BOX_SHAPES[size].columns;
  const down = size / across;
  const height = (down === 2 ? ['top', 'bottom'] : ['top', 'middle', 'bottom'])[
    Math.floor(index / across)
  ];
  const side = (across === 2 ? ['left', 'right'] : ['left', 'middle', 'right'])[index % across];
  return height === side ? 'the centre box' : `the ${height}-${side} box`;
}

export function unitNameAt(unit: Unit, cell: number, board: Board): string {
  const size = sizeOf(board);
  return unitName(unit, unitIndex(unit, cell, size), size);
}
