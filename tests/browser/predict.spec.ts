import { PHONE, show, SIXTEEN } from './classroom.ts';
import { expect, PUZZLES, test } from './page.ts';

const ask = (app, step, keys = {}) =>
  show(app, { puzzle: PUZZLES.small, step, predict: 'on', ...keys });
const expectScore = (page, score) => expect(page.getByText('Score:')).toHaveText(`Score: ${score}`);

test('the four kinds of question are asked, answered, explained and scored', async ({
  page,
  app,
}) => {
  const requests = [];
  await show(app, { puzzle: PUZZLES.small });
  page.on('request', (request) => requests.push(request.url()));
  await app.teach('Predict');
  for (const [question, answer, verdict, reason] of [
    ['Does 1 fit in r1c1?', app.cell('r1c1'), 'Right', 'all three checks pass'],
    ['Which digit will it guess in r1c3?', app.button('1'), 'The answer is “3”', 'Guess 3 in r1c3'],
    ['Does 3 fit in r1c4?', app.cell('r1c3'), 'Right', 'Its row already has'],
    ['Where does the solver go back to?', app.cell('r1c3'), 'Right', 'Undo the 3 in r1c3'],
    ['Which digit does it check next in r1c3?', app.button('4'), 'Right', '4 in r1c3 passes'],
    ['Does 3 fit in r1c4?', app.button('Box'), 'The answer is “Column”', 'column 4 already has'],
  ]) {
    await expect(app.sentence).toContainText(question);
    await answer.click();
    await expect(app.sentence).toContainText(reason);
    await expect(page.getByRole('main')).toContainText(verdict);
    await app.button('Next question').click();
  }
  await expectScore(page, '4 of 6');
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([]);
  await page.reload();
  await expectScore(page, '4 of 6');
});

test('only a first answer counts, and the score lasts across puzzles', async ({ page, app }) => {
  for (const key of ['1', '3']) {
    await ask(app, 6);
    await expect(app.sentence).toContainText('Which digit');
    await page.keyboard.press(key);
    await app.expectStep(12);
    await expectScore(page, '0 of 1');
  }
  await ask(app, 8, { puzzle: SIXTEEN });
  await page.keyboard.press('a');
  await app.expectStep(28);
  await expectScore(page, '1 of 2');
});

test('with single-letter keys off, a stray key answers nothing', async ({ page, app }) => {
  await ask(app, 6);
  await page.keyboard.press('?');
  await page.getByLabel('Single-letter keys').uncheck();
  await app.button('Close').click();
  await page.keyboard.press('1');
  await app.button('Skip').click();
  await app.expectStep(15);
  await expectScore(page, '0 of 0');
});

test('play stops at each question, and Skip passes one by', async ({ page, app }) => {
  await ask(app, 4);
  await app.button('Play').click();
  await expect(app.sentence).toContainText('Which digit will it guess');
  await expect(app.button('Play')).toBeVisible();
  await app.expectStep(6);
  await app.button('Skip').click();
  await app.expectStep(15);
  await expectScore(page, '0 of 0');
});

test('the last question leads to the end, and from there to the first', async ({ app }) => {
  await ask(app, 86);
  await app.button('Skip').click();
  await expect(app.sentence).toContainText('Solved');
  await app.button('Start again').click();
  await app.expectStep(1);
});

test('a cell can be picked by keyboard, while presenting too', async ({ page, app }) => {
  await ask(app, 19, { layout: 'present' });
  await app.cell('r1c1').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectScore(page, '1 of 1');
});

test('nothing on screen gives the answer away', async ({ page, app }) => {
  const hints = [
    app.slider.locator('path'),
    app.grid.locator('.options'),
    page.getByRole('tabpanel'),
    page.getByRole('table'),
    page.getByTitle('First refusal by a row'),
  ];
  await show(app, { step: 1, algorithm: 'fewest-options' });
  for (const hint of hints) await expect(hint.first()).toBeVisible();
  await app.teach('Predict');
  await expect(app.sentence).toContainText('?');
  for (const hint of hints) await expect(hint).toHaveCount(0);

  for (const step of [15, 19, 20]) {
    await ask(app, step);
    await expect(app.sentence).toContainText('?');
    await expect(app.grid.locator('[data-overlay], [data-clash], [data-pointed]')).toHaveCount(0);
  }
});

test.describe(() => {
  test.use(PHONE);

  test('a question on a 16×16 is answered by touch', async ({ page, app }) => {
    await ask(app, 1, { puzzle: SIXTEEN });
    await app.cell('r13c1').tap();
    await app.button('Answer r13c1').tap();
    await expectScore(page, '1 of 1');
    await app.button('Next question').tap();
    await app.button('A').tap();
    await expectScore(page, '2 of 2');
  });
});
