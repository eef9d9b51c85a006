import { EMPTY, type Board } from '../search/problem.ts';
import type { Terms } from '../search/terms.ts';
import { toLine } from '../sudoku/board.ts';
import { CLASSIC } from '../sudoku/examples.ts';
import type { ProblemDefinition } from './definition.ts';
import { PERMUTATIONS } from './permutations.ts';
import { QUEENS } from './queens.ts';
import { SUDOKU } from './sudoku.ts';

/** Every problem but Sudoku, which is what a puzzle is unless it says otherwise. */
const OTHERS = { queens: QUEENS, permutations: PERMUTATIONS };

export type ProblemName = keyof typeof OTHERS;
export const PROBLEM_NAMES = Object.keys(OTHERS) as ProblemName[];

/** What is to be solved. */
export interface Subject {
  /** The givens, and never a guess. */
  readonly puzzle: Board;
  /** What the user calls the puzzle. */
  readonly title?: string;
  readonly problem?: ProblemName;
  readonly findsAll?: boolean;
}

export function problemOf({ problem }: Pick<Subject, 'problem'>): ProblemDefinition {
  return problem ? OTHERS[problem] : SUDOKU;
}

export function termsOf(subject: Subject): Terms {
  return problemOf(subject).terms(subject.puzzle);
}

export function nameOf(subject: Subject): string {
  return subject.title ?? problemOf(subject).nameOf(subject.puzzle);
}

export function isSamePuzzle(a: Subject, b: Subject): boolean {
  return a.problem === b.problem && toLine(a.puzzle) === toLine(b.puzzle);
}

/** What Sudoku's own tools work on, if they are reached from another problem. */
export function sudokuIn(subject: Subject): Subject {
  return subject.problem ? { puzzle: CLASSIC } : subject;
}

/** A problem's empty board. A size that it does not have is a `RangeError`. */
export function ofSize(problem: ProblemName, size?: number): Subject {
  const { least, most, usual } = OTHERS[problem].sizes!;
  const cells = size ?? usual;
  if (!Number.isInteger(cells) || cells < least || cells > most)
    throw new RangeError(`the size of ${problem} is a whole number from ${least} to ${most}`);
  return { problem, puzzle: new Array<number>(cells).fill(EMPTY) };
}
