import { tidyBoard } from '../search/branches.ts';
import { firstFrame, type Frame } from '../search/frame.ts';
import type { Mistake } from '../search/mistakes.ts';
import { framesAfter } from '../search/replay.ts';
import { EMPTY, type Board } from '../sudoku/board.ts';
import { streamOf } from '../sudoku/problem.ts';
import { fits, optionsOf } from '../sudoku/rules.ts';
import { UNITS } from '../sudoku/units.ts';
import type { Highlight } from './highlights.ts';

interface Signs {
  /** Whether the correct solver would have done something else at this step. */
  differs(frame: Frame): boolean;
  /** Whether the mistake changes, at this step, which guesses are made. */
  harms(frame: Frame, puzzle: Board): boolean;
  /** Given the broken solver's frame at that harm, whether this is the correct solver's. */
  answers?(correct: Frame, broken: Frame): boolean;
}

const hasReturnedToCaller = ({ returned, calls }: Frame): boolean =>
  returned !== null && calls.length > 0;
const undoesSolution = ({ event, returned }: Frame): boolean => event?.type === 'undo' && !returned;
const guessesOf = ({ totals }: Frame): number => totals.placements;

const SIGNS: Record<Mistake, Signs> = {
  'no-undo': {
    differs: hasReturnedToCaller,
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
    differs: hasReturnedToCaller,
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
    differs: ({ event }) => event?.type === 'place',
    harms: ({ event, board }) => event?.type === 'place' && !fits(board, event.cell, event.digit),
    answers: (correct, broken) =>
      correct.totals.checks.row === broken.totals.checks.row && correct.checks.length === 3,
  },
  'no-stop': {
    differs: undoesSolution,
    harms: undoesSolution,
  },
};

/** Watches a broken run as it is recorded, for its two bookmarks. */
export class MistakeWatcher {
  highlights: Highlight[] = [];
  private readonly signs: Signs;
  private readonly puzzle: Board;

  constructor(mistake: Mistake, puzzle: Board) {
    this.signs = SIGNS[mistake];
    this.puzzle = puzzle;
  }

  /** Says whether there is more to watch for. */
  readonly see = (frame: Frame): boolean => {
    const [{ signs, highlights }, { step }] = [this, frame];
    const differs = highlights.length === 0 && signs.differs(frame);
    if (differs) this.highlights = [{ step, kind: 'difference', correctStep: step }];
    if (this.highlights.length === 0 || !signs.harms(frame, this.puzzle)) return true;
    this.highlights = [
      ...this.highlights,
      { step, kind: 'wrong-guess', correctStep: this.correctStepAt(frame) },
    ];
    return false;
  };

  /** Until the first harm both solvers make the same guesses, though not at the same steps. */
  private correctStepAt(broken: Frame): number {
    const { answers } = this.signs;
    // With no rule of its own, it is the same step.
    if (!answers) return broken.step;
    const stream = streamOf({ puzzle: this.puzzle, algorithm: 'in-order' });
    let step = 0;
    for (const frame of framesAfter(firstFrame(this.puzzle, UNITS), stream)) {
      ({ step } = frame);
      if (answers(frame, broken)) break;
    }
    return step;
  }
}
