import { cellOf } from '../../search/events.ts';
import { digitsOf, sizeOf, type Size } from '../../sudoku/board.ts';
import { checksOf, type Call, type Frame } from '../../search/frame.ts';

/** What has become of one digit in the current cell. */
export interface Attempt {
  digit: number;
  state: 'waiting' | 'checking' | 'refused' | 'placed' | 'led-nowhere';
  isCurrent: boolean;
  /** For each check made so far, in order: the conflicting cell, or `null` for a pass. */
  checks: (number | null)[];
}

/** The digits of the current cell, or `null` if there is none. */
export function attemptsOf({
  event,
  board,
  calls,
}: Frame): { cell: number; attempts: Attempt[] } | null {
  const call = calls.at(-1);
  if (!event || !call || cellOf(event) === null) return null;
  const made = checksOf(call);
  const attempts = digitsOf(sizeOf(board)).map((digit): Attempt => {
    const all = made.filter((check) => check.digit === digit);
    // A user who takes over in the middle of a digit's checks begins them again.
    const checks = all
      .slice(all.findLastIndex(({ order }) => order === 0))
      .map((check) => check.conflict);
    const isCurrent = 'digit' in event && event.digit === digit;
    return { digit, isCurrent, state: stateOf(call, digit, checks), checks };
  });
  return { cell: call.cell, attempts };
}

function stateOf({ guesses }: Call, digit: number, checks: Attempt['checks']): Attempt['state'] {
  const guess = guesses.find((guess) => guess.digit === digit);
  if (guess) return guess.failedAt === null ? 'placed' : 'led-nowhere';
  if (checks.length === 0) return 'waiting';
  return checks.at(-1) === null ? 'checking' : 'refused';
}

/** The digits that a call has yet to try. */
export function digitsLeft(call: Call, size: Size): number[] {
  const tried = [...checksOf(call), ...call.guesses];
  return digitsOf(size).filter((digit) => tried.every((other) => other.digit !== digit));
}
