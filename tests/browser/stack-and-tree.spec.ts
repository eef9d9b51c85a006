import { expect, PUZZLES, test } from './page.ts';

test.use({ reducedMotion: 'no-preference' });

const calls = (page) => page.getByRole('button', { name: /^Call \d+,/ });
const tree = (page) => page.getByRole('group', { name: 'Search tree' });
const mark = (page, name) => tree(page).getByRole('button', { name });
const marks = (page, state) => tree(page).locator(`[data-state=${state}]`);
const names = (locator) =>
  locator.evaluateAll((all) =>
    all.map((each) =>
      (each.querySelector('title, .visually-hidden')?.textContent ?? each.ariaLabel)
        .trim()
        .replace(/\s+/g, ' '),
    ),
  );

async function openSmall(app, tab, step) {
  await app.open({ puzzle: PUZZLES.small, tab, step });
  await app.expectStep(step);
}

test('the stack has a frame per open call, with its guess and digits left', async ({
  app,
  page,
}) => {
  await openSmall(app, 'stack', 15);
  expect(await names(calls(page))).toEqual([
    'Call 3, r1c4, guess none, digits left 3 4, began at step 13',
    'Call 2, r1c3, guess 3, digits left 4, began at step 6',
    'Call 1, r1c1, guess 1, digits left 2 3 4, began at step 1',
  ]);
  await openSmall(app, 'stack', 20);
  await expect(calls(page)).toHaveCount(2);
  await page.keyboard.press('Home');
  await expect(page.getByRole('tabpanel')).toContainText('No call is open');
});

test('pointing at a frame marks its cell, and choosing it goes to its start', async ({
  app,
  page,
}) => {
  const pointed = app.grid.locator('[data-pointed]');
  await openSmall(app, 'stack', 15);
  await calls(page).nth(1).hover();
  await expect(pointed).toHaveAttribute('data-pointed', '2');
  await calls(page).nth(1).click();
  await app.expectStep(6);
  await page.mouse.move(0, 0);
  await expect(pointed).toHaveCount(0);
});

test('the whole tree of a 4×4 is in sight, and a click goes to its step', async ({ app, page }) => {
  await openSmall(app, 'tree', 91);
  await expect(marks(page, 'standing')).toHaveCount(9);
  await expect(marks(page, 'failed')).toHaveCount(3);
  await expect(marks(page, 'refused')).toHaveCount(21);
  await expect(page.getByRole('table')).toHaveCount(0);
  for (const node of await tree(page).getByRole('button').all())
    await expect(node).toBeInViewport({ ratio: 0.99 });
  await mark(page, '4 in r1c4, refused by the column check').first().click();
  await app.expectStep(18);
  await mark(page, '3 in r1c3, stands').click();
  await app.expectStep(12);
});

test('the tree is one stop for Tab, and the arrows move within it', async ({ app, page }) => {
  await openSmall(app, 'tree', 12);
  await app.button('Close the panel').focus();
  await page.keyboard.press('Tab');
  await expect(mark(page, 'The start')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowUp');
  expect(await app.step()).toBe(12);
  await mark(page, '1 in r1c1').press('Enter');
  await app.expectStep(5);
});

test('a long run folds each failed branch, and names why a digit was refused', async ({
  app,
  page,
}) => {
  await app.open({ tab: 'tree', step: 80 });
  await app.expectStep(80);
  await expect
    .poll(() => names(marks(page, 'failed')))
    .toEqual([
      '8 in r1c7, led nowhere, 28 steps below it: go to step 33',
      '9 in r1c7, led nowhere, 13 steps below it: go to step 66',
    ]);
  await expect(mark(page, '6 in r1c8').locator('.note')).toHaveText(['column', 'r3c8']);
});

test('the tree stays light deep in a long run, and a fold leads to its calls @long', async ({
  app,
  page,
}) => {
  await app.open({ puzzle: PUZZLES.antiBruteForce, tab: 'tree', step: 2e7 });
  await app.expectStep(2e7);
  await expect(mark(page, '4 in r5c8, refused by the row check')).toBeVisible();
  expect(await tree(page).locator('*').count()).toBeLessThan(600);
  await mark(page, /calls, folded/)
    .last()
    .getByText(/^\+/)
    .click();
  await expect(app.sentence).toContainText('Guess');
});

test('a run with no solution ends with its failed tree', async ({ app, page }) => {
  await app.open({ puzzle: PUZZLES.unsolvable, tab: 'tree', step: 10_000 });
  await expect(app.sentence).toContainText('No solution.');
  await expect(marks(page, 'failed')).toHaveCount(2);
  await expect(marks(page, 'standing')).toHaveCount(0);
});

test('a cell pointed at in the tree is let go when its mark leaves', async ({ app, page }) => {
  const pointed = app.grid.locator('[data-pointed]');
  await openSmall(app, 'tree', 12);
  await mark(page, '3 in r1c3').hover();
  await expect(pointed).toHaveAttribute('data-pointed', '2');
  await page.keyboard.press('Home');
  await app.expectStep(0);
  await page.mouse.move(0, 0);
  await expect(pointed).toHaveCount(0);
});

test('the scrubber draws the depth of the search over the whole run', async ({ app }) => {
  await app.open({ step: 1 });
  await expect(app.slider).toHaveAttribute('aria-valuemax', '71519');
  const chart = await app.slider.locator('path').evaluate((path) => {
    const { width, height } = path.getBBox();
    return { width, height };
  });
  expect(chart.width).toBeCloseTo(100);
  expect(chart.height).toBeGreaterThan(75);
});
