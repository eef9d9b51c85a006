import { menuOf, PHONE, show } from './classroom.ts';
import { expect, PUZZLES, test } from './page.ts';

const pad = (page, digit) =>
  page.getByRole('group', { name: 'Try a digit' }).getByRole('button', { name: digit });
const calls = (page) => page.getByRole('button', { name: /^Call \d+,/ });

async function type(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('by keys: quick moves are all made, a dead end is named, and only the latest guess is undone', async ({
  page,
  app,
}) => {
  await show(app, { puzzle: PUZZLES.small, tab: 'stack' });
  await app.teach('Be the solver');
  await expect(app.sentence).toContainText('You are the solver');
  const entries = await page.evaluate(() => history.length);
  await type(page, '1 3 1 2 3 4');
  await expect(app.sentence).toContainText(
    'Dead end at r1c4. No digit is left here. Undo the latest guess, the 3 in r1c3',
  );
  await expect(calls(page)).toHaveCount(3);
  await expect(page).toHaveURL(/moves=r1c1.1,r1c3.3,r1c4.1,r1c4.2,r1c4.3,r1c4.4&/);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await type(page, '1');
  await expect(app.alert).toContainText('Undo the 3 in r1c3 first');
  await app.cell('r1c1').click();
  await expect(menuOf(page)).toContainText('Only the latest guess, the 3 in r1c3, can be undone');
  await type(page, 'Escape Backspace');
  await expect(app.sentence).toContainText('You undo the 3 in r1c3');
  await expect(page.getByRole('table')).toContainText('given up');
  await type(page, '3');
  await expect(app.alert).toContainText('3 has been tried in r1c3 already');
});

test('from any step: the checks play, and nothing tells until the user asks', async ({
  page,
  app,
}) => {
  await show(app, { step: 28 });
  await app.cell('r5c5').click();
  await app.button('Try a digit here').click();
  await pad(page, '5').click();
  await expect(app.grid.locator('[data-overlay=column]')).toBeVisible();
  await expect(app.sentence).toContainText('You guess 5 in r5c5');
  await expect(page).toHaveURL(/moves=in-order.28,r5c5.5&step=33/);
  await expect(page.getByRole('main')).not.toContainText(/doomed|no solution/i);
  await app.button('Is it right?').click();
  await expect(page.getByText('already doomed')).toContainText('1 in r1c3');
  await app.button('Solve').click();
  await app.expectStep(33);
  await app.button('Stop being the solver').click();
  await app.expectStep(28);
  await expect(page).not.toHaveURL(/moves/);
});

test('the solver goes on, hands back a failure, and the end sets the counts side by side', async ({
  page,
  app,
}) => {
  await show(app, { moves: 'r1c3.1', step: 5 });
  await app.button('Let the solver go on').click();
  await page.keyboard.press('End');
  await expect(app.sentence).toContainText('Your 1 in r1c3 must go');
  await app.button('Undo').click();
  await type(page, '4 s End');
  await expect(app.sentence).toContainText('Solved');
  const rows = page.getByRole('table', { name: 'Your guesses' }).getByRole('row');
  await expect(rows.nth(1).getByRole('cell')).toHaveText(['2', /\d/, '4,208', /\d/, '51']);
  await expect(rows.nth(2).getByRole('cell').first()).toHaveText('1');
});

test('moving after a rewind starts a new line, and Back has the old one @long', async ({
  page,
  app,
}) => {
  await show(app, { puzzle: PUZZLES.small, moves: 'r1c1.1,r1c3.3', step: 10 });
  await type(page, 'ArrowLeft ArrowLeft 4');
  await expect(page).toHaveURL(/moves=r1c1.1,r1c3.4&step=10/);
  await page.goBack();
  await expect(page).toHaveURL(/moves=r1c1.1,r1c3.3&/);
  await page.keyboard.press('End');
  await expect.poll(app.line).toBe('123.4..2.3.4..13');
});

test('Watch it fail ends at the user’s turn @long', async ({ page, app }) => {
  await show(app, { view: 'compare', cell: 'r1c3' });
  await app.button('Watch it fail').click();
  await page.keyboard.press('End');
  await app.expectStep(5645);
  await type(page, 'Backspace 4');
  await expect(app.sentence).toContainText('You guess 4 in r1c3');
  await page.reload();
  await expect(app.cell('r1c3')).toHaveAccessibleName('r1c3, guess 4');
});

test('a damaged line opens as far as it is good, and names the bad move', async ({ app }) => {
  for (const bad of ['r1c1.3', 'leap']) {
    await app.open({ puzzle: PUZZLES.small, moves: `r1c1.1,${bad},undo`, step: 99 });
    await app.expectStep(5);
    await expect(app.alert).toContainText(`number 2, “${bad}”`);
  }
});

for (const [where, device, layout, how] of [
  ['in Present', {}, 'present', 'click'],
  ['on a phone', PHONE, 'full', 'tap'],
]) {
  test.describe(where, () => {
    test.use(device);
    test('a cell is picked and a digit tried, all in sight @long', async ({ page, app }) => {
      await show(app, { layout });
      await app.cell('r1c3')[how]();
      await app.button('Try a digit here')[how]();
      await app.cell('r5c5')[how]();
      await pad(page, '5')[how]();
      await expect(app.cell('r5c5')).toHaveAttribute('data-digit', '5');
      for (const part of [app.grid, app.sentence, pad(page, '9')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await app.button('Undo')[how]();
      await expect(app.cell('r5c5')).toHaveAttribute('data-digit', '');
    });
  });
}
