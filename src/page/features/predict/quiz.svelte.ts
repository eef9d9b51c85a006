import { keyOf } from '../../../player/identity.ts';
import type { Frame } from '../../../search/frame.ts';
import type { App } from '../../core/app.svelte.ts';
import { placeIn } from '../../core/place.ts';
import { answerAt, promptOf, type Prompt, type Spot } from './prompts.ts';
import { nextQuestionStep, questionAt } from './questions.ts';
import { Score } from './score.svelte.ts';

export interface Reply {
  question: Prompt;
  given: string;
  askedAt: number;
  /** Only the first answer to a question is scored. */
  isRepeated: boolean;
}

/** Predict: the question at the step on screen, the last reply, and the score. */
export class Quiz {
  readonly score: Score;
  private last = $state.raw<(Reply & { run: string }) | null>(null);
  private picked = $state.raw<{ at: readonly Frame[]; spot: Spot } | null>(null);
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
    this.score = new Score(app.stored('sessionStorage', 'score'));
  }

  get isOn(): boolean {
    return this.app.mode?.name === 'predict';
  }

  /** The reply, for as long as the step that shows its answer is on screen. */
  get reply(): Reply | null {
    const { last } = this;
    return last?.question.shownAt === this.app.frame.step && last.run === keyOf(this.app.run)
      ? last
      : null;
  }

  get question(): Prompt | null {
    if (!this.isOn) return null;
    const { ahead, frame } = this.app.cursor;
    const question = questionAt(ahead);
    return question && !this.reply ? promptOf(question, frame, this.app.terms) : null;
  }

  /** What was last picked at this question, and has not been given as the answer. */
  private get pickedSpot(): Spot | null {
    return this.question && this.picked?.at === this.app.cursor.ahead ? this.picked.spot : null;
  }

  /** A spot that was picked although it answers nothing. */
  get stray(): Spot | null {
    return this.marked ? null : this.pickedSpot;
  }

  /** A spot that will be the answer once it is confirmed. */
  get marked(): (Spot & { answer: string }) | null {
    const spot = this.pickedSpot;
    const answer = spot && answerAt(spot, this.question!, this.app.run, this.app.frame.board);
    return answer ? { ...spot, answer } : null;
  }

  toggle(): void {
    const { app } = this;
    const turnsOn = !this.isOn;
    app.show('solve');
    if (turnsOn && app.definition.isPlayedByHand) {
      app.notify('note', ['Predict asks about the solver’s moves. Stop being the solver first.']);
      return;
    }
    app.goTo(placeIn(app.run, app.place.step, turnsOn ? 'predict' : undefined));
    if (turnsOn) this.next();
  }

  answer(given: string): void {
    const { question } = this;
    const { cursor } = this.app;
    if (!question || cursor.isBusy) return;
    const run = keyOf(this.app.run);
    const askedAt = cursor.frame.step;
    const name = `${run},${askedAt}`;
    this.last = { run, question, given, askedAt, isRepeated: this.score.has(name) };
    this.score.record(name, given === question.answer);
    cursor.seek({ kind: 'step', step: question.shownAt });
  }

  pick(spot: Spot): void {
    this.mark(spot);
    const { marked } = this;
    if (!marked) return;
    this.mark(null);
    this.answer(marked.answer);
  }

  /** A finger can land on the wrong cell, so a tap only marks it. */
  mark(spot: Spot | null): void {
    this.picked = spot && { at: this.app.cursor.ahead, spot };
  }

  /** Goes to the first question from this step on, or from so many steps later. */
  next(leap: number = 0): void {
    const { cursor } = this.app;
    const framesFrom = (step: number, most: number): Promise<Frame[]> =>
      cursor.remote.hosted.frames(step, most);
    cursor.enqueue({
      target: async () => ({
        kind: 'step',
        step: await nextQuestionStep(cursor.frame.step + leap, framesFrom),
      }),
      onArrival: () => (this.last = null),
    });
  }
}
