import { expect, PUZZLES, test } from './page.ts';

const R1C3 = { view: 'compare', cell: 'r1c3' };
const digit = (page, symbol) => page.locator('[data-verdict]').nth(symbol - 1);
const titles = (page) => page.getByRole('heading', { name: /^\d: / });
const attribute = (locator, name) =>
  locator.evaluateAll((all, name) => all.map((each) => each.getAttribute(name)), name);

async function expectVerdicts(page, legal, size = 9) {
  const all = Array.from({ length: size }, (_, index) => legal[index + 1] ?? 'invalid');
  await expect.poll(() => attribute(page.locator('[data-verdict]'), 'data-verdict')).toEqual(all);
}

test('picking r1c3 gives each digit its verdict, and opens on a telling pair', async ({
  app,
  page,
}) => {
  await app.open();
  await app.compare('r1c3');
  await expectVerdicts(page, { 1: 'doomed', 2: 'doomed', 4: 'completes' });
  await expect(page).toHaveURL(/view=compare&cell=r1c3/);
  await expect(titles(page)).toHaveText(['1: Legal, but no solution', '4: Leads to a solution']);
  await expect(app.sentence).toContainText('both legal in r1c3, but only 4 leads to a solution');
  await expect(page.getByText('That is why it must backtrack')).toBeVisible();
  for (const board of [0, 1])
    await expect(page.getByRole('grid').nth(board).locator('[data-result=pass]')).toHaveCount(3);
  const shapes = [1, 3, 4].map((symbol) => digit(page, symbol).locator('path').getAttribute('d'));
  expect(new Set(await Promise.all(shapes)).size).toBe(3);
});

test('any two digits stand side by side, and the link keeps them', async ({ app, page }) => {
  await app.open(R1C3);
  await expect(page.getByText('needs 5,645 steps')).toBeVisible();
  await expectVerdicts(page, { 1: 'doomed', 2: 'doomed', 4: 'completes' });
  await digit(page, 8).click();
  await digit(page, 2).click();
  await expect(page).toHaveURL(/digits=8,2/);
  await page.reload();
  await expect(titles(page)).toHaveText(['8: Breaks a rule', '2: Legal, but no solution']);
  await expect(page.getByText('needs 32,019 steps')).toBeVisible();
});

test('an invalid digit shows every conflict', async ({ app, page }) => {
  await app.open({ view: 'compare', cell: 'r1c7', digits: '6,9', step: 28 });
  await expect(page.getByText('Its box already has a 6, at r3c8.')).toBeVisible();
  await app.open({ view: 'compare', cell: 'r3c1', digits: '8,1' });
  await expect(
    page.getByText('Its row, column and box already have an 8, at r3c3 and r4c1.'),
  ).toBeVisible();
  expect(await attribute(app.grid.locator('[data-clash]'), 'data-clash')).toEqual(['20', '27']);
  await expect(app.grid.locator('[data-result=fail]')).toHaveCount(3);
});

test('Watch it fail plays the guess to its end, and has a way back', async ({ app, page }) => {
  await app.open(R1C3);
  await expectVerdicts(page, { 1: 'doomed', 2: 'doomed', 4: 'completes' });
  await app.button('Watch it fail').click();
  await expect(app.cell('r1c3')).toHaveAccessibleName('r1c3, guess 1');
  await expect.poll(app.step).toBeGreaterThan(0);
  await page.keyboard.press('End');
  await app.expectStep(5645);
  await expect(page).toHaveURL(/step=5645/);
  await page.reload();
  await expect(app.sentence).toContainText('Your 1 in r1c3 must go.');
  await app.button('Back to the comparison').click();
  await expectVerdicts(page, { 1: 'doomed', 2: 'doomed', 4: 'completes' });
  expect(await app.line()).toBe(PUZZLES.classic);
});

test('in mid-run it points at the first wrong guess, and goes there', async ({ app, page }) => {
  await app.open({ view: 'compare', cell: 'r1c7', step: 28 });
  await expectVerdicts(page, { 8: 'doomed', 9: 'doomed' });
  await expect(page.getByText('already doomed')).toContainText(
    'first wrong guess is the 1 in r1c3',
  );
  await expect(app.grid.locator('[data-pointed]')).toHaveAttribute('data-pointed', '2');
  await app.button('Compare just before it').click();
  await app.expectStep(4);
  await expectVerdicts(page, { 1: 'doomed', 2: 'doomed', 4: 'completes' });
  await expect(page.getByText('already doomed')).toBeHidden();
});

test('picking a guess compares its cell just before it; a given does nothing', async ({
  app,
  page,
}) => {
  await app.open({ step: 28 });
  await app.expectStep(28);
  await app.cell('r1c1').click();
  await expect(page.locator(':popover-open')).toContainText('The 5 in r1c1 is a given');
  await expect(app.button('Compare its digits')).toHaveCount(0);
  await expect(page.getByRole('grid')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await app.compare('r1c4');
  await app.expectStep(10);
  await expect(page.getByText('Choose two digits for r1c4')).toBeVisible();
  await expect(titles(page).first()).toHaveText('2: Legal, but no solution');
  await app.button('Solve').click();
  await expect(app.sentence).toContainText('2 in r1c4 passes the box check');
});

test('the verdicts follow the step, up to a full board', async ({ app, page }) => {
  await app.open({ puzzle: PUZZLES.small, view: 'compare', cell: 'r1c1', step: 4 });
  await expectVerdicts(page, { 1: 'doomed', 3: 'completes' }, 4);
  await app.button('Step forward').click();
  await expect(page.getByText('r1c1 is filled at this step, so this is r1c3')).toBeVisible();
  await expectVerdicts(page, { 3: 'doomed', 4: 'doomed' }, 4);
  await app.button('Go to the end').click();
  await expect(app.sentence).toContainText('This board is full.');
  await app.cell('r1c1').click();
  await app.expectStep(38);
  await expectVerdicts(page, { 1: 'doomed', 3: 'completes' }, 4);
});

test('changing from a 9×9 to a 4×4 leaves nothing of the old comparison', async ({ app, page }) => {
  await app.open({ view: 'compare', cell: 'r9c1', digits: '9,1', step: 28 });
  await expect(page.getByText('already doomed')).toBeVisible();
  await app.open({ puzzle: PUZZLES.small, view: 'compare' });
  await expectVerdicts(page, { 1: 'doomed', 3: 'completes' }, 4);
  await expect(page.getByText('already doomed')).toBeHidden();
});

test('a puzzle with no solution is to blame itself, and an endless count says “at least”', async ({
  app,
  page,
}) => {
  await app.open({ puzzle: PUZZLES.endless, view: 'compare' });
  await expect(page.getByText('This puzzle has no solution')).toBeVisible();
  await expect(page.getByText(/needs at least\s+[\d,]+ steps/)).toBeVisible();
  await app.open({ puzzle: PUZZLES.clashing, view: 'compare' });
  await expect(page.getByText('The givens clash')).toBeVisible();
});
