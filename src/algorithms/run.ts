import { toLine, type Board } from '../sudoku/board.ts';
import { isValid } from '../sudoku/rules.ts';
import { drive } from './driver.ts';
import { isStep, type RunEvent, type Stream } from './events.ts';
import { backtrackWith, type Mistake } from './mistakes.ts';
import { isSolver, type Algorithm, type Solver, type Validator } from './names.ts';
import type { Trial } from './trial.ts';
import { seenSet, VALIDATE } from './validators.ts';

/** What to run. Links, bookmarks, the worker and every sentence take this value whole. */
export type Run = SolverRun | ValidatorRun;
export type SolverRun = RunOf<Solver>;
export type ValidatorRun = RunOf<Validator>;

interface RunOf<A extends Algorithm> {
  /** The givens, and never a guess. */
  readonly puzzle: Board;
  readonly algorithm: A;
  /** Only with `in-order`, and no trial. */
  readonly mistake?: Mistake;
  readonly trial?: Trial;
  /** What the user calls the puzzle. */
  readonly title?: string;
}

/** Two runs with the same key have the same steps. */
export function keyOf(run: Run): string {
  return [toLine(run.puzzle), run.algorithm, run.mistake, toLine(startingBoard(run))].join();
}

export function isSameRun(a: Run, b: Run): boolean {
  return a === b || keyOf(a) === keyOf(b);
}

export function isSolverRun(run: Run): run is SolverRun {
  return isSolver(run.algorithm);
}

/** A correct algorithm's run of the same puzzle, with no move of the user's. */
export function plainRun<A extends Algorithm>({ puzzle, title }: Run, algorithm: A): RunOf<A> {
  return { puzzle, title, algorithm };
}

/** The same run with another correct algorithm. */
export function withAlgorithm<A extends Algorithm>(run: Run, algorithm: A): RunOf<A> {
  return { ...run, algorithm, mistake: undefined };
}

/** The board at step 0. */
export function startingBoard({ puzzle, trial }: Run): Board {
  return trial?.board ?? puzzle;
}

export function streamOf(run: Run): Stream {
  const { algorithm, mistake } = run;
  const board = startingBoard(run);
  if (!isSolver(algorithm)) return VALIDATE[algorithm](board);
  // The solver checks only its own guesses, so it would never notice that two givens clash.
  if (!isValid(board)) return [...seenSet(board)].slice(-1);
  return drive(board, algorithm, { call: mistake && backtrackWith.bind(null, mistake) });
}

/** Every event of a run, from step 1. */
export function* events(run: Run): Generator<RunEvent, void> {
  for (const item of streamOf(run)) if (isStep(item)) yield item;
}
