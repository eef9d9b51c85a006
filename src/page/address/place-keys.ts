import { plainRun } from '../../player/run.ts';
import { ALGORITHMS } from '../../sudoku/algorithms.ts';
import { cellName, parseLine, sizeOf, toLine, type Board } from '../../sudoku/board.ts';
import { definitionOf, readRun } from '../kinds.ts';
import { oneOf, type Keys } from './keys.ts';
import { placeIn, startOf, withComparison, type Place } from './place.ts';
import { parseCell, parsePair, parseStep, printPair } from './values.ts';

export function parsePlace(keys: Keys, defaultBoard: Board): Place {
  const algorithm = keys.read('algorithm', oneOf(ALGORITHMS)) ?? 'in-order';
  const board = keys.has('puzzle') ? keys.read('puzzle', parseLine) : defaultBoard;
  // The other keys speak of the lost puzzle, and would mislead on another.
  if (!board) return startOf(defaultBoard, algorithm);

  const size = sizeOf(board);
  const step = keys.read('step', parseStep) ?? 0;
  const view = keys.read('view', oneOf(['compare', 'solve', 'validate', 'program']));
  const title = keys.read('title', String) || undefined;
  const cell = keys.read('cell', (text) => parseCell(text, size)) ?? null;
  const digits = keys.read('digits', (text) => parsePair(text, size)) ?? null;
  const run = readRun(keys, plainRun({ puzzle: board, title }, algorithm));
  const place = placeIn(run, step, keys.read('predict', oneOf(['on', 'off'])) === 'on');
  if (view === 'compare') return withComparison(place, { cell, digits });
  const line = keys.read('line', parseStep);
  return line && place.view === 'program' ? { ...place, line } : place;
}

/** Any others come after these. */
const ORDER = ['puzzle', 'title', 'algorithm', 'mistake', 'moves', 'step', 'view'];

/** All but `predict`, which is written after the settings. */
export function placeEntries(place: Place): [key: string, value: string][] {
  const { run, step } = place;
  const { cell = null, digits = null } = place.view === 'compare' ? place.comparison : {};
  const values: Record<string, string | undefined | false> = {
    puzzle: toLine(run.puzzle),
    title: run.title,
    algorithm: 'in-order',
    step: String(step),
    line: place.line ? String(place.line) : undefined,
    view: place.view === 'compare' && place.view,
    cell: cell !== null && cellName(cell, sizeOf(run.puzzle)),
    digits: digits !== null && printPair(digits),
    ...definitionOf(run).keys,
  };
  const keys = new Set([...ORDER, ...Object.keys(values)]);
  return [...keys].flatMap((key) => (values[key] ? [[key, values[key]]] : []));
}
