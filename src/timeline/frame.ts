import type { RunEvent } from '../algorithms/events.ts';
import { EMPTY, type Board } from '../sudoku/board.ts';
import type { Unit } from '../sudoku/units.ts';

export interface Totals {
  readonly checks: Readonly<Record<Unit, number>>;
  readonly placements: number;
  readonly undos: number;
}

export interface Guess {
  readonly digit: number;
  readonly placedAt: number;
  /** `null` while the guess stands. */
  readonly undoneAt: number | null;
}

/** One call of the solver. */
export interface Call {
  readonly cell: number;
  /** The step of its `select`. */
  readonly beganAt: number;
  /** The digits placed so far. All but the last have failed. */
  readonly guesses: readonly Guess[];
}

/** Everything there is to show about one step. */
export interface Frame {
  readonly step: number;
  /** `null` at step 0. */
  readonly event: RunEvent | null;
  readonly board: Board;
  /** The open calls, outermost first. A call is still open at its `dead-end` and at `solved`. */
  readonly calls: readonly Call[];
  /** At `undo` and `unsolvable`, the call that has just returned false. */
  readonly returned: Call | null;
  readonly totals: Totals;
}

export function firstFrame(puzzle: Board): Frame {
  const totals = { checks: { row: 0, column: 0, box: 0 }, placements: 0, undos: 0 };
  return { step: 0, event: null, board: puzzle, calls: [], returned: null, totals };
}

export function nextFrame(frame: Frame, event: RunEvent): Frame {
  const step = frame.step + 1;
  let { board, calls, totals } = frame;
  let returned = null;

  if (frame.event?.type === 'dead-end') {
    returned = calls[calls.length - 1];
    calls = calls.slice(0, -1);
  }

  if (event.type === 'check') {
    const checks = { ...totals.checks };
    checks[event.unit]++;
    totals = { ...totals, checks };
  } else if (event.type === 'select' && board[event.cell] === EMPTY) {
    // A validator selects filled cells, and makes no calls.
    calls = [...calls, { cell: event.cell, beganAt: step, guesses: [] }];
  } else if (event.type === 'place') {
    const guess = { digit: event.digit, placedAt: step, undoneAt: null };
    calls = changeGuesses(calls, (guesses) => [...guesses, guess]);
    board = board.with(event.cell, event.digit);
    totals = { ...totals, placements: totals.placements + 1 };
  } else if (event.type === 'undo') {
    calls = changeGuesses(calls, (all) => all.with(-1, { ...all[all.length - 1], undoneAt: step }));
    board = board.with(event.cell, EMPTY);
    totals = { ...totals, undos: totals.undos + 1 };
  }
  return { step, event, board, calls, returned, totals };
}

function changeGuesses(
  calls: readonly Call[],
  change: (guesses: readonly Guess[]) => readonly Guess[],
): readonly Call[] {
  const call = calls[calls.length - 1];
  return calls.with(-1, { ...call, guesses: change(call.guesses) });
}

/** The guess of this call that is on the board. */
export function standingGuess(call: Call): Guess | undefined {
  return call.guesses.find((guess) => guess.undoneAt === null);
}

/** The steps of the call that a failed guess led to: those between its placement and its undo. */
export function stepsBelow(guess: Guess): number {
  return guess.undoneAt === null ? 0 : guess.undoneAt - guess.placedAt - 1;
}

export function totalChecks({ checks }: Totals): number {
  return checks.row + checks.column + checks.box;
}
