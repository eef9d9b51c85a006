// Which of a run's moves have the lines after them that the facts need.
import { EMPTY } from '../../sudoku/board.ts';
import type { Fault } from '../judge/faults.ts';
import { boardAfter, stepCount, type Recording } from '../record/recording.ts';
import type { Result } from '../report.ts';

export const OPENING = { moves: 10, steps: 200, lines: 4000 };
/** A cell is written twice for each digit at most. */
const MOST_OF_ONE_CELL = 34;

export function openingOf({ tree }: Recording): number[] {
  return [...Array(tree ? OPENING.steps : OPENING.moves).keys()];
}

export function movesAround({ recording, fault, marks }: Result): number[] {
  const last = stepCount(recording);
  if (recording.tree) return [...openingOf(recording), (marks?.slip?.step ?? 1) - 1, last];
  const { cell } = recording.moves;
  if (last <= MOST_OF_ONE_CELL && cell.every((each) => each === cell[0]))
    return [...Array(last + 1).keys()];
  if (!fault?.move || fault.cell === null || fault.kind === 'no-backtracking')
    return [...visitsTo(recording, cell[0], 0, last), last];
  if (fault.kind !== 'gave-up') return [fault.move - 1];
  const undo = firstUndo(recording);
  const since = cell.lastIndexOf(fault.cell, fault.move - 2) + 1;
  const visits = fault.missed ? visitsTo(recording, fault.missed.cell, since, fault.move) : [];
  return [...(undo ? [undo - 2, undo] : []), ...visits, fault.move - 1];
}

/** The first move that erases the guess of the move before it. */
export function firstUndo({ moves: { cell, digit } }: Recording): number {
  return digit.findIndex((each, at) => each === EMPTY && cell[at - 1] === cell[at]) + 1;
}

/** Those after which the board is as it was after `since`, so that a cell's next digit is chosen. */
function visitsTo(recording: Recording, cell: number, since: number, until: number): number[] {
  const { moves } = recording;
  const visits = [since];
  for (let move = since + 1; move <= until && visits.length < MOST_OF_ONE_CELL; move++)
    if (moves.cell[move - 1] === cell && moves.digit[move - 1] === EMPTY) visits.push(move);
  return visits;
}

/** The user's first move that a right run does not make, as a fault. */
export function faultAtParting({ recording, fault }: Result, mended: Recording): Fault | null {
  const move = firstDifferent(recording, mended);
  const cell = mended.moves.cell[move - 1];
  const digit = mended.moves.digit[move - 1];
  const ownCell = recording.moves.cell[move - 1];
  const ownDigit = recording.moves.digit[move - 1];
  if (fault?.move === move && fault.kind !== 'gave-up') return fault;
  if (cell === undefined || ownCell === undefined) return null;
  const here = { move, cell, line: null };
  if (digit === EMPTY) {
    const board = boardAfter(recording, move - 1);
    // A run that goes on into an empty cell has not yet given up its guess.
    if (board[ownCell] === EMPTY) return null;
    return { kind: 'not-undone', ...here, digit: board[cell], writtenAt: move - 1 };
  }
  const hasPassedOver = ownDigit === EMPTY || (ownCell === cell && ownDigit > digit);
  return hasPassedOver ? { kind: 'gave-up', ...here, digit, missed: { cell, digit } } : null;
}

/** The first move in which two recordings differ. It is one past the end of the shorter, if none does. */
export function firstDifferent({ moves: one }: Recording, { moves: other }: Recording): number {
  const at = one.cell.findIndex(
    (cell, at) => cell !== other.cell[at] || one.digit[at] !== other.digit[at],
  );
  return (at < 0 ? one.cell.length : at) + 1;
}
