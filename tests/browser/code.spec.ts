import { expect, PUZZLES, test } from './page.ts';

const currentLine = (page) => page.locator('[aria-current=step]');

/** A step of the 4×4 for each kind of event, and what its line holds in every language. */
const LINES = [
  [1, /row.*cell/],
  [2, /in_?row/i],
  [3, /in_?column/i],
  [4, /in_?box/i],
  [5, /board\[row\]\[col\] = digit.* choose/],
  [19, /^\s*return false/i],
  [20, /board\[row\]\[col\] = EMPTY.* unchoose/],
  [91, /cell.*return true/i],
];

for (const language of ['python', 'java', 'typescript']) {
  test(`each kind of event marks its own line of ${language}, in view`, async ({ app, page }) => {
    for (const [step, line] of LINES) {
      await app.open({ puzzle: PUZZLES.small, language, step });
      await app.expectStep(step);
      await expect(currentLine(page).locator('code')).toHaveText(line);
      await expect(currentLine(page)).toBeInViewport({ ratio: 0.9 });
    }
  });
}

test('the other algorithms mark one line too, in view, from start to end', async ({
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

test('live values, the calling line and the top of the stack are shown', async ({ app, page }) => {
  const panel = page.getByRole('tabpanel');
  await app.open({ step: 28 });
  await expect(panel).toContainText('row=0, col=6 (r1c7)');
  await expect(panel.locator('li.caller')).toContainText('if is_valid');
  await expect(panel).toContainText('Top of the stack: r1c7 ← r1c6=4 ← r1c4=2 ← 1 more');
  await page.keyboard.press('End');
  await expect(panel.getByRole('listitem').filter({ hasText: 'if solve(board)' })).toContainText(
    '51',
  );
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
