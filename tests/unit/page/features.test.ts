import { expect, test } from 'vitest';
import { Catalogue } from '../../../src/page/core/catalogue.ts';
import { COMPARE } from '../../../src/page/features/compare/feature.ts';
import { startLesson } from '../../../src/page/features/lessons/bookmarks.ts';
import { Lesson } from '../../../src/page/features/lessons/lesson.svelte.ts';
import { PREDICT } from '../../../src/page/features/predict/feature.ts';
import { CATALOGUE } from '../../../src/page/shell/features.ts';
import { KINDS } from '../../../src/page/shell/kinds.ts';
import { memory, openApp, SMALL } from './fakes.ts';

test.each([
  ['Predict', PREDICT, 'predict=on'],
  ['Compare', COMPARE, 'view=compare&cell=r1c3'],
])(
  'without %s, its links open their run and the lesson leaves its stop out',
  async (_, feature, keys) => {
    const others = CATALOGUE.features.filter((other) => other !== feature);
    const { app, settled } = openApp(
      `puzzle=${SMALL}&step=6&${keys}`,
      memory(),
      new Catalogue(KINDS, others),
    );
    app.player.step(1);
    expect([await settled(), app.view, app.mode]).toEqual([7, 'solve', undefined]);

    startLesson(app, 'guide');
    expect(app.stateOf(Lesson).stops).toHaveLength(15);
  },
);
