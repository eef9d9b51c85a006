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
  await expect(panel(page)).toContainText(/This run: up to\s*635 per depth/);
});

test('a triangle opens its run and says why, and the dots stay @long', async ({ app, page }) => {
  await show(app, { tab: 'cost', step: 80 });
  await expect(dots(page)).toHaveCount(32 * 7);
  const names = await dots(page).evaluateAll((all) => all.map((dot) => dot.ariaLabel));
  await panel(page).getByRole('button', { name: 'at least 10,000,000' }).first().press('Enter');
  await expect(page.getByRole('note')).toContainText('so this one opens there');
  expect(await dots(page).evaluateAll((all) => all.map((dot) => dot.ariaLabel))).toEqual(names);
  await page.goBack();
  await app.expectStep(80);
});

test('a click on the middle of any mark opens that mark’s run @long', async ({ app, page }) => {
  await show(app, { puzzle: PUZZLES.small, tab: 'cost' });
  await expect(dots(page)).toHaveCount(13 * 7);
  const missed = await page.evaluate(async (count) => {
    const missed = [];
    for (let order = 0; order < count; order++) {
      const dot = document.querySelectorAll('figure .dots > g')[order];
      const { x, y, width, height } = dot.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2 };
      const [title] = dot.ariaLabel.split(':');
      const click = new MouseEvent('click', { ...at, detail: 1, bubbles: true });
      document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(click);
      await new Promise((resolve) => setTimeout(resolve));
      const opened = document.querySelector('[popovertarget=puzzles]').textContent.trim();
      if (opened !== title) missed.push(`${title} opened ${opened}`);
    }
    return missed;
  }, 13 * 7);
  expect(missed).toEqual([]);
});

/** Runs in the page: the marks that something else covers, and the labels that a line goes through. */
function faultsOfCharts() {
  const covered = [...document.querySelectorAll('figure .dots > g')].filter((dot) => {
    const { x, y, width, height } = dot.getBoundingClientRect();
    return !document.elementFromPoint(x + width / 2, y + height / 2)?.closest('.dots');
  });
  const crossed = [...document.querySelectorAll('[data-label]')].filter((label) => {
    const { x, y, width, height } = label.getBBox();
    return [...label.closest('svg').querySelectorAll('[data-line]')].some((line) =>
      Array.from({ length: line.getTotalLength() / 4 }, (_, at) =>
        line.getPointAtLength(4 * at),
      ).some((point) => point.x > x && point.x < x + width && point.y > y && point.y < y + height),
    );
  });
  return [...covered, ...crossed].map((fault) => fault.ariaLabel ?? fault.textContent);
}

test('nothing covers a mark, and no label lies across a line @long', async ({ app, page }) => {
  await show(app, { tab: 'cost', step: 71_519, part: 2 });
  await expect(dots(page)).toHaveCount(32 * 7);
  for (const [width, height] of [
    [1366, 768],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await panel(page).evaluate((tab) => tab.scrollIntoView({ block: 'center' }));
    await expect.poll(() => page.evaluate(faultsOfCharts)).toEqual([]);
  }
  await app.button('By depth').click();
  await expect(panel(page)).toContainText('635 per depth');
  expect(await page.evaluate(faultsOfCharts)).toEqual([]);
});

test('a puzzle with no solution says why it has no dots', async ({ app, page }) => {
  await show(app, { puzzle: PUZZLES.unsolvable, tab: 'cost' });
  await expect(panel(page)).toContainText('no solution to make puzzles from');
});

test('each chart is saved as a picture @long', async ({ app, page }, testInfo) => {
  await show(app, { puzzle: PUZZLES.small, tab: 'cost', step: 91 });
  await expect(row(page, 'Steps against empty cells', 0).first()).toHaveText('1');
  for (const title of ['Boards at each depth', 'Steps against empty cells']) {
    const chart = page.getByRole('group', { name: title });
    const png = readFileSync(await save(app.button(`Save as a picture: ${title}`), testInfo));
    expect(png.toString('latin1', 1, 4)).toBe('PNG');
    const footnote = await chart
      .getByText('A first 4×4 · in-order')
      .evaluate((text) => text.getBBox().y);
    expect(png.readUInt32BE(20) / 2, 'its height').toBeGreaterThan(footnote + 10);
  }
});
