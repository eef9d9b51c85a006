import { expect, PAGE, PUZZLES, test } from './page.ts';

const keysOf = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
const expectAddress = (page, keys) => expect.poll(() => keysOf(page)).toMatchObject(keys);

async function chooseExample(page, name) {
  await page.getByRole('button', { name: 'Puzzle:' }).click();
  await page.locator('#puzzles').getByText(name, { exact: true }).click();
}

test('the address follows without filling the history, and survives a reload', async ({
  app,
  page,
}) => {
  await app.open({ step: 20 });
  await app.expectStep(20);
  const entries = await page.evaluate(() => history.length);
  // More changes than the page writes at once.
  for (let press = 0; press < 60; press++) await page.keyboard.press('ArrowRight');
  await expectAddress(page, { v: '1', puzzle: PUZZLES.classic, algorithm: 'in-order', step: '80' });
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await app.expectStep(80);
});

test('the address follows play, and changing it stops play and goes there', async ({
  app,
  page,
}) => {
  await page.goto(PAGE);
  await expect.poll(app.line).toBe(PUZZLES.classic);
  await app.button('Play').click();
  await expect.poll(() => Number(keysOf(page).step), { timeout: 30_000 }).toBeGreaterThan(1);
  await app.open({ puzzle: PUZZLES.small, step: 12 });
  await expect.poll(app.line).toBe('123.4..2.3.4..13');
  await expect(app.button('Play')).toBeVisible();
  await expectAddress(page, { puzzle: PUZZLES.small, step: '12' });
});

test('a write of the address cannot lose a change of fragment', async ({ app, page }) => {
  await app.open({ step: 5 });
  await app.expectStep(5);
  // The page hears of the change a moment later, and writes its own address in between.
  await page.getByRole('tab', { name: 'Call stack' }).evaluate((tab) => {
    location.hash = 'step=28';
    tab.click();
  });
  await app.expectStep(28);
  await expectAddress(page, { step: '28' });
});

test('Back returns to the last puzzle at its step, and Forward leaves it', async ({
  app,
  page,
}) => {
  await app.open({ step: 27 });
  await app.button('Step forward').click();
  await app.expectStep(28);
  await chooseExample(page, 'A first 4×4');
  await app.button('Go to the end').click();
  await expectAddress(page, { puzzle: PUZZLES.small, step: '91' });
  await page.goBack();
  await expect(app.sentence).toContainText('6 can’t go in r1c7');
  await page.goForward();
  await app.expectStep(91);
});

test('links keep the tab, the language and the size of a step @long', async ({ app, page }) => {
  await app.open({ v: 1 });
  await page.getByLabel('Language').selectOption('Java');
  await app.stepBy('By digit');
  await page.getByRole('tab', { name: 'Search tree' }).click();
  await expectAddress(page, { tab: 'tree', language: 'java', stride: 'digit' });
  await page.reload();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Search tree');
  await app.button('Step size and jumps').click();
  await expect(page.getByLabel('Size of a step')).toHaveValue('digit');
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(page.getByLabel('Language')).toHaveValue('java');
  await app.button('Close the panel').click();
  await expectAddress(page, { tab: 'none' });
  await page.reload();
  await expect(app.grid).toBeVisible();
  await expect(page.getByRole('tabpanel')).toHaveCount(0);
});

test('a damaged link keeps its sound parts, and stays there to be mended', async ({
  app,
  page,
}) => {
  await app.open({ step: 28, algorithm: 'magic', tab: 'nope' });
  await app.expectStep(28);
  await expect(app.alert.getByRole('listitem')).toHaveText([/algorithm “magic”/, /tab “nope”/]);
  expect(keysOf(page).algorithm).toBe('magic');
  await app.button('Dismiss').click();
  await expect(app.alert).toHaveCount(0);
});

test('the file makes no network request', async ({ app, page, context }) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await app.open({ step: 60 });
  await app.expectStep(60);
  for (const tab of await page.getByRole('tab').all()) await tab.click();
  await app.button('Compare').click();
  await expect(page.getByText('This board is already doomed')).toBeVisible();
  await app.button('Validate').click();
  await app.button('Go to the end').click();
  await expect(page.getByText('One solution')).toBeVisible();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([PAGE]);
});
