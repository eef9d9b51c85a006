import { expect, PUZZLES, spendAllowance, test } from './page.ts';

/** The clock runs until it is paused, and cannot pause in the past. */
const stopTime = (page) => page.clock.pauseAt(Date.now() + 3_600_000);
const bars = (page, name) => page.getByRole('table', { name }).locator('td:last-child');
const lanes = (page) => page.getByRole('tabpanel').getByText(/^\s*(Step|Solved at) [\d,]+\s*$/);

test('charts the steps, and beside them the work of choosing', async ({ app, page }) => {
  await app.open({ tab: 'strategies' });
  await expect(bars(page, 'Steps')).toHaveText(['71,519', '8,857', '513']);
  await expect(bars(page, 'Checks')).toHaveText(['54,788', '96,125', '22,833']);
  await expect(page.getByText('Steps leave out the work of choosing a cell')).toBeInViewport();
});

test('three boards follow one clock, both ways', async ({ app, page }) => {
  await app.open({ puzzle: PUZZLES.small, tab: 'strategies', step: 59 });
  await expect(lanes(page)).toHaveText(['Step 59', 'Step 59', 'Solved at 59']);
  await app.button('Step back').click();
  await expect(lanes(page)).toHaveText(['Step 58', 'Step 58', 'Step 58']);
  await app.button('Go to the end').click();
  await expect(lanes(page)).toHaveText(['Solved at 91', 'Solved at 71', 'Solved at 59']);
  await expect(page.getByRole('img', { name: 'The board of' })).toHaveText(
    Array(3).fill(/^\s*3\s*2\s*4\s*1\s*4\s*1\s*3\s*2\s*1\s*3\s*2\s*4\s*2\s*4\s*1\s*3\s*$/),
  );
});

test('Stop counting stops every strategy, and their boards are of one size', async ({
  app,
  page,
}) => {
  await app.open({ puzzle: PUZZLES.endless, tab: 'strategies' });
  await app.button('Stop counting').click();
  await expect(app.button('Keep counting')).toBeVisible();
  await expect(app.button('Count on')).toBeVisible();
  const heights = await page
    .getByRole('img', { name: 'The board of' })
    .evaluateAll((boards) => boards.map((board) => board.clientHeight));
  expect(heights).toEqual(Array(3).fill(heights[0]));
});

test('the race runs until the slowest has finished @long', async ({ app, page }) => {
  await stopTime(page);
  await app.open({ puzzle: PUZZLES.small, algorithm: 'fewest-options', tab: 'strategies' });
  await expect(bars(page, 'Steps')).toHaveText(['91', '71', '59']);
  await app.button('Start the race').click();
  const advance = () => page.clock.runFor(500).then(app.step);
  await expect.poll(advance, { intervals: [0], timeout: 50_000 }).toBe(91);
  await expect(lanes(page)).toHaveText(['Solved at 91', 'Solved at 71', 'Solved at 59']);
  await expect(app.button('Play')).toBeVisible();
});

test('with another strategy, cells show options and the sentence says why', async ({
  app,
  page,
}) => {
  const options = app.grid.locator('.options text');
  await app.open({ tab: 'strategies', step: 28 });
  await app.expectStep(28);
  await expect(options).toHaveCount(0);
  for (const [name, steps, why] of [
    ['look-ahead', '8857', 'Next cell: r1c3. Every empty cell still has an option'],
    ['fewest-options', '513', 'Next cell: r5c5. It has just one option, 5'],
  ]) {
    await app.button(name).click();
    await expect(app.slider).toHaveAttribute('aria-valuemax', steps);
    await app.button('Step forward').click();
    await expect(app.sentence).toContainText(why);
    await expect(options).toContainText(['1', '2', '4']);
    await expect(page).toHaveURL(new RegExp(`algorithm=${name}&step=1`));
  }
});

test('the charts follow the puzzle, and an unfinished count can go on', async ({ app, page }) => {
  await app.open({ puzzle: PUZZLES.endless, tab: 'strategies', step: 5 });
  await app.expectStep(5);
  await spendAllowance(page);
  await expect(app.button('Count on')).toBeVisible();
  await expect(bars(page, 'Steps').first()).toHaveText(/^at least [1-9]/);
  await app.open({ puzzle: PUZZLES.small, tab: 'strategies', step: 7 });
  await expect(bars(page, 'Steps')).toHaveText(['91', '71', '59']);
  await expect(lanes(page)).toHaveText(['Step 7', 'Step 7', 'Step 7']);
  await expect(app.button('Count on')).toBeHidden();
});
