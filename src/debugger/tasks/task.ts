// A piece of homework: what is asked, what the student starts from, and how it is tried.
import { parseLine, sizeOf, type Board } from '../../sudoku/board.ts';
import { CLASSIC } from '../../sudoku/examples.ts';
import { printCall } from '../exercises/calls.ts';
import { exerciseNamed, type Exercise } from '../exercises/exercises.ts';
import type { Argument } from '../exercises/parameters.ts';
import { trialsOf } from '../judge/trial-puzzles.ts';
import type { Program } from '../program.ts';

export const MOST_TRIALS = 50;

export interface Task {
  title: string;
  instructions: string;
  skeleton: Program;
  trials: Trials;
  needsRecursion: boolean;
  /** How many of Show why's three hints a student gets. */
  hints: 0 | 2 | 3;
}

export type Trials =
  | { kind: 'exercise'; name: string }
  /** Each puzzle is a board's line. Our own are tried too. */
  | { kind: 'solver' | 'validator'; puzzles: string[] }
  | { kind: 'calls'; name: string; isInAnyOrder: boolean; calls: AnsweredCall[] };

export interface AnsweredCall {
  args: Argument[];
  answer: unknown;
}

/** A teacher's own calls are an exercise like the built-in ones, whose reference looks its answer up. */
export function exerciseOf({ title, instructions, trials }: Task): Exercise | null {
  if (trials.kind === 'exercise') return exerciseNamed(trials.name)!;
  if (trials.kind !== 'calls') return null;
  const { name, calls, isInAnyOrder } = trials;
  const answers = new Map(calls.map(({ args, answer }) => [JSON.stringify(args), answer]));
  return {
    name,
    title,
    task: instructions,
    // No call but the teacher's has an answer.
    parameters: calls[0].args.map(() => ({ name: '', type: 'number', allows: () => false })),
    isExact: isInAnyOrder ? undefined : true,
    solve: (...args) => answers.get(JSON.stringify(args)),
    example: calls.at(-1)!.args,
    trials: calls.map(({ args }) => args),
  };
}

export function puzzlesOf({ trials }: Task): Board[] {
  return 'puzzles' in trials ? trials.puzzles.map(parseLine) : [];
}

/** The puzzles of a solver's sheet: those that were asked for, and then ours of the same size. */
export function withOurTrials(puzzles: Board[]): Board[] {
  return [...puzzles, ...trialsOf(sizeOf(puzzles.at(0) ?? CLASSIC))];
}

/** How many outcomes a sheet has for a program that cannot be run. */
export function trialCount(task: Task | undefined, chosen: readonly unknown[]): number {
  return task ? trialLabels(task).length + chosen.length : 0;
}

/** One for each outcome on its sheet. */
export function trialLabels(task: Task): string[] {
  const exercise = exerciseOf(task);
  const puzzles = puzzlesOf(task);
  const own = puzzles.map((_, at) => `Puzzle ${at + 1}`);
  const ours = withOurTrials(puzzles)
    .slice(own.length)
    .map((_, at) => `Trial ${at + 1}`);
  const labels = exercise
    ? exercise.trials.map((args) => printCall(exercise, args, task.skeleton.language))
    : [...own, ...(task.trials.kind === 'solver' ? ours : ['Our trial boards'])];
  return task.needsRecursion ? [...labels, 'Uses recursion'] : labels;
}
