import { EMPTY, sizeOf, type Board } from '../../sudoku/board.ts';
import { isSolutionOf } from '../../sudoku/rules.ts';
import { afterGuesses, isSolvable } from '../../sudoku/solutions.ts';
import { firstFault } from './faults.ts';
import { moveCount, type Recording } from '../record/recording.ts';
import type { Diagnosis } from '../report.ts';

const MOST_SEARCHED = 1_000_000;

/** What a solver has to show at its end. */
export interface Outcome {
  left: Board;
  returned: string;
  /** With LeetCode's signature, only the board that was passed in counts. */
  mustSolveInPlace: boolean;
}

/** The outcome comes first: a program that gets there is right, however untidily. */
export function judge(recording: Recording, outcome: Outcome): Diagnosis {
  const { puzzle, ending, output } = recording;
  const { left, returned, mustSolveInPlace } = outcome;
  const showsSolution =
    isSolutionOf(puzzle, left) ||
    (!mustSolveInPlace && [returned, output].some((text) => holdsSolution(text, puzzle)));
  const blamed = (verdict: Diagnosis['verdict']): Diagnosis => ({
    verdict,
    fault: firstFault(recording),
  });

  switch (ending.cause) {
    case 'syntax':
    case 'missing':
      return {
        verdict: 'not-run',
        fault: { kind: 'crash', move: null, cell: null, line: ending.line },
      };
    case 'crash':
      return blamed('wrong');
    case 'returned': {
      if (showsSolution) return RIGHT;
      const isUnsolvable = hasNoSolution(puzzle);
      return {
        ...(isUnsolvable && !claimsSolution(outcome) ? RIGHT : blamed('wrong')),
        isUnsolvable,
      };
    }
    case 'input':
    case 'log': {
      if (showsSolution) return RIGHT;
      // It might have gone on, so only a wrong move is held against it.
      const fault = firstFault(recording);
      if (fault && fault.kind !== 'no-backtracking') return { verdict: 'wrong', fault };
      return ending.cause === 'log'
        ? { verdict: 'unfinished', fault }
        : { verdict: 'not-run', fault: null };
    }
    default: {
      // With no moves it may be searching where we cannot see, and the user may stop it at any time.
      const isBlameless = showsSolution || moveCount(recording) === 0;
      return isBlameless ? { verdict: 'unfinished', fault: null } : blamed('unfinished');
    }
  }
}

const RIGHT: Diagnosis = { verdict: 'right', fault: null };

export function hasNoSolution(puzzle: Board): boolean {
  return isSolvable(puzzle, afterGuesses(MOST_SEARCHED)) === false;
}

function claimsSolution({ left, returned }: Outcome): boolean {
  return /^true$/i.test(returned) || (!left.includes(EMPTY) && !/^false$/i.test(returned));
}

/** Whether a solution's digits stand in order in a text, perhaps with a label on each row. */
export function holdsSolution(text: string, puzzle: Board): boolean {
  const size = sizeOf(puzzle);
  const symbols = size > 9 ? /\d+|\b[A-G]\b/g : /[1-9]/g;
  // eslint-disable-next-line no-control-regex -- Colours and NumPy's type names have digits of their own.
  const lines = text.replace(/\x1b\[[\d;]*m|(?:int|float)\d+|\.0\b/g, '').split('\n');
  const rows = lines.map((line) =>
    (line.match(symbols) ?? []).map((symbol) => Number(symbol) || parseInt(symbol, 17)),
  );
  const unlabelled = rows.filter((row) => row.length >= size).map((row) => row.slice(-size));
  const first = puzzle.findIndex((digit) => digit !== EMPTY);
  return [rows.flat(), unlabelled.flat()].some((digits) =>
    digits.some(
      (_, start) =>
        (first < 0 || digits[start + first] === puzzle[first]) &&
        isSolutionOf(puzzle, digits.slice(start, start + puzzle.length)),
    ),
  );
}
