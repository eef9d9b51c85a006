import { pathToFileURL } from 'node:url';
import { drop, menuOf, puzzleButton, save, show } from './classroom.ts';
import { expect, landmarks, PAGE, PUZZLES, test } from './page.ts';

const gallery = (page) => page.getByRole('region', { name: 'Solutions' });
const solutions = (page) => gallery(page).getByRole('button', { name: /^Solution \d/ });
const expectLine = (app, line) => expect(app.grid).toHaveAttribute('data-line', line);

test('the puzzle menu leads to queens, sets their size, and leads back', async ({ app, page }) => {
  await show(app, { step: 28 });
  await app.puzzles('Four queens');
  await expect(page.getByRole('navigation', { name: 'Views' }).getByRole('button')).toHaveText([
    'Solve',
    'Compare',
  ]);
  await page.keyboard.press('End');
  await expectLine(app, '2413');
  await puzzleButton(page).click();
  await menuOf(page).getByLabel('Size').selectOption('6');
  await page.getByLabel('Find all solutions').check();
  await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  await expect(app.sentence).toContainText('4 solutions in all.');
  await drop(app.grid, PUZZLES.small);
  await expect.poll(app.line).toBe(PUZZLES.small);
  await page.goBack();
  await expectLine(app, '......');
});

test('every tab outlasts a change of problem @long', async ({ app }) => {
  for (const tab of ['tree', 'code', 'stack', 'whole', 'cost']) {
    await show(app, { problem: 'permutations', all: 'on', step: 50, tab });
    await show(app, { puzzle: PUZZLES.small, all: 'on', step: 91, tab });
    await expect(app.sentence).toContainText('Solution 1.');
    await show(app, { problem: 'queens', size: 5, step: 33, tab });
    await expectLine(app, '1352.');
  }
});

test('quick changes of size are not taken for a search that rushes by @long', async ({ app }) => {
  await show(app, { problem: 'queens', size: 4 });
  const said = await app.sentence.evaluate(async (sentence) => {
    const texts = [];
    for (let size = 5; size <= 12; size++) {
      location.hash = `problem=queens&size=${size}`;
      await new Promise((resolve) => setTimeout(resolve, 40));
      texts.push(sentence.textContent);
    }
    return texts.join();
  });
  expect(said).toContain('queens');
  expect(said).not.toContain('Searching');
});

test('a refused square shows its line, and the queen that attacks', async ({ app }) => {
  await show(app, { problem: 'queens', size: 4, step: 59 });
  await expect(app.sentence).toContainText('The queen in r1c2 attacks it along its diagonal.');
  await expect(app.grid.locator('[data-overlay=diagonal][data-result=fail] rect')).toHaveCount(3);
  await expect(app.cell('r1c2')).toHaveAccessibleName('r1c2, queen, in the way');
  await expect(app.cell('r2c3')).toHaveAccessibleName('r2c3, empty, queen refused');
});

test('the keyboard picks a square, which is compared, and watched as it fails', async ({
  app,
  page,
}) => {
  await show(app, { problem: 'queens', size: 6 });
  await app.cell('r1c1').focus();
  for (const key of ['ArrowRight', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await menuOf(page).getByRole('button', { name: 'Compare its columns' }).press('Enter');
  await expect(app.sentence).toContainText('of these only column 2 leads to a solution');
  await app.button('Watch it fail').click();
  await expect(page).toHaveURL(/start=1\.{5}/);
  await page.keyboard.press('End');
  await expect(app.sentence).toContainText('No solution begins with a queen in r1c1.');
  await app.button('Back to the comparison').click();
  await expect(app.sentence).toContainText('only column 2');
});

test('items move between the pool and the slots, and a screen reader hears of both', async ({
  app,
}) => {
  await show(app, { problem: 'permutations', all: 'on', step: 27 });
  await expectLine(app, '1..');
  await expect(app.grid.getByRole('gridcell').first()).toHaveAccessibleName('slot 1, A');
  await expect(app.grid).toHaveAccessibleDescription('In the pool: B, C.');
});

test('each solution joins the gallery, and a click goes to its step and back', async ({
  app,
  page,
}) => {
  await show(app, { problem: 'permutations', all: 'on', step: 50, tab: 'tree' });
  await expect(solutions(page)).toHaveCount(4);
  await solutions(page).nth(1).click();
  await expect(app.sentence).toContainText('Solution 2.');
  await expectLine(app, '132');
  await solutions(page).nth(3).click();
  await app.expectStep(50);
  await page.keyboard.press('End');
  const tree = page.getByRole('group', { name: 'Search tree' });
  await expect(tree.locator('[data-state=solution]')).toHaveCount(15);
  await expect(tree.locator('[data-state=failed]')).toHaveCount(0);
  for (const node of await tree.getByRole('button').all())
    await expect(node).toBeInViewport({ ratio: 0.99 });
});

test('a large gallery turns its pages', async ({ app, page }) => {
  await show(app, { problem: 'queens', all: 'on', step: 32_783 });
  await expect(solutions(page).last()).toHaveAccessibleName(/^Solution 92,/);
  await app.button('Earlier solutions').click();
  await expect(solutions(page).last()).not.toHaveAccessibleName(/^Solution 92,/);
});

test('a column that led to a solution has a sign of its own, which the key names @long', async ({
  app,
  page,
}) => {
  await show(app, { problem: 'queens', size: 10, all: 'on', step: 100_000, tab: 'none' });
  await page.keyboard.press('End');
  await expect(app.sentence).toContainText('724 solutions in all.');
  await page.keyboard.press('ArrowLeft');
  const signOf = (part) => part.locator('path').last().getAttribute('d');
  const key = page.locator('table + p');
  await expect(key).toContainText('led to a solution');
  const sign = await signOf(page.getByRole('cell', { name: 'led to a solution' }).first());
  expect(sign).toBe(await signOf(key));
  expect(sign).not.toBe(await key.locator('path').first().getAttribute('d'));
});

test('Predict takes a square as its answer', async ({ app, page }) => {
  await show(app, { problem: 'queens', size: 4, step: 6, predict: 'on' });
  await expect(app.sentence).toContainText('Which column will it guess in row 2?');
  await app.cell('r2c3').click();
  await expect(page.getByText('Score: 1 of 1')).toBeVisible();
});

test('no tab or menu of another problem says digit or box @long', async ({ app, page }) => {
  const said = async () =>
    (await page.locator('body').ariaSnapshot()).replace(/\b(combo|check|text)box\b/g, '') +
    (await page.locator('body').innerText());
  for (const problem of ['queens', 'permutations']) {
    for (const tab of ['code', 'stack', 'tree', 'whole', 'cost', 'none']) {
      await show(app, { problem, all: 'on', step: 40, tab });
      expect(await said(), tab).not.toMatch(/digit|box/i);
    }
    for (const name of ['Teach', 'Step size and jumps', 'Share', 'Help: keys and theme']) {
      await app.button(name).click();
      expect(await said(), name).not.toMatch(/digit|box/i);
      await page.keyboard.press('Escape');
    }
  }
});

test('a lesson of all three problems opens whole from its link and its offline file @long', async ({
  app,
  page,
  context,
}, testInfo) => {
  const stops = [
    [{ puzzle: PUZZLES.small, step: 20, tab: 'tree', code: 'on' }, 'Undo the 3 in r1c3.'],
    [
      { problem: 'queens', size: 5, step: 33, tab: 'cost', stage: 'panel' },
      'A queen can’t go in r5c1.',
    ],
    [{ problem: 'permutations', all: 'on', step: 50, tab: 'stack' }, 'Solution 4.'],
  ];
  let marks = [];
  for (const [keys] of stops) {
    await show(app, Object.assign([...Object.entries(keys), ...marks], { step: keys.step }));
    await page.keyboard.press('m');
    await app.button('Add bookmark').click();
    await page.keyboard.press('Escape');
    await expect.poll(() => page.url().split('mark=').length).toBe(marks.length + 2);
    marks = [...new URLSearchParams(new URL(page.url()).hash)].filter(([key]) => key === 'mark');
  }
  await app.button('Share').click();
  const file = await save(app.button('Save the offline file'), testInfo);
  for (const address of [page.url(), pathToFileURL(file).href]) {
    const other = await context.newPage();
    await other.goto(address);
    for (const [{ tab, code }, sentence] of stops) {
      await landmarks(other).button('Next bookmark').press('Enter');
      await expect(landmarks(other).sentence).toContainText(sentence);
      await expect(other.locator(`#tab-${tab}`)).toHaveAttribute('aria-selected', 'true');
      await expect(other.locator('[data-solve]')).toHaveCount(code ? 1 : 0);
    }
  }
});

test('any of the solutions of twelve queens can be reached by its number @long', async ({
  app,
  page,
}) => {
  await page.goto(`${PAGE}#problem=queens&size=12&all=on&step=99999999`);
  await app.expectStep(18_095_283);
  await app.button('Go to').click();
  await page.getByLabel('Go to solution').fill('14201');
  await page.keyboard.press('Enter');
  await expect(app.alert).toContainText('the solutions are 1 to 14,200');
  await page.getByLabel('Go to solution').fill('7,000');
  await page.keyboard.press('Enter');
  const gallery = page.getByRole('region', { name: 'Solutions' });
  await expect(gallery).toContainText('7,000 solutions');
  await expect(gallery.locator('.current text')).toHaveText('7,000');

  // The keys are the page's again, and a reload can still turn to later solutions.
  await page.keyboard.press('ArrowRight');
  await app.expectStep(8_844_915);
  await expect(page).toHaveURL(/step=8844915/);
  await page.reload();
  await expect(gallery.locator('text').last()).toHaveText('7,000');
  await expect(page.getByText('of 18,095,283')).toBeVisible();
  await app.button('Later solutions').click();
  await expect(gallery.locator('text').first()).toHaveText('7,001');
});
