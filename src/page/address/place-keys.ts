import { printAction } from '../../sudoku/hand/actions.ts';
import { MISTAKES } from '../../search/mistakes.ts';
import { ALGORITHMS, isSolver } from '../../sudoku/algorithms.ts';
import { NO_RECORDING, recordedRun, startingBoard, type Run } from '../../player/run.ts';
import type { Trial } from '../../sudoku/hand/opening.ts';
import { cellName, EMPTY, parseLine, sizeOf, toLine, type Board } from '../../sudoku/board.ts';
import { oneOf, type Keys } from './keys.ts';
import { placeIn, startOf, withComparison, type Place } from './place.ts';
import { parseCell, parseAction, parsePair, parseStep, printPair } from './values.ts';

export function parsePlace(keys: Keys, defaultBoard: Board): Place {
  const algorithm = keys.read('algorithm', oneOf(ALGORITHMS)) ?? 'in-order';
  const board = keys.has('puzzle') ? keys.read('puzzle', parseLine) : defaultBoard;
  // The other keys speak of the lost puzzle, and would mislead on another.
  if (!board) return startOf(defaultBoard, algorithm);

  const size = sizeOf(board);
  const step = keys.read('step', parseStep) ?? 0;
  const view = keys.read('view', oneOf(['compare', 'solve', 'validate', 'program']));
  const title = keys.read('title', String) || undefined;
  if (view === 'program')
    return placeIn(
      recordedRun({ puzzle: board, title }, keys.read('recording', String) || undefined),
      step,
    );

  const cell = keys.read('cell', (text) => parseCell(text, size)) ?? null;
  const digits = keys.read('digits', (text) => parsePair(text, size)) ?? null;
  const run = {
    algorithm,
    title,
    ...parseGuesses(keys, board),
  };
  const moves = isSolver(algorithm)
    ? keys.readList('moves', (text) => parseAction(text, size))
    : undefined;
  const mistake = keys.read('mistake', (text) => {
    if (algorithm !== 'in-order' || run.trial || moves)
      throw new SyntaxError('a mistake is made in a plain in-order run');
    return oneOf(MISTAKES)(text);
  });
  const place = placeIn(
    { ...run, moves, mistake },
    step,
    keys.read('predict', oneOf(['on', 'off'])) === 'on',
  );
  return view === 'compare' ? withComparison(place, { cell, digits }) : place;
}

/** All but `predict`, which is written after the settings. */
export function placeEntries(place: Place): [key: string, value: string][] {
  const { run, step } = place;
  const comparison = place.view === 'compare' ? place.comparison : null;
  const name = (cell: number | null = null): string | null =>
    cell === null ? null : cellName(cell, sizeOf(run.puzzle));
  const values = {
    puzzle: toLine(startingBoard(run)),
    title: run.title,
    algorithm: run.algorithm,
    mistake: run.mistake,
    moves:
      run.moves &&
      (run.moves.map((move) => printAction(move, sizeOf(run.puzzle))).join() || 'none'),
    step: String(step),
    view: (comparison || run.recording) && place.view,
    recording: run.recording !== NO_RECORDING && run.recording,
    cell: name(comparison?.cell),
    digits: comparison?.digits && printPair(comparison.digits),
    guess: name(run.trial?.cell),
    from: run.trial && printFrom(run.puzzle, run.trial),
  };
  return Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

/** A link's `puzzle` is the board at step 0. In a trial, `from` tells its givens from its guesses. */
function parseGuesses(keys: Keys, board: Board): Pick<Run, 'puzzle' | 'trial'> {
  const size = sizeOf(board);
  const cell = keys.read('guess', (text) => {
    const cell = parseCell(text, size);
    if (board[cell] === EMPTY) throw new SyntaxError('that cell of the puzzle is empty');
    return cell;
  });
  if (cell === undefined) return { puzzle: board };

  const { puzzle, ...from } = keys.read('from', (text) => {
    const [line, algorithm = '', step = '', compared, ...pair] = text.split(',');
    const puzzle = parseLine(line);
    if (puzzle.length !== board.length) throw new SyntaxError('its board is another size');
    if (
      puzzle[cell] !== EMPTY ||
      puzzle.some((digit, at) => digit !== EMPTY && digit !== board[at])
    )
      throw new SyntaxError('its board is not the puzzle without the guesses');
    return {
      puzzle,
      algorithm: oneOf(ALGORITHMS)(algorithm),
      step: parseStep(step),
      cell: compared ? parseCell(compared, size) : cell,
      digits: pair.length > 0 ? parsePair(pair.join(), size) : null,
    };
  }) ?? { puzzle: board.with(cell, EMPTY), algorithm: 'in-order', step: 0, cell, digits: null };
  return { puzzle, trial: { board, cell, from } };
}

function printFrom(puzzle: Board, { cell, from }: Trial): string {
  const parts = [toLine(puzzle), from.algorithm, from.step];
  if (from.digits || from.cell !== cell) parts.push(cellName(from.cell, sizeOf(puzzle)));
  if (from.digits) parts.push(printPair(from.digits));
  return parts.join();
}
