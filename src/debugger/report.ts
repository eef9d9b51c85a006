import type { Board } from '../sudoku/board.ts';
import type { Cause } from './explain/cause.ts';
import type { Marks } from './exercises/marks.ts';
import type { NoTrace, Trace } from './record/trace.ts';
import type { Fault } from './judge/faults.ts';
import type { BoardForm } from './judge/forms.ts';
import type { Outcome } from './judge/sheet.ts';
import type { TrialsFor } from './mend/trial.ts';
import type { Damage } from './pasted.ts';
import type { Program } from './program.ts';
import type { Recording } from './record/recording.ts';

/** A program whose calls were only watched has no verdict, and so is `not-run`. */
export type Verdict = 'right' | 'wrong' | 'unfinished' | 'not-run';

/** Why a program was not run, where its recording's ending does not say. */
export type Obstacle =
  | Damage
  | 'no-solver'
  | 'no-validator'
  | 'no-layout'
  | 'no-argument'
  | 'unfollowed'
  | 'unclear-entry'
  | 'unknown-entry'
  | 'own-puzzle'
  | 'size'
  | 'no-log'
  | 'late-log'
  | 'no-function'
  | 'not-a-solver'
  | 'not-a-validator';

/** How the program got its puzzle, where the user could not know. */
export type Delivery =
  | { kind: 'call'; entry: string; form: BoardForm }
  | { kind: 'code'; code: string; form: BoardForm }
  | { kind: 'file'; name: string }
  | { kind: 'input' | 'argument' };

/** What else is worth knowing. A `puzzle` is one that the user may want to run it on. */
export type Remark =
  | { kind: 'own-puzzle' | 'only-own' | 'idle-script' | 'other-size' }
  | { kind: 'slow' | 'varies' | 'chance' | 'easier' | 'full-boards' | 'no-recursion' }
  | { kind: 'passed-trials' | 'passed-chosen'; count: number }
  /** These numbers are those of the user's puzzles, from 1. */
  | { kind: 'trials-cut'; number?: number }
  | { kind: 'chosen'; number: number }
  | { kind: 'exit-status'; status: number }
  | { kind: 'trial'; rightOn: Board | null }
  | { kind: 'keeps-state'; earlier: Board[]; later: Board }
  | { kind: 'illegal-digit'; move: number }
  | { kind: 'fails-trial' | 'fails-on-unsolvable'; puzzle: Board };

export interface Judgement {
  verdict: Verdict;
  /** What is wrong with its answer, if not that it lacks the solution. */
  flaw?: 'claims-solution' | 'denies-solution' | 'leaves-numbers';
  /** Only known of a run that ended with no solution. */
  isUnsolvable?: boolean;
  /** Whether it got to a solution, however it then ended. */
  hasSolved?: boolean;
  /** What the solver returned, if that was true or false. */
  claim?: boolean;
}

/** One run, judged. */
export interface Result extends Judgement {
  recording: Recording;
  fault: Fault | null;
  obstacle?: Obstacle;
  delivery?: Delivery;
  remarks: Remark[];
  /** For a validator: how many boards it was to be tried on. */
  boardsTried?: number;
  /** For an exercise. */
  marks?: Marks;
  /** The line whose calls were watched, if it was not the program's own script. */
  watchedCall?: string;
  /** If it failed: what edits of it are tried on. */
  trials?: TrialsFor;
  /** How it does on each of these puzzles, and then on each of our trials. */
  tryEach?(puzzles: Board[]): Promise<Outcome[]>;
  /** The name of the function that a task asks for, if it has none. */
  asked?: string;
  /** Its run on the puzzle or the call that the user chose, if this one is of another that it failed. */
  onChosen?: Result;
}

/** What running it again, line by line, has shown. */
export interface Explanation {
  /** `null` if it is right, or if we cannot tell. */
  cause: Cause | null;
  /** The cause's own trace comes first. */
  traces: Trace[];
  noTrace?: NoTrace;
  /** How the search for a mend ended, if it found none. */
  search?: { editsTried: number; isStopped: boolean };
  /** It is a verdict whose cause was still being sought. */
  isPending?: true;
  /** What was thrown while we looked for the cause. That is a bug of ours, and must not cost a verdict. */
  ourError?: string;
}

/** All that is known about one program: what `debug` prints, and what the page plays. */
export interface Report extends Omit<Result, 'onChosen' | 'trials' | 'tryEach'>, Explanation {
  /** A log of boards has no code. */
  program: Program | null;
  /** The files that it looked for in vain. */
  lacked?: string[];
  /** The line that the user gave to call it, and the one that we would suggest. */
  call?: string;
  likelyCall?: string;
  /** How it did on each trial, if that was asked for. */
  sheet?: Outcome[];
  taskId?: string;
  /** If this is about a puzzle that the user chose, and the program failed on another. */
  failure?: Report;
}

/** The report whose verdict is the program's. */
export function decisive(report: Report): Report {
  return report.failure ?? report;
}

/** Whether there is a failure to explain. A program that is only slow has none. */
export function hasCause({ verdict, remarks }: Pick<Result, 'verdict' | 'remarks'>): boolean {
  if (remarks.some(({ kind }) => kind === 'no-recursion')) return false;
  const isOnlySlow = remarks.some(({ kind }) => kind === 'slow' || kind === 'trials-cut');
  return verdict === 'wrong' || (verdict === 'unfinished' && !isOnlySlow);
}

export function refused(result: Result, obstacle: Obstacle): Result {
  return { ...result, verdict: 'not-run', flaw: undefined, fault: null, remarks: [], obstacle };
}

export function withRemarks(result: Result, ...remarks: Remark[]): Result {
  return { ...result, remarks: [...result.remarks, ...remarks] };
}
