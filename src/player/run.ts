import { problemOf, type Subject } from '../problems/problems.ts';
import type { Mistake } from '../search/mistakes.ts';
import { isSolver, type Algorithm, type Solver, type Validator } from '../sudoku/algorithms.ts';
import type { HandAction } from '../sudoku/hand/actions.ts';
import type { Opening } from '../sudoku/hand/opening.ts';

/** What to run. Links, bookmarks, the worker and every sentence take this value whole. */
export type Run = SolverRun | RecordedRun | BrokenRun | HandRun | ValidatorRun | ProgramRun;
export type RunOf<K extends Run['kind']> = Extract<Run, { kind: K }>;
/** A run whose steps are the checks and calls of a search. */
export type SearchRun = SolverRun | RecordedRun | BrokenRun | HandRun;

/** A search for a Sudoku's first solution, which can be counted. */
export interface SolverRun extends Subject {
  readonly kind: 'solver';
  readonly algorithm: Solver;
}

/** Any other correct search: of another problem, or for all solutions. */
export interface RecordedRun extends Subject {
  readonly kind: 'recorded';
  readonly algorithm: 'in-order';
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

/** A correct algorithm's run of a Sudoku. */
export function plainRun(subject: Subject, algorithm: Solver): SolverRun;
export function plainRun(subject: Subject, algorithm: Algorithm): SolverRun | ValidatorRun;
export function plainRun({ puzzle, title }: Subject, algorithm: Algorithm): Run {
  return isSolver(algorithm)
    ? { kind: 'solver', puzzle, title, algorithm }
    : { kind: 'validator', puzzle, title, algorithm };
}

// These two refuse a combination with a `RangeError`. Links, the library and the command line all ask here.

/** A correct algorithm's run of any problem. */
export function correctRun(subject: Subject): SolverRun | RecordedRun;
export function correctRun(subject: Subject, algorithm: Algorithm): Run;
export function correctRun(subject: Subject, algorithm: Algorithm = 'in-order'): Run {
  const { puzzle, title, problem, findsAll } = subject;
  if (!problem && !findsAll) return plainRun(subject, algorithm);
  if (algorithm === 'in-order')
    return { kind: 'recorded', puzzle, title, problem, findsAll, algorithm };
  throw new RangeError(
    `${problem ?? 'the search for all solutions'} runs with in-order, not with ${algorithm}`,
  );
}

export function withMistake<R extends Run>(run: R, mistake?: Mistake): R | BrokenRun {
  if (!mistake) return run;
  const isPlain = run.kind === 'solver' || run.kind === 'recorded' || run.kind === 'validator';
  if (!isPlain || run.algorithm !== 'in-order')
    throw new RangeError(
      `a mistake is made in plain in-order, not in ${isPlain ? run.algorithm : 'this run'}`,
    );
  const mistakes = mistakesFor(run);
  if (!mistakes.includes(mistake))
    throw new RangeError(`the only mistake of this search is ${mistakes.join()}`);
  return { ...(run as Subject), kind: 'broken', algorithm: 'in-order', mistake };
}

/** A search for all solutions does not stop anyway, and only its undo is worth breaking. */
export function mistakesFor(subject: Subject): readonly Mistake[] {
  return subject.findsAll ? ['no-undo'] : problemOf(subject).mistakes;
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
