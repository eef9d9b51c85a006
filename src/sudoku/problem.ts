import type { RunEvent } from '../search/events.ts';
import { EMPTY, type Board, type Problem } from '../search/problem.ts';
import type { Solver } from './algorithms.ts';
import { sizeOf } from './board.ts';
import { Masks, NO_CELL } from './masks.ts';
import { findConflict, isValid } from './rules.ts';
import { STRATEGIES } from './strategies.ts';
import { UNITS } from './units.ts';
import { seenSet } from './validators.ts';

/** Sudoku, as the search sees it. The solvers differ only in how they choose a cell. */
export function sudokuProblem(start: Board, solver: Solver): Problem {
  const masks = new Masks(start);
  function chooseCell(board: Board): number | null {
    // In order needs no masks, and to load them would take a fifth of its time.
    const cell =
      solver === 'in-order' ? board.indexOf(EMPTY) : STRATEGIES[solver](masks.load(board));
    return cell === NO_CELL ? null : cell;
  }
  return { start, digits: sizeOf(start), units: UNITS, chooseCell, findConflict };
}

/** The solver checks only its own guesses, so it would never notice that two givens clash. */
export function findClash(puzzle: Board): RunEvent | undefined {
  return isValid(puzzle) ? undefined : [...seenSet(puzzle)].at(-1);
}
