import { readFileSync } from 'node:fs';
import { save, show } from './classroom.ts';
import { expect, PUZZLES, test } from './page.ts';

const panel = (page) => page.getByRole('tabpanel', { name: 'Cost' });
const dots = (page) => panel(page).getByRole('button', { name: /Open its run/ });
const row = (page, table, order) =>
  page.getByRole('table', { name: table }).locator('tbody tr').nth(order).getByRole('cell');

test('the sentence and the first chart follow the step', async ({ app, page }) => {
  await show(app, { tab: 'cost', step: 80 });
  await expect(panel(page)).toContainText(
    /51 empty cells can be filled in\s+9\sto the power\s51\sways/,
  );
  await expect(panel(page)).toContainText('has made 6 guesses so far');
  await expect(row(page, 'Boards at each depth', 4)).toHaveText(['4', '2', '9 to the power 4']);
  await page.keyboard.press('End');
  await expect(panel(page)).toContainText('made 4,208 guesses');
  await expect(panel(page)).toContainText('This run: up to 635 per depth');
});

test('a dot opens its run and leaves the dots alone, and Back returns @long', async ({
  app,
  page,
}) => {
  await show(app, { tab: 'cost', step: 80 });
  await expect(dots(page)).toHaveCount(32 * 7);
  await expect(dots(page).filter({ hasText: 'at least 10,000,000' }).first()).toBeVisible();
  const names = await dots(page).allTextContents();
  const name = names.find((name) => name.includes('56 empty cells, seed 3'));
  await dots(page).filter({ hasText: name }).press('Enter');
  await expect(app.slider).toHaveAttribute(
    'aria-valuemax',
    /: ([\d,]+)/.exec(name)[1].replaceAll(',', ''),
  );
  await expect(panel(page)).toContainText('56 empty cells can be');
  expect(await dots(page).allTextContents()).toEqual(names);
  await page.goBack();
  await app.expectStep(80);
});

test('a puzzle with no solution says why it has no dots', async ({ app, page }) => {
  await show(app, { puzzle: PUZZLES.unsolvable, tab: 'cost' });
  await expect(panel(page)).toContainText('no solution to make puzzles from');
});

test('each chart is saved as a picture', async ({ app, page }, testInfo) => {
  await show(app, { puzzle: PUZZLES.small, tab: 'cost', step: 91 });
  await expect(row(page, 'Steps against empty cells', 0).first()).toHaveText('1');
  for (const title of ['Boards at each depth', 'Steps against empty cells']) {
    const file = await save(app.button(`Save as a picture: ${title}`), testInfo);
    expect(readFileSync(file).toString('latin1', 1, 4)).toBe('PNG');
  }
});
