import { sizeOf, toLine, type Board } from '../sudoku/board.ts';
import { isValid } from '../sudoku/rules.ts';
import { drive } from '../search/driver.ts';
import { isStep, type RunEvent, type Stream } from '../search/events.ts';
import { printAction, type HandAction } from '../sudoku/hand/actions.ts';
import { backtrackWith, type Mistake } from '../search/mistakes.ts';
import { isSolver, type Algorithm, type Solver, type Validator } from '../sudoku/algorithms.ts';
import type { Trial } from '../sudoku/hand/opening.ts';
import { seenSet, VALIDATE } from '../sudoku/validators.ts';

/** What to run. Links, bookmarks, the worker and every sentence take this value whole. */
export type Run = SolverRun | ValidatorRun;
export type SolverRun = RunOf<Solver>;
export type ValidatorRun = RunOf<Validator>;

interface RunOf<A extends Algorithm> {
  /** The givens, and never a guess. */
  readonly puzzle: Board;
  readonly algorithm: A;
  /** Only with `in-order`, and no trial or moves. */
  readonly mistake?: Mistake;
  readonly trial?: Trial;
  /** The user's own moves. The algorithm is then only the solver that they may hand over to next. */
  readonly moves?: readonly HandAction[];
  /** The name of a recording of the user's own program, whose moves are then the steps. */
  readonly recording?: string;
  /** What the user calls the puzzle. */
  readonly title?: string;
}

/** Two runs with the same key have the same steps. */
export function keyOf(run: Run): string {
  const moves = movesOf(run)?.map((move) => `${printAction(move, sizeOf(run.puzzle))},`);
  const course = moves
    ? `hand,${moves.join('')}`
    : [run.algorithm, run.mistake, run.recording].join();
  return [toLine(run.puzzle), toLine(startingBoard(run)), course].join();
}

/** The moves of a run that the user has a hand in, or `null`. A trial is one guess, left to the solver. */
export function movesOf(run: Run): readonly HandAction[] | null {
  if (!isSolverRun(run)) return null;
  return run.moves ?? (run.trial ? [{ kind: 'go', solver: run.algorithm }] : null);
}

/** Whether a run is an earlier one with more moves at its end. */
export function goesOnFrom(earlier: Run, run: Run): boolean {
  return movesOf(earlier) !== null && keyOf(run).startsWith(keyOf(earlier));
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

/** The name for when no program has been run yet. */
export const NO_RECORDING = 'none';

export function recordedRun(
  { puzzle, title }: Pick<Run, 'puzzle' | 'title'>,
  recording: string = NO_RECORDING,
): SolverRun {
  return { puzzle, title, algorithm: 'in-order', recording };
}

/** A correct algorithm's run from the same board at step 0, with no move of the user's after that. */
export function racingRun<A extends Algorithm>(run: Run, algorithm: A): RunOf<A> {
  return { ...plainRun(run, algorithm), trial: run.trial };
}

/** The board at step 0. */
export function startingBoard({ puzzle, trial }: Run): Board {
  return trial?.board ?? puzzle;
}

/** Of a run with no moves by hand, and no recording. */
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
