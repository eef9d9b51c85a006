import type { Board } from '../sudoku/board.ts';
import type { Fault } from './judge/faults.ts';
import type { ProgramLanguage } from './languages.ts';
import type { Form } from './record/recorder.ts';
import type { Recording } from './record/recording.ts';

export type Verdict = 'right' | 'wrong' | 'unfinished' | 'not-run';

/** Why a program was not run, where its recording's ending does not say. */
export type Obstacle =
  | 'no-solver'
  | 'no-validator'
  | 'unfollowed'
  | 'unclear-entry'
  | 'unknown-entry'
  | 'own-puzzle'
  | 'size'
  | 'no-log';

/** What else is worth knowing. A `puzzle` is one that the user may want to run it on. */
export type Remark =
  | {
      kind:
        | 'own-puzzle'
        | 'idle-script'
        | 'slow'
        | 'right-on-classic'
        | 'passed-trials'
        | 'ran-on-classic';
    }
  | { kind: 'fails-on-guessing' | 'fails-on-unsolvable'; puzzle: Board };

export interface Diagnosis {
  verdict: Verdict;
  fault: Fault | null;
  obstacle?: Obstacle;
  /** Only known of a run that returned with no solution. */
  isUnsolvable?: boolean;
}

/** All that is known about one program: what `debug` prints, and what the page plays. */
export interface Report extends Diagnosis {
  /** A log of boards has no code. */
  program: { language: ProgramLanguage; source: string } | null;
  recording: Recording;
  /** For a validator: how many boards it was to be tried on. */
  boardsTried?: number;
  /** The function that was called, and those that the user may choose instead. */
  entry: string | null;
  entries: string[];
  /** How it was given its board, where that was our guess. */
  form?: Form;
  remarks: Remark[];
}
