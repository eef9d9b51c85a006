import { expect, PUZZLES, test } from './page.ts';

const LANGUAGES = ['python', 'java', 'typescript'];
const currentLine = (page) => page.locator('[aria-current=step]');

/** A step of the 4×4 for each kind of event, and what its line holds in every language. */
const LINES = [
  [1, /row.*cell/],
  [2, /in_?row/i],
  [3, /in_?column/i],
  [4, /in_?box/i],
  [5, /board\[row\]\[col\] = digit/],
  [19, /^\s*return false/i],
  [20, /board\[row\]\[col\] = EMPTY/],
  [91, /cell.*return true/i],
];

test('each kind of event marks its own line of each language, in view @long', async ({
  app,
  page,
}) => {
  for (const language of LANGUAGES) {
    for (const [step, line] of LINES) {
      await app.open({ puzzle: PUZZLES.small, language, step });
      await app.expectStep(step);
      await expect(currentLine(page).locator('code')).toHaveText(line);
      await expect(currentLine(page)).toBeInViewport({ ratio: 0.9 });
    }
  }
});

test('the other algorithms mark one line too, in view, from start to end @long', async ({
  app,
  page,
}) => {
  for (const algorithm of ['look-ahead', 'fewest-options', 'three-pass', 'seen-set']) {
    for (const step of [0, 1, 2, 30]) {
      await app.open({ algorithm, step, tab: 'code' });
      await app.expectStep(step);
      await expect(currentLine(page)).toBeInViewport({ ratio: 0.9 });
    }
    await page.keyboard.press('End');
    await expect(currentLine(page)).toContainText(/return true/i);
    await expect(currentLine(page)).toBeInViewport({ ratio: 0.9 });
  }
});

test('values stand beside their lines, and the label of the action lights up', async ({
  app,
  page,
}) => {
  const line = (text) => page.getByRole('listitem').filter({ hasText: text });
  await app.open({ step: 28 });
  await expect(line('row, col = cell')).toContainText('row=0, col=6 (r1c7)');
  await expect(page.locator('li.caller')).toContainText('if is_valid');
  await expect(page.locator('.lit')).toHaveCount(0);
  for (const [step, label] of [
    [33, 'choose'],
    [34, 'explore'],
    [80, 'unchoose'],
  ]) {
    await app.open({ step });
    await expect(page.locator('.lit')).toHaveText(label);
  }
  await expect(line('if solve(board)')).toContainText('got False');
  await page.keyboard.press('End');
  await expect(line('if solve(board)')).toContainText('51');
});

const SCREENS = [
  { tab: 'code' },
  { tab: 'tree', code: 'on' },
  { tab: 'code', mistake: 'no-stop', mark: 'step:1;caption:A lesson' },
  { tab: 'tree', code: 'on', layout: 'present', mark: 'step:1;caption:A lesson' },
];

test('all of solve and the check are in view, and no line moves @long', async ({ app, page }) => {
  for (const language of LANGUAGES) {
    for (const keys of SCREENS) {
      const tops = new Set();
      for (const step of [0, 28, 33, 80]) {
        await app.open({ ...keys, language, step });
        await app.expectStep(step);
        await expect(page.locator('[data-solve]')).toBeInViewport({ ratio: 1 });
        await expect(currentLine(page)).toBeInViewport({ ratio: 0.95 });
        tops.add((await page.locator('[data-solve] li').last().boundingBox()).y);
      }
      expect(tops.size, JSON.stringify({ ...keys, language })).toBe(1);
    }
  }
});

test('on a phone long lines wrap, and no line or value is cut off', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const step of [28, 80, 71_519]) {
    await app.open({ language: 'java', step });
    await app.expectStep(step);
    const rights = await page
      .locator('li :is(code span, samp, b)')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
    expect(Math.max(...rights)).toBeLessThan(352);
  }
});

test('the code stays with any tab, in the link and in a bookmark', async ({ app, page }) => {
  await app.open({ step: 80, tab: 'stack', mark: 'step:5;tab:whole;code:on;caption:Both' });
  await app.button('Show the code too').click();
  await expect(currentLine(page)).toContainText('EMPTY');
  await expect(page).toHaveURL(/&code=on/);
  await page.keyboard.press('t');
  await expect(page.getByRole('tabpanel')).toHaveAccessibleName('Search tree');
  await page.keyboard.press('c');
  await expect(currentLine(page)).toHaveCount(0);
  await app.button('Next bookmark').click();
  await expect(page.getByRole('tabpanel')).toHaveAccessibleName('Whole search');
  await expect(currentLine(page)).toBeVisible();
});

test('Copy gives a whole program for the puzzle, in the chosen language', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const copy = page.getByRole('button', { name: /^Cop(y|ied)/ });
  await app.open({ puzzle: PUZZLES.small, step: 12 });
  await app.expectStep(12);
  await copy.click();
  await expect.poll(clipboard).toMatch(/SIZE = 4\n.*\[0, 2, 0, 0\],.*def solve.*print/s);
  await page.getByLabel('Language').selectOption('Java');
  await copy.click();
  await expect.poll(clipboard).toMatch(/\{0, 2, 0, 0\},.*static void main/s);
});

test('one tab shows at a time, arrows move between them, and the panel closes', async ({
  app,
  page,
}) => {
  await app.open({ step: 5 });
  await app.expectStep(5);
  await expect(page.getByRole('tab')).toHaveText([
    'Code',
    'Call stack',
    'Search tree',
    'Whole search',
    'Cost',
    'Strategies',
  ]);
  await page.getByRole('tab', { name: 'Code' }).press('ArrowRight');
  await expect(page.getByRole('tabpanel')).toHaveAccessibleName('Call stack');
  await app.button('Close the panel').click();
  await expect(page.getByRole('tabpanel')).toHaveCount(0);
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(currentLine(page)).toContainText('= digit');
  expect(await app.step()).toBe(5);
});
