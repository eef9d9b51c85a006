import { readFileSync } from 'node:fs';
import { dialogOf, drop, host, puzzleButton, save, show } from './classroom.ts';
import { expect, PUZZLES, spendAllowance, test } from './page.ts';

const algorithmShown = (page) => page.locator('[data-algorithm]');
const speedOf = (page) => page.getByLabel('Speed');

async function watchItFail(app) {
  await app.button('Watch it fail').first().click();
  await app.button('Pause').click();
  await app.button('Go to the start').click();
  await app.expectStep(0);
}

test('a guess that is being tried is never taken for a given @long', async ({ page, app }) => {
  await show(app, { view: 'compare', cell: 'r1c3' });
  await watchItFail(app);
  await app.button('Compare').click();
  await expect(page.getByText('already doomed')).toContainText('the 1 in r1c3');
  await expect(page.getByText('This puzzle has no solution')).toHaveCount(0);
  await expect(app.button('Back to the comparison')).toBeVisible();

  await watchItFail(app);
  await expect(app.cell('r1c3')).toHaveAccessibleName('r1c3, guess 1');
  await app.puzzles('Edit puzzle');
  await expect(dialogOf(page).getByRole('gridcell').nth(2)).toHaveAccessibleName('r1c3, empty');
  await page.keyboard.press('Escape');
  await page.reload();
  await app.button('Back to the comparison').click();
  await expect(page).toHaveURL(/view=compare.*guess=r1c3/);
  await app.button('Back to the comparison').click();
  await expect(page).toHaveURL(/step=0&view=compare&cell=r1c3&digits=1,4$/);
  expect(await app.line()).toBe(PUZZLES.classic);
});

test('the strategy is named in every layout, and an example opens as it is described @long', async ({
  page,
  app,
}) => {
  for (const keys of [
    { layout: 'present' },
    { layout: 'embed' },
    { view: 'compare' },
    { tab: 'none' },
  ]) {
    await show(app, { puzzle: PUZZLES.small, algorithm: 'fewest-options', ...keys });
    await expect(algorithmShown(page)).toContainText('fewest-options');
    await expect(algorithmShown(page)).toBeInViewport();
  }
  await puzzleButton(page).click();
  await page.getByRole('button', { name: '71,519 steps' }).click();
  await expect(app.slider).toHaveAttribute('aria-valuemax', '71519');
});

test('Compare counts with the strategy on screen, and claims no need to search', async ({
  page,
  app,
}) => {
  await show(app, { algorithm: 'look-ahead', step: 3958, view: 'compare', cell: 'r1c7' });
  const cost = page.getByText(/look-ahead solver needs\s+[\d,]+ steps/).first();
  const steps = Number((await cost.locator('b').textContent()).replace(/\D/g, ''));
  expect(steps).toBeLessThan(8857);
  await app.button('Watch it fail').first().click();
  await expect(app.slider).toHaveAttribute('aria-valuemax', String(steps));
  await show(app, { algorithm: 'fewest-options', view: 'compare', cell: 'r1c3' });
  await expect(app.sentence).toContainText('The checks cannot tell them apart');
});

test('unfinished counts are drawn as such, are kept, and go on in the race @long', async ({
  page,
  app,
}) => {
  const counts = page.getByRole('table', { name: 'Steps' }).locator('td:last-child');
  await show(app, { puzzle: PUZZLES.endless, tab: 'strategies' });
  await spendAllowance(page);
  await expect(app.button('Count on')).toBeVisible();
  await expect(app.button('Keep counting')).toBeVisible();
  await expect(page.getByRole('tabpanel').locator('[data-open-ended]')).toHaveCount(6);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
  const before = await counts.allTextContents();
  for (const name of ['Code', 'Strategies']) await page.getByRole('tab', { name }).click();
  await expect(counts).toHaveText(before);
  await app.button('Start the race').click();
  for (const [lane, count] of before.entries())
    await expect(counts.nth(lane)).not.toHaveText(count);
});

test('a race keeps its captions and its pace, and gives the speed back @long', async ({
  page,
  app,
}) => {
  await show(app, { puzzle: PUZZLES.small, tab: 'strategies', stride: 'placement' });
  await expect(page.getByRole('table', { name: 'Steps' })).toContainText('59');
  const captions = await page.getByRole('tabpanel').evaluateHandle((panel) => {
    const seen = new Set();
    new MutationObserver(() => seen.add(panel.textContent.includes('Counted to'))).observe(panel, {
      subtree: true,
      characterData: true,
    });
    return seen;
  });
  await app.button('Start the race').click();
  await expect(speedOf(page)).toHaveAttribute('aria-valuetext', '8.9 steps a second');
  await app.expectStep(91);
  await expect(speedOf(page)).toHaveAttribute('aria-valuetext', '2 steps a second');
  expect(await captions.evaluate((seen) => [...seen])).toEqual([false]);
});

test('a wrong cell gets a response, and a picture after an answer shows that answer', async ({
  page,
  app,
}, testInfo) => {
  await show(app, { puzzle: PUZZLES.small, step: 15, predict: 'on' });
  await app.cell('r4c1').click();
  await expect(page.getByRole('main')).toContainText('so it is not in the way');
  await show(app, { puzzle: PUZZLES.small, step: 19, predict: 'on' });
  await app.cell('r1c3').click();
  await app.expectStep(20);
  await app.button('Share').click();
  expect(readFileSync(await save(app.button('Save SVG'), testInfo), 'utf8')).toContain(
    'Undo the 3 in r1c3',
  );
});

test('a broken line keeps its number in a file, and Enter opens the number typed @long', async ({
  page,
  app,
}) => {
  const lines = Array(50)
    .fill(PUZZLES.classic)
    .with(11, PUZZLES.classic.slice(1))
    .with(29, PUZZLES.unsolvable);
  await show(app, {});
  await drop(app.grid, { name: 'fifty.txt', content: lines.join('\n') });
  await page.getByLabel('Find number').fill('12');
  await page.keyboard.press('Enter');
  await expect(dialogOf(page)).toContainText('No puzzle that could be read has the number 12');
  await page.getByLabel('Find number').fill('30');
  await page.keyboard.press('Enter');
  await expect.poll(app.line).toBe(PUZZLES.unsolvable);
  await expect(puzzleButton(page)).toHaveText('Puzzle 30');
});

test.describe('on a strict site @long', () => {
  test('the lack of workers is not hidden by a wait', async ({ page, app }) => {
    await page.clock.install();
    await page.goto(`${await host(page, "worker-src 'none'")}#step=28`);
    await expect(app.alert).toContainText('worker could not run');
    await page.clock.runFor(2000);
    await expect(app.alert).toBeVisible();
    await expect(page.getByText('Counting to step')).toHaveCount(0);
  });

  test('a tab is loaded where only inline scripts may run', async ({ page }) => {
    await page.goto(`${await host(page, "script-src 'unsafe-inline'; worker-src blob:")}#tab=tree`);
    await expect(page.getByRole('group', { name: 'Search tree' })).toBeVisible();
  });

  test('the lack of scripts is named', async ({ page, app }) => {
    await page.goto(await host(page, "script-src 'none'"));
    await expect(app.alert).toContainText('needs JavaScript');
  });

  test('a PNG needs no blob: image, and says so if it can have none', async ({
    page,
    app,
  }, testInfo) => {
    await page.goto(await host(page, 'img-src data:'));
    await app.button('Share').click();
    expect(readFileSync(await save(app.button('Save PNG'), testInfo), 'latin1')).toMatch(/^.PNG/);
    await page.goto(await host(page, "img-src 'self'"));
    await app.button('Share').click();
    await app.button('Save PNG').click();
    await expect(app.alert).toContainText('Save it as SVG');
  });

  test('Share opens on a very long address', async ({ page, app }) => {
    await page.goto(`${await host(page)}${'x'.repeat(3200)}`);
    await app.button('Share').click();
    await expect(dialogOf(page)).toContainText('too long for a QR code');
    await expect(page.getByLabel('Link to this step')).toHaveValue(/x#v=1/);
  });
});
