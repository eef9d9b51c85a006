import { isStep, type CallMark, type Check, type RunEvent, type Stream } from './events.ts';
import type { Solver } from '../sudoku/algorithms.ts';
import { EMPTY, type Board } from '../sudoku/board.ts';
import type { Unit } from '../sudoku/units.ts';
import { pack, unpack } from './packing.ts';

export interface Totals {
  readonly checks: Readonly<Record<Unit, number>>;
  readonly placements: number;
  readonly undos: number;
}

export interface Guess {
  readonly digit: number;
  readonly placedAt: number;
  /** The step of its undo, or where that would have been. `null` while the guess stands. */
  readonly failedAt: number | null;
}

/** One call of the solver. */
export interface Call {
  readonly cell: number;
  /** The step of its `select`. */
  readonly beganAt: number;
  /** For `checksOf`. As objects, they would be most of the cost of sending a frame to the page. */
  readonly packedChecks: readonly number[];
  /** The digits placed so far. All but the last have failed. */
  readonly guesses: readonly Guess[];
}

/** Everything there is to show about one step. */
export interface Frame {
  readonly step: number;
  /** `null` at step 0, and once a call has been left between two steps. */
  readonly event: RunEvent | null;
  readonly board: Board;
  /** The open calls, outermost first. A call is still open at its `dead-end` and at `solved`. */
  readonly calls: readonly Call[];
  /** The call that returned false just before this step. */
  readonly returned: Call | null;
  /** At a check, those made so far on that digit in that cell. */
  readonly checks: readonly Check[];
  readonly totals: Totals;
  /** In a run that the user has a hand in, the action that this step is part of. */
  readonly turn?: Turn;
}

export interface Turn {
  readonly actor: Solver | 'user';
  /** The action's index, and the step before its first. */
  readonly action: number;
  readonly began: number;
  /** Whether this step is the action's last. */
  readonly isDone: boolean;
  /** How many of the guesses and undos so far are the user's own. */
  readonly own: Pick<Totals, 'placements' | 'undos'>;
}

export function firstFrame(board: Board): Frame {
  const totals = { checks: { row: 0, column: 0, box: 0 }, placements: 0, undos: 0 };
  return { step: 0, event: null, board, calls: [], returned: null, checks: [], totals };
}

/** The frame of each step of a stream that goes on from this frame. */
export function* framesAfter(frame: Frame, stream: Stream): Generator<Frame, void> {
  for (const item of stream) {
    frame = nextFrame(frame, item);
    if (isStep(item)) yield frame;
  }
}

export function nextFrame(frame: Frame, item: RunEvent | CallMark): Frame {
  if (isStep(item)) return afterEvent(frame, item);
  const { step, calls } = frame;
  if (item.type === 'leave')
    return {
      ...frame,
      event: null,
      calls: withFailure(calls.slice(0, -1), step + 1),
      returned: calls[calls.length - 1],
    };
  const call = { cell: item.cell, beganAt: step + 1, packedChecks: [], guesses: [] };
  // A user's program may turn to another cell, or start this one afresh, without returning.
  const newest = calls.at(-1);
  const isReplaced = newest && (newest.cell === item.cell || !standingGuess(newest));
  return { ...frame, calls: [...(isReplaced ? calls.slice(0, -1) : calls), call] };
}

function afterEvent(frame: Frame, event: RunEvent): Frame {
  const step = frame.step + 1;
  const returned = frame.event ? null : frame.returned;
  let { board, calls, totals } = frame;
  let checks: readonly Check[] = [];
  // A validator makes checks, but no calls.
  const call = calls.at(-1);

  if (event.type === 'check') {
    const [first] = frame.checks;
    const isSameTry = first?.cell === event.cell && first.digit === event.digit;
    checks = isSameTry ? [...frame.checks, event] : [event];
    if (call)
      calls = calls.with(-1, { ...call, packedChecks: [...call.packedChecks, pack(event)] });
    const byUnit = { ...totals.checks };
    byUnit[event.unit]++;
    totals = { ...totals, checks: byUnit };
  } else if (call && event.type === 'place') {
    const guess = { digit: event.digit, placedAt: step, failedAt: null };
    const { guesses } = withFailure(calls, step).at(-1)!;
    calls = calls.with(-1, { ...call, guesses: [...guesses, guess] });
    board = board.with(event.cell, event.digit);
    totals = { ...totals, placements: totals.placements + 1 };
  } else if (event.type === 'undo') {
    if (call?.cell === event.cell) calls = withFailure(calls, step);
    board = board.with(event.cell, EMPTY);
    totals = { ...totals, undos: totals.undos + 1 };
  }
  return { step, event, board, calls, returned, checks, totals };
}

/** The newest call's guess has failed. */
function withFailure(calls: readonly Call[], failedAt: number): readonly Call[] {
  const call = calls.at(-1);
  const guess = call && standingGuess(call);
  return guess
    ? calls.with(-1, { ...call, guesses: call.guesses.with(-1, { ...guess, failedAt }) })
    : calls;
}

/** Every check that a call has made, in order. */
export function checksOf({ packedChecks }: Call): Check[] {
  return packedChecks.map((bits) => unpack(bits) as Check);
}

/** How many guesses stand. Every open call has one, except perhaps the newest. */
export function depthOf({ calls }: Frame): number {
  const newest = calls.at(-1);
  return newest && !standingGuess(newest) ? calls.length - 1 : calls.length;
}

/** The guess of this call that is on the board. */
export function standingGuess(call: Call): Guess | undefined {
  return call.guesses.find((guess) => guess.failedAt === null);
}

/** The steps of the call that a failed guess led to: those between its placement and its undo. */
export function stepsBelow(guess: Guess): number {
  return guess.failedAt === null ? 0 : guess.failedAt - guess.placedAt - 1;
}

export function totalChecks({ checks }: Totals): number {
  return checks.row + checks.column + checks.box;
}
