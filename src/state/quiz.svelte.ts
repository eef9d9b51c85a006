import { SvelteMap } from 'svelte/reactivity';
import { questionAt, type Question } from '../teaching/questions.ts';
import type { Cursor } from '../playback/cursor.svelte.ts';
import type { Run } from '../playback/remote-run.svelte.ts';

export interface Reply {
  run: Run;
  question: Question;
  given: string;
}

/** Predict: the question at the step on screen, the last reply, and the score for this sitting. */
export class Quiz {
  /** Whether each question was answered rightly the first time, when it was still a prediction. */
  private readonly results = new SvelteMap<string, boolean>();
  private last = $state.raw<Reply | null>(null);
  private readonly cursor: Cursor;

  constructor(cursor: Cursor) {
    this.cursor = cursor;
  }

  get score(): { right: number; asked: number } {
    return { right: [...this.results.values()].filter(Boolean).length, asked: this.results.size };
  }

  /** The reply, for as long as the step that shows its answer is on screen. */
  get reply(): Reply | null {
    const { run, frame } = this.cursor;
    return this.last?.run === run && this.last.question.shownAt === frame.step ? this.last : null;
  }

  get question(): Question | null {
    return this.reply ? null : questionAt(this.cursor.frame);
  }

  answer(given: string): void {
    const { question, cursor } = this;
    if (!question || cursor.isBusy) return;
    this.last = { run: cursor.run, question, given };
    const key = [cursor.run.algorithm, cursor.frame.step, cursor.run.puzzle].join();
    if (!this.results.has(key)) this.results.set(key, given === question.answer);
    cursor.seek(question.shownAt);
  }

  /** Goes to the first question from this step on, or from so many steps later. */
  next(skip: number = 0): void {
    this.cursor.enqueue({
      query: (from) => (api, id) => api.nextQuestion(id, from + skip),
      onArrival: () => (this.last = null),
    });
  }
}
