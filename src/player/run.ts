import type { Mistake } from '../problems/mistakes.ts';
import { isSudoku, problemOf, type Subject, type Sudoku } from '../problems/problems.ts';
import { isSolver, type Algorithm, type Solver, type Validator } from '../sudoku/algorithms.ts';
import type { Board } from '../sudoku/board.ts';
import type { HandAction } from '../sudoku/hand/actions.ts';
import type { Opening } from '../sudoku/hand/opening.ts';

/** What to run. Links, bookmarks, the worker and every sentence take this value whole. */
export type Run = SearchRun | HandRun | ValidatorRun | ProgramRun | RecursionRun;
export type RunOf<K extends Run['kind']> = Extract<Run, { kind: K }>;
/** A run whose steps are a solver's checks and calls. */
export type SolvingRun = SearchRun | HandRun;
export type BrokenRun = SearchRun & { readonly mistake: Mistake };

/** A search of any problem: for its first solution or for all, and correct or with one mistake. */
export interface SearchRun extends Subject {
  readonly kind: 'search';
  readonly algorithm: Solver;
  readonly mistake?: Mistake;
}

export interface HandRun extends Sudoku {
  readonly kind: 'hand';
  /** The solver that the user may hand over to next. */
  readonly algorithm: Solver;
  readonly opening?: Opening;
  readonly actions: readonly HandAction[];
}

export interface ValidatorRun extends Sudoku {
  readonly kind: 'validator';
  readonly algorithm: Validator;
}

export interface ProgramRun extends Sudoku {
  readonly kind: 'program';
  /** The name of the recording whose moves are the steps, once a program has been run. */
  readonly recording?: string;
}

/** The calls of any program. It keeps the Sudoku that was open, for the other views to come back to. */
export interface RecursionRun extends Omit<ProgramRun, 'kind'> {
  readonly kind: 'recursion';
  /** The name of the function, if it is one of the exercises. */
  readonly exercise?: string;
}

/** Anything that holds a Sudoku, such as an example. What may be of another problem does not fit. */
interface HasSudoku {
  readonly puzzle: Board;
  readonly title?: string;
  readonly problem?: 'sudoku';
}

/** A correct algorithm's run of a Sudoku. */
export function plainRun(sudoku: HasSudoku, algorithm: Solver): SearchRun & Sudoku;
export function plainRun(
  sudoku: HasSudoku,
  algorithm: Algorithm,
): (SearchRun & Sudoku) | ValidatorRun;
export function plainRun({ puzzle, title }: HasSudoku, algorithm: Algorithm): Run {
  return isSolver(algorithm)
    ? { kind: 'search', problem: 'sudoku', puzzle, title, algorithm }
    : { kind: 'validator', problem: 'sudoku', puzzle, title, algorithm };
}

/** Whether one solution of a Sudoku is wanted. Only then is there a choice of algorithms. */
export function isPlainSudoku<S extends Subject>(
  subject: S,
): subject is S & Sudoku & { findsAll?: false } {
  return isSudoku(subject) && !subject.findsAll;
}

export function isBroken(run: Run): run is BrokenRun {
  return run.kind === 'search' && run.mistake !== undefined;
}

// These two refuse a combination with a `RangeError`. Links, the library and the command line all ask here.

/** A correct algorithm's run of any problem. */
export function correctRun(subject: Subject): SearchRun;
export function correctRun(subject: Subject, algorithm: Algorithm): SearchRun | ValidatorRun;
export function correctRun(subject: Subject, algorithm: Algorithm = 'in-order'): Run {
  if (isPlainSudoku(subject)) return plainRun(subject, algorithm);
  const { puzzle, title, problem, findsAll } = subject;
  if (algorithm === 'in-order')
    return { kind: 'search', problem, puzzle, title, findsAll, algorithm };
  const name = isSudoku(subject) ? 'the search for all solutions' : problem;
  throw new RangeError(`${name} runs with in-order, not with ${algorithm}`);
}

export function withMistake<R extends Run>(run: R, mistake?: Mistake): R | BrokenRun {
  if (!mistake) return run;
  if (run.kind !== 'search' || run.algorithm !== 'in-order') {
    const name = run.kind === 'search' || run.kind === 'validator' ? run.algorithm : 'this run';
    throw new RangeError(`a mistake is made in plain in-order, not in ${name}`);
  }
  const mistakes = mistakesFor(run);
  if (!mistakes.includes(mistake))
    throw new RangeError(`the only mistake of this search is ${mistakes.join()}`);
  return { ...run, mistake };
}

/** A search for all solutions does not stop anyway, and only its undo is worth breaking. */
export function mistakesFor(subject: Subject): readonly Mistake[] {
  return subject.findsAll ? ['no-undo'] : problemOf(subject).mistakes;
}

export function programRun({ puzzle, title }: HasSudoku, recording?: string): ProgramRun {
  return { kind: 'program', problem: 'sudoku', puzzle, title, recording };
}

export function recursionRun(
  sudoku: HasSudoku,
  exercise?: string,
  recording?: string,
): RecursionRun {
  return { ...programRun(sudoku, recording), kind: 'recursion', exercise };
}

/** A correct solver's run from the puzzle, or from some opening guesses on it. */
export function leftToSolver(sudoku: HasSudoku, algorithm: Solver, opening?: Opening): SolvingRun {
  if (!opening) return plainRun(sudoku, algorithm);
  return { ...byHand(sudoku, algorithm, [{ kind: 'go', solver: algorithm }]), opening };
}

export function byHand(sudoku: HasSudoku, algorithm: Solver, actions: HandAction[] = []): HandRun {
  return { ...plainRun(sudoku, algorithm), kind: 'hand', actions };
}
