import type { Mistake } from '../search/mistakes.ts';
import { streamOf, type Run } from './run.ts';
import { EMPTY, type Board } from '../sudoku/board.ts';
import { fits, optionsOf } from '../sudoku/rules.ts';
import { tidyBoard } from '../search/branches.ts';
import { firstFrame, framesAfter, type Frame } from '../search/frame.ts';
import type { Highlight } from './highlights.ts';
import type { Role } from '../page/panel/code/source.ts';

interface MistakeLesson {
  /** Follows “What if we…”. */
  choice: string;
  /** Follows “This solver…”. */
  habit: string;
  /** The listing's lines that it drops (`null`), or what it makes of them. */
  edits: Partial<Record<Role, null | 'returns the call' | 'ignores the call'>>;
  /** Whether the correct solver would have done something else at this step. */
  parts(frame: Frame): boolean;
  /** Whether the mistake changes, at this step, which guesses are made. */
  harms(frame: Frame, puzzle: Board): boolean;
  /** Given the broken solver's frame at that harm, whether this is the correct solver's. */
  answers?(correct: Frame, broken: Frame): boolean;
}

const hasReturnedToCaller = ({ returned, calls }: Frame): boolean =>
  returned !== null && calls.length > 0;
const undoesSolution = ({ event, returned }: Frame): boolean => event?.type === 'undo' && !returned;
const guessesOf = ({ totals }: Frame): number => totals.placements;

export const MISTAKE_LESSONS: Record<Mistake, MistakeLesson> = {
  'no-undo': {
    choice: 'Forget the undo',
    habit: 'forgets the undo',
    edits: { undo: null },
    parts: hasReturnedToCaller,
    harms(frame, puzzle) {
      const [{ event }, tidy] = [frame, tidyBoard(puzzle, frame)];
      if (event?.type === 'select') return tidy.indexOf(EMPTY) !== event.cell;
      return (
        event?.type === 'check' && event.conflict !== null && fits(tidy, event.cell, event.digit)
      );
    },
    answers: (correct, broken) =>
      guessesOf(correct) === guessesOf(broken) &&
      correct.totals.checks.row === broken.totals.checks.row &&
      correct.event?.type === broken.event?.type &&
      correct.checks.length === broken.checks.length,
  },
  'no-retry': {
    choice: 'Never try a second digit',
    habit: 'never tries a second digit',
    edits: { recurse: 'returns the call', undo: null },
    parts: hasReturnedToCaller,
    harms(frame, puzzle) {
      const { cell } = frame.calls.at(-1) ?? {};
      return (
        hasReturnedToCaller(frame) &&
        optionsOf(tidyBoard(puzzle, frame), cell!).some((digit) => digit > frame.board[cell!])
      );
    },
    answers: (correct, broken) =>
      correct.event?.type === 'undo' && correct.calls.length === broken.calls.length,
  },
  'no-box-check': {
    choice: 'Skip the box check',
    habit: 'skips the box check',
    edits: { 'check-box': null },
    parts: ({ event }) => event?.type === 'place',
    harms: ({ event, board }) => event?.type === 'place' && !fits(board, event.cell, event.digit),
    answers: (correct, broken) =>
      correct.totals.checks.row === broken.totals.checks.row && correct.checks.length === 3,
  },
  'no-stop': {
    choice: 'Carry on after a solution',
    habit: 'carries on after a solution',
    edits: { recurse: 'ignores the call' },
    parts: undoesSolution,
    harms: undoesSolution,
  },
};

/** Watches a broken run as it is recorded, for its two bookmarks. */
export class MistakeWatcher {
  highlights: Highlight[] = [];
  private hasHarmed = false;
  private readonly lesson: MistakeLesson;
  private readonly puzzle: Board;

  constructor(mistake: Mistake, puzzle: Board) {
    this.lesson = MISTAKE_LESSONS[mistake];
    this.puzzle = puzzle;
  }

  readonly see = (frame: Frame): void => {
    const [{ lesson, highlights }, { step }] = [this, frame];
    const parts = highlights.length === 0 && lesson.parts(frame);
    if (parts) this.highlights = [{ step, caption: 'Where it parts', correctStep: step }];
    if (this.highlights.length === 0 || this.hasHarmed || !lesson.harms(frame, this.puzzle)) return;
    this.hasHarmed = true;
    this.highlights = [
      ...this.highlights,
      { step, caption: 'First harm', correctStep: this.correctStepAt(frame) },
    ];
  };

  /** Until the first harm both solvers make the same guesses, though not at the same steps. */
  private correctStepAt(broken: Frame): number {
    const { answers } = this.lesson;
    // With no rule of its own, it is the same step.
    if (!answers) return broken.step;
    const run: Run = { puzzle: this.puzzle, algorithm: 'in-order' };
    let step = 0;
    for (const frame of framesAfter(firstFrame(run.puzzle), streamOf(run))) {
      ({ step } = frame);
      if (answers(frame, broken)) break;
    }
    return step;
  }
}
