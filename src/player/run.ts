import type { Mistake } from '../search/mistakes.ts';
import type { Board } from '../search/problem.ts';
import { isSolver, type Algorithm, type Solver, type Validator } from '../sudoku/algorithms.ts';
import type { HandAction } from '../sudoku/hand/actions.ts';
import type { Opening } from '../sudoku/hand/opening.ts';

/** What to run. Links, bookmarks, the worker and every sentence take this value whole. */
export type Run = SolverRun | BrokenRun | HandRun | ValidatorRun | ProgramRun;
export type RunOf<K extends Run['kind']> = Extract<Run, { kind: K }>;
/** A run whose steps are the checks and calls of a search. */
export type SearchRun = SolverRun | BrokenRun | HandRun;

export interface Subject {
  /** The givens, and never a guess. */
  readonly puzzle: Board;
  /** What the user calls the puzzle. */
  readonly title?: string;
}

export interface SolverRun extends Subject {
  readonly kind: 'solver';
  readonly algorithm: Solver;
}

export interface BrokenRun extends Subject {
  readonly kind: 'broken';
  readonly algorithm: 'in-order';
  readonly mistake: Mistake;
}

export interface HandRun extends Subject {
  readonly kind: 'hand';
  /** The solver that the user may hand over to next. */
  readonly algorithm: Solver;
  readonly opening?: Opening;
  readonly actions: readonly HandAction[];
}

export interface ValidatorRun extends Subject {
  readonly kind: 'validator';
  readonly algorithm: Validator;
}

export interface ProgramRun extends Subject {
  readonly kind: 'program';
  /** The name of the recording whose moves are the steps, once a program has been run. */
  readonly recording?: string;
}

/** A correct algorithm's run of a puzzle. */
export function plainRun(subject: Subject, algorithm: Solver): SolverRun;
export function plainRun(subject: Subject, algorithm: Algorithm): SolverRun | ValidatorRun;
export function plainRun({ puzzle, title }: Subject, algorithm: Algorithm): Run {
  return isSolver(algorithm)
    ? { kind: 'solver', puzzle, title, algorithm }
    : { kind: 'validator', puzzle, title, algorithm };
}

/** The one place that refuses a combination: links, the library and the command line all ask here. */
export function withMistake<R extends Run>(run: R, mistake?: Mistake): R | BrokenRun {
  if (!mistake) return run;
  if (run.kind === 'solver' && run.algorithm === 'in-order')
    return { kind: 'broken', puzzle: run.puzzle, title: run.title, algorithm: 'in-order', mistake };
  const other = run.kind === 'solver' || run.kind === 'validator' ? run.algorithm : 'this run';
  throw new RangeError(`a mistake is made in plain in-order, not in ${other}`);
}

export function programRun({ puzzle, title }: Subject, recording?: string): ProgramRun {
  return { kind: 'program', puzzle, title, recording };
}

/** A correct solver's run from the puzzle, or from some opening guesses on it. */
export function leftToSolver(subject: Subject, algorithm: Solver, opening?: Opening): SearchRun {
  const run = plainRun(subject, algorithm);
  const actions = [{ kind: 'go', solver: algorithm } as const];
  return opening ? { ...run, kind: 'hand', opening, actions } : run;
}

export function byHand(subject: Subject, algorithm: Solver, actions: HandAction[] = []): HandRun {
  return { ...plainRun(subject, algorithm), kind: 'hand', actions };
}
