import { ALGORITHMS, type Algorithm } from '../algorithms/names.ts';
import {
  cellName,
  EMPTY,
  parseCellName,
  parseLine,
  parseSymbol,
  sizeOf,
  symbolOf,
  toLine,
  type Board,
  type Size,
} from '../sudoku/board.ts';
import { oneOf, type Keys } from './keys.ts';

/** One step of one run. */
export interface Moment {
  puzzle: Board;
  algorithm: Algorithm;
  step: number;
}

export interface Comparison {
  /** `null` leaves the choice of a cell, or of two digits, to the page. */
  cell: number | null;
  digits: [number, number] | null;
}

/** A run that tries out the user's own guess, which its puzzle holds as a given. */
export interface Trial {
  cell: number;
  /** Where the guess was made. */
  from: Moment;
}

/** What a link or a bookmark points at. */
export interface Place extends Moment {
  comparison: Comparison | null;
  trial: Trial | null;
}

export function startOf(puzzle: Board, algorithm: Algorithm = 'in-order'): Place {
  return { puzzle, algorithm, step: 0, comparison: null, trial: null };
}

export function parsePlace(keys: Keys, defaultPuzzle: Board): Place {
  const algorithm = keys.read('algorithm', oneOf(ALGORITHMS)) ?? 'in-order';
  const puzzle = keys.has('puzzle') ? keys.read('puzzle', parseLine) : defaultPuzzle;
  // The other keys speak of the lost puzzle, and would mislead on another.
  if (!puzzle) return startOf(defaultPuzzle, algorithm);

  const size = sizeOf(puzzle);
  const step = keys.read('step', parseStep) ?? 0;
  const isComparing = keys.read('view', oneOf(['compare', 'solve', 'validate'])) === 'compare';
  const cell = keys.read('cell', (text) => parseCell(text, size)) ?? null;
  const digits = keys.read('digits', (text) => parsePair(text, size)) ?? null;
  const comparison = isComparing ? { cell, digits } : null;
  return { puzzle, algorithm, step, comparison, trial: parseTrial(keys, puzzle) };
}

export function placeEntries(place: Place): [key: string, value: string][] {
  const { puzzle, algorithm, step, comparison, trial } = place;
  const name = (cell: number | null = null): string | null =>
    cell === null ? null : cellName(cell, sizeOf(puzzle));
  const values = {
    puzzle: toLine(puzzle),
    algorithm,
    step: String(step),
    view: comparison && 'compare',
    cell: name(comparison?.cell),
    digits: comparison?.digits?.map(symbolOf).join(),
    guess: name(trial?.cell),
    from: trial && [toLine(trial.from.puzzle), trial.from.algorithm, trial.from.step].join(),
  };
  return Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

/** A step's number, in digits alone or grouped in threes as the page shows it. */
export function parseStep(text: string): number {
  if (!/^(\d+|\d{1,3}([, ]\d{3})+)$/.test(text)) {
    throw new SyntaxError('a step is a whole number, 0 or more');
  }
  return Math.min(Number(text.replace(/\D/g, '')), Number.MAX_SAFE_INTEGER);
}

function parseCell(text: string, size: Size): number {
  const cell = parseCellName(text, size);
  if (cell === undefined) throw new SyntaxError(`cells run from r1c1 to r${size}c${size}`);
  return cell;
}

function parsePair(text: string, size: Size): [number, number] {
  const [left, right, ...more] = text.split(',').map((symbol) => parseSymbol(symbol, size));
  if (left && right && left !== right && more.length === 0) return [left, right];
  throw new SyntaxError('it takes two different digits of the board, such as 1,4');
}

function parseTrial(keys: Keys, puzzle: Board): Trial | null {
  const cell = keys.read('guess', (text) => {
    const cell = parseCell(text, sizeOf(puzzle));
    if (puzzle[cell] === EMPTY) throw new SyntaxError('that cell of the puzzle is empty');
    return cell;
  });
  if (cell === undefined) return null;

  const from = keys.read('from', (text): Moment => {
    const [line, algorithm = '', step = ''] = text.split(',');
    const origin = parseLine(line);
    if (origin.length !== puzzle.length) throw new SyntaxError('its board is another size');
    return { puzzle: origin, algorithm: oneOf(ALGORITHMS)(algorithm), step: parseStep(step) };
  });
  return {
    cell,
    from: from ?? { puzzle: puzzle.with(cell, EMPTY), algorithm: 'in-order', step: 0 },
  };
}
