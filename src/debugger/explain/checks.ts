// Finds the lines in which a solver decided on one digit for one cell.
import { EMPTY, sizeOf } from '../../sudoku/board.ts';
import { digitIn } from '../record/follower.ts';
import { boardAfter } from '../record/recording.ts';
import { unquoted } from '../record/texts.ts';
import { stackOf, type LineStep } from '../record/trace.ts';
import type { Seen } from './seen.ts';

const LONGEST_PAIR = 10;

export interface Guess {
  cell: number;
  digit: number;
}

export interface Check {
  steps: LineStep[];
  /** The call that made it, if one was given the cell and the digit. */
  call?: number;
}

/** The last check of a guess on the board as it was after this move, but for the guess's own cell. */
export function checkOf(seen: Seen, guess: Guess, move: number): Check | null {
  const without = (move: number): string =>
    String(boardAfter(seen.recording, move).with(guess.cell, EMPTY));
  const moves = [...new Set(seen.steps.map((step) => step.move))].filter(
    (other) => other <= move && without(other) === without(move),
  );
  const steps = seen.steps.filter((step) => moves.includes(step.move));
  return (
    inHelper(seen, guess, steps) ??
    turnsIn(seen, steps).findLast(({ digit }) => digit === guess.digit) ??
    null
  );
}

/** A function that only looks, and is given the cell's row and column and the digit. */
function inHelper(seen: Seen, { cell, digit }: Guess, steps: LineStep[]): Check | null {
  const size = sizeOf(seen.recording.puzzle);
  const place = `,${Math.floor(cell / size)},${cell % size},`;
  const stepsOf = (call: number): LineStep[] =>
    steps.filter((step) => stackOf(seen.calls, step.call).includes(call));

  function isCheck({ line, values, call }: LineStep, at: number): boolean {
    if (seen.calls[call]?.caller !== steps[at - 1]?.call) return false;
    const parameters = seen.outline.functionAround(line)?.sets ?? [];
    const given = parameters.flatMap((name) => values[name] ?? []);
    // A row and a column may come as one pair.
    const list = `,${given
      .filter((text) => text.length < LONGEST_PAIR)
      .join()
      .replace(/[()[\] ]/g, '')},`;
    const others = list.replace(place, ',').split(',').filter(Boolean);
    const hasDigit = others.length === 1 && digitIn(unquoted(others[0]), size) === digit;
    return (
      list.includes(place) && hasDigit && stepsOf(call).every(({ wrote }) => wrote === undefined)
    );
  }

  const last = steps.findLast(isCheck);
  if (!last) return null;
  const outermost =
    steps.filter(isCheck).findLast(({ call }) => call === seen.calls[last.call].caller) ?? last;
  return { steps: stepsOf(outermost.call), call: outermost.call };
}

/** The turns of a loop around a function's call of itself, each with the digit that it counts. */
function turnsIn(seen: Seen, steps: LineStep[]): (Check & { digit: number })[] {
  const size = sizeOf(seen.recording.puzzle);
  return seen.outline.searchLoops.flatMap(({ line, lastLine, sets: [counter] }) => {
    const starts = steps.filter((step) => step.line === line && step.back === undefined);
    return starts.flatMap((start) => {
      const rest = steps.slice(steps.indexOf(start) + 1);
      const end = rest.findIndex(
        (step) =>
          step.move !== start.move ||
          !stackOf(seen.calls, step.call).includes(start.call) ||
          (step.call === start.call && (step.line <= line || step.line > lastLine)),
      );
      const turn = end < 0 ? rest : rest.slice(0, end);
      const digit = digitIn(unquoted(turn[0]?.values[counter] ?? ''), size);
      return turn.length > 0 ? [{ steps: turn, digit }] : [];
    });
  });
}
