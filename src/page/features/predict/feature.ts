import { wasTapped } from '../../common/focus.ts';
import { lazy } from '../../common/lazy.svelte.ts';
import type { App } from '../../core/app.svelte.ts';
import { DIGIT_KEYS, type Feature } from '../../core/feature.ts';
import { searchLack } from '../../core/search-lack.ts';
import PredictButton from './PredictButton.svelte';
import { QUESTION_FRAMES, questionAt } from './questions.ts';
import { Quiz } from './quiz.svelte.ts';

const QuizCard = lazy(() => import('./QuizCard.svelte'));

/** A figure also stands for the item that has its place, as 1 does for A. */
function symbolFor(app: App, key: string): string {
  return /\d/.test(key) ? app.terms.symbol(Number(key)) : key.toUpperCase();
}

/** Predict asks what the solver will do next. */
export const PREDICT: Feature<App> = {
  mode: { name: 'predict', view: 'solve', hidesFuture: true },
  start: (app) => new Quiz(app),
  slots: { mode: QuizCard, slimMenu: PredictButton },
  pointedCell: (app) => app.stateOf(Quiz).marked?.cell ?? null,
  needsCell: (app) => app.stateOf(Quiz).question?.kind === 'retreat',

  playRules(app) {
    if (!app.stateOf(Quiz).isOn) return null;
    return {
      stride: 'check',
      lookAhead: QUESTION_FRAMES,
      haltsAt: (ahead) => questionAt(ahead) !== null,
    };
  },

  figure(app) {
    const { question } = app.stateOf(Quiz);
    if (!question) return null;
    const scene = { ...app.definition.scene(app.frame), focus: question.focus };
    return { scenes: [scene], sentence: question.sentence };
  },

  pickAction(app, cell, digit) {
    const quiz = app.stateOf(Quiz);
    if (!quiz.isOn) return null;
    return () => (wasTapped() ? quiz.mark({ cell, digit }) : quiz.pick({ cell, digit }));
  },

  layout: (app) =>
    app.stateOf(Quiz).isOn ? { phoneRest: 13.25, phoneLines: 3, hidesHeader: true } : null,

  topic(app) {
    const { question, marked } = app.stateOf(Quiz);
    return [question?.shownAt, marked?.cell];
  },

  teachItems(app) {
    const quiz = app.stateOf(Quiz);
    const item = { position: 3, run: () => quiz.toggle() };
    if (quiz.isOn) return [{ ...item, name: 'Leave Predict', hint: 'Watch without questions' }];
    const handLack = app.definition.isPlayedByHand ? 'Stop being the solver first' : null;
    const lack = searchLack(app.run) ?? handLack;
    return [{ ...item, name: 'Predict', hint: 'Ask what the solver does next', lack }];
  },

  shortcuts: [
    {
      keys: [DIGIT_KEYS],
      summary: '1, 2, 3…',
      does: 'Answer a question of Predict',
      overrides: true,
      when: (app, key) =>
        app.stateOf(Quiz).question?.choices.includes(symbolFor(app, key)) ?? false,
      run: (app, _, key) => app.stateOf(Quiz).answer(symbolFor(app, key)),
    },
  ],
};
