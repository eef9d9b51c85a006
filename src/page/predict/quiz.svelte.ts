import type { Cursor } from '../../player/cursor.svelte.ts';
import { keyOf } from '../../player/kinds.ts';
import type { Question } from '../../player/questions.ts';
import type { Run } from '../../player/run.ts';
import { answerByCell, promptOf, type Prompt } from './prompts.ts';
import type { Score } from './score.svelte.ts';

export interface Reply {
  question: Prompt;
  given: string;
  askedAt: number;
}

/** Predict: the question at the step on screen, the last reply, and the score. */
export class Quiz {
  readonly score: Score;
  private last = $state.raw<(Reply & { run: string }) | null>(null);
  private missed = $state.raw<{ question: Question | null; cell: number } | null>(null);
  private readonly cursor: Cursor;
  private readonly run: () => Run;

  constructor(cursor: Cursor, score: Score, run: () => Run) {
    this.cursor = cursor;
    this.score = score;
    this.run = run;
  }

  /** The reply, for as long as the step that shows its answer is on screen. */
  get reply(): Reply | null {
    const { last } = this;
    return last?.question.shownAt === this.cursor.frame.step && last.run === keyOf(this.run())
      ? last
      : null;
  }

  get question(): Prompt | null {
    const { question, frame } = this.cursor;
    return question && !this.reply ? promptOf(question, frame.board) : null;
  }

  /** A cell that was picked although it answers nothing. */
  get strayCell(): number | null {
    return this.question && this.missed?.question === this.cursor.question
      ? this.missed.cell
      : null;
  }

  answer(given: string): void {
    const { question, cursor } = this;
    if (!question || cursor.isBusy) return;
    this.last = { run: keyOf(this.run()), question, given, askedAt: cursor.frame.step };
    this.score.record(`${this.last.run},${cursor.frame.step}`, given === question.answer);
    cursor.seek({ kind: 'step', step: question.shownAt });
  }

  pick(cell: number): void {
    const { question } = this;
    const answer = question && answerByCell(question, this.cursor.frame.board, cell);
    if (answer) this.answer(answer);
    else this.missed = { question: this.cursor.question, cell };
  }

  /** Goes to the first question from this step on, or from so many steps later. */
  next(leap: number = 0): void {
    this.cursor.enqueue({
      target: { kind: 'question', leap },
      onArrival: () => (this.last = null),
    });
  }
}
