import { expect, PUZZLES, test } from './page.ts';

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
  await expect(marks(page, 'path')).toHaveCount(10);
  await expect(marks(page, 'failed')).toHaveCount(3);
  for (const node of await tree(page).getByRole('button').all())
    await expect(node).toBeInViewport({ ratio: 0.99 });
  await mark(page, '3 in r1c3, failed').click();
  await app.expectStep(12);
  await mark(page, '1 in r1c1').press('Enter');
  await app.expectStep(5);
});

test('the tree hides the future unless asked', async ({ app, page }) => {
  await openSmall(app, 'tree', 12);
  await expect(tree(page).getByRole('button')).toHaveCount(3);
  await page.getByLabel('Show the future').check();
  await expect(marks(page, 'future')).toHaveCount(10);
  await mark(page, '4 in r4c2, to come').click();
  await app.expectStep(90);
});

test('a failed branch is folded into one mark with its size', async ({ app, page }) => {
  await app.open({ tab: 'tree', step: 66 });
  await app.expectStep(66);
  await expect
    .poll(() => names(marks(page, 'failed')))
    .toEqual(['8 in r1c7, failed, 28 steps below it: go to step 33']);
});

test('the tree zooms and pans, and can follow the solver again', async ({ app, page }) => {
  await openSmall(app, 'tree', 91);
  const box = () => mark(page, '3 in r1c1').boundingBox();
  const first = await box();
  const { x, y } = await tree(page).boundingBox();
  await page.mouse.move(x + 100, y + 4);
  await page.mouse.down();
  await page.mouse.move(x + 160, y + 4, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await box()).x).toBeCloseTo(first.x + 60, 0);
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await box()).width).toBeLessThan(0.9 * first.width);
  await app.button('Follow').click();
  await expect.poll(box).toEqual(first);
});

test('a run with no solution ends with its failed tree', async ({ app, page }) => {
  await app.open({ puzzle: PUZZLES.unsolvable, tab: 'tree', step: 10_000 });
  await expect(app.sentence).toContainText('No solution.');
  await expect(marks(page, 'path')).toHaveCount(1);
  await expect(marks(page, 'failed')).toHaveCount(2);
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
  await app.open();
  await expect(app.slider).toHaveAttribute('aria-valuemax', '71519');
  const chart = await app.slider.locator('path').evaluate((path) => {
    const { width, height } = path.getBBox();
    return { width, height };
  });
  expect(chart.width).toBeCloseTo(100);
  expect(chart.height).toBeGreaterThan(75);
});
