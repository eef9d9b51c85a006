import { drive } from '../search/driver.ts';
import { isStep, type RunEvent, type Stream } from '../search/events.ts';
import { backtrackWith, type Mistake } from '../search/mistakes.ts';
import { EMPTY, type Board, type Problem } from '../search/problem.ts';
import { isSolver, type Algorithm, type Solver } from './algorithms.ts';
import { sizeOf } from './board.ts';
import { Masks, NO_CELL } from './masks.ts';
import { findConflict, isValid } from './rules.ts';
import { STRATEGIES } from './strategies.ts';
import { UNITS } from './units.ts';
import { seenSet, VALIDATE } from './validators.ts';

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

/** One of our own algorithms on a puzzle. */
export interface Task {
  readonly puzzle: Board;
  readonly algorithm: Algorithm;
  readonly mistake?: Mistake;
}

export function streamOf({ puzzle, algorithm, mistake }: Task): Stream {
  if (!isSolver(algorithm)) return VALIDATE[algorithm](puzzle);
  // The solver checks only its own guesses, so it would never notice that two givens clash.
  if (!isValid(puzzle)) return [...seenSet(puzzle)].slice(-1);
  const call = mistake && backtrackWith.bind(null, mistake);
  return drive(sudokuProblem(puzzle, algorithm), { call });
}

/** Every event, from step 1. */
export function* events(task: Task): Generator<RunEvent, void> {
  for (const item of streamOf(task)) if (isStep(item)) yield item;
}
