import { expect, PUZZLES, test } from './page.ts';

const END = 1000;
const TWO_SOLUTIONS = PUZZLES.classic.replace(/79$/, '.9');
const panel = (page) => page.getByRole('tabpanel');
const answers = (page) => page.locator('dl', { hasText: 'Is it valid?' }).getByRole('definition');
const clashes = (app) => app.grid.getByRole('gridcell', { name: 'clashes' });

test('three-pass fills a tally, and wipes it for each unit', async ({ app, page }) => {
  await app.open();
  await app.button('Validate').click();
  await expect(app.slider).toHaveAttribute('aria-valuemax', '118');
  for (let press = 0; press < 4; press++) await page.keyboard.press('ArrowRight');
  const filled = panel(page).getByRole('listitem').filter({ hasNotText: 'empty' });
  await expect(filled).toHaveText(['3 r1c2', '5 r1c1', '7 r1c5']);
  await expect(page).toHaveURL(/algorithm=three-pass&step=4/);
  await app.button('Step forward').click();
  await expect(panel(page).getByRole('heading')).toHaveText('The tally for row 2');
  await expect(filled).toHaveCount(0);
  await app.button('Step back').click();
  await expect(filled).toHaveCount(3);
});

test('seen-set gains three keys for each cell, and shows its box', async ({ app, page }) => {
  await app.open({ algorithm: 'three-pass', step: 9 });
  await app.button('seen-set').click();
  await expect(panel(page)).toContainText('with 0 keys');
  await app.open({ algorithm: 'seen-set', step: 8 });
  await expect(panel(page)).toContainText('with 6 keys');
  await app.open({ algorithm: 'seen-set', step: 12 });
  await expect(panel(page)).toContainText('with 9 keys');
  await expect(page.getByText('= (0 // 3) * 3 + 4 // 3 = 1')).toBeVisible();
});

test('each validator ends on its first clash, and marks them all', async ({ app, page }) => {
  for (const [algorithm, steps, first, collision] of [
    ['three-pass', 44, 'r1c1 and r4c1 both hold 8 in column 1', /8\s+r1c1/],
    ['seen-set', 37, 'r1c1 and r3c3 both hold 8 in the top-left box', /8 in box 0/],
  ]) {
    await app.open({ puzzle: PUZZLES.clashing, algorithm, step: END });
    await app.expectStep(steps);
    await expect(app.sentence).toContainText(`Invalid. ${first}`);
    await expect(clashes(app)).toHaveCount(3);
    await expect(panel(page).locator('[data-state=collides]')).toHaveText(collision);
    await expect(answers(page)).toHaveText(['3 cells clash', 'No solution']);
  }
});

test('a valid board has one solution, many or none', async ({ app, page }) => {
  const solutions = page.getByRole('img', { name: /^Solution \d/ });
  await app.open({ algorithm: 'three-pass', step: END });
  await expect(app.sentence).toContainText('Valid.');
  await expect(answers(page)).toHaveText(['No clash', 'One solution']);
  await expect(solutions).toHaveCount(1);

  await app.open({ puzzle: TWO_SOLUTIONS, algorithm: 'seen-set', step: END });
  await expect(answers(page)).toHaveText(['No clash', 'More than one solution']);
  await expect(solutions).toHaveCount(2);
  const digits = async (board) => (await solutions.nth(board).textContent()).match(/\d/g);
  const one = await digits(0);
  const other = await digits(1);
  const differing = one.filter((digit, cell) => digit !== other[cell]).length;
  await expect(solutions.first().locator('[data-pointed]')).toHaveCount(differing);
  await expect(panel(page)).toContainText(`differ in the ${differing} marked cells`);

  await app.open({ puzzle: PUZZLES.unsolvable, algorithm: 'seen-set', step: END });
  await expect(answers(page)).toHaveText(['No clash', 'No solution']);
  await expect(solutions).toHaveCount(0);
});

test('the costs of validating and of solving stand side by side', async ({ app, page }) => {
  const costs = page.getByRole('table', { name: 'The cost, in steps' }).getByRole('row');
  await app.open({ algorithm: 'three-pass', step: END });
  await expect(costs).toHaveText([/Validate\s*118$/, /Solve\s*71,519$/]);
  await expect(panel(page)).toContainText('at most 271 steps on any 9×9');
  await app.open({ puzzle: PUZZLES.endless, algorithm: 'three-pass', step: END });
  await expect(costs.last()).toHaveText(/at least [1-9]/);
  await expect(answers(page)).toHaveText(['No clash', 'No solution']);
});

test('the example with a clash in a box alone is found in its box', async ({ app, page }) => {
  await app.open();
  await page.getByRole('button', { name: 'Puzzle:' }).click();
  await page.getByRole('button', { name: 'A clash in a box alone' }).click();
  await app.button('Go to the end').click();
  await expect(app.sentence).toContainText(/Invalid\.\s+r2c4 and r3c6 both hold 3 in .* box/);
  await expect(clashes(app)).toHaveCount(4);
});

test('asking to solve clashing givens shows the clash, and how it is found', async ({
  app,
  page,
}) => {
  await app.open({ puzzle: PUZZLES.clashing });
  await expect(app.sentence).toContainText('The givens clash. r1c1 and r3c3');
  await expect(clashes(app)).toHaveCount(3);
  await expect(app.slider).toHaveAttribute('aria-valuemax', '1');
  await expect(page.getByText('assumes valid givens')).toBeVisible();
  await app.button('Watch the clash being found').click();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Set of keys');
  await expect(app.slider).toHaveAttribute('aria-valuemax', '37');
  await expect.poll(app.step).toBeGreaterThan(0);
});
