// What is offered works, and the user's place and keys stay theirs.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { CLIPBOARD, keysOf, menuOf, save, show } from './classroom.ts';
import { expect, PUZZLES, spendAllowance, test } from './page.ts';
import { yourCode } from './your-code.ts';

const SOLVER = readFileSync('static/starters/solver.js', 'utf8');

test('what cannot be done is not offered, and says what it needs', async ({ app, page }) => {
  await show(app, { puzzle: PUZZLES.clashing });
  await app.button('Teach').click();
  await expect(app.button('Be the solver')).toBeDisabled();
  await expect(menuOf(page)).toContainText('givens do not clash');
  await page.keyboard.press('Escape');

  await show(app, { moves: 'none' });
  await app.button('Share').click();
  await expect(app.button('Save a clip')).toBeDisabled();
  await expect(page.getByRole('dialog')).toContainText('no steps yet');
  await page.keyboard.press('Escape');

  const tried = { moves: 'r1c3.1,undo', step: 6, view: 'compare', cell: 'r1c3', digits: '1,2' };
  await show(app, tried);
  await expect(page.getByText('1 has been tried in r1c3 already')).toBeVisible();
  await expect(app.button('Watch it fail')).toHaveCount(1);
});

test('a file that is saved with Your code runs Python on its own @long', async ({
  app,
  page,
}, info) => {
  await app.open();
  await app.button('Share').click();
  await page.getByLabel('With Your code').check();
  await page.goto(pathToFileURL(await save(app.button('Save the offline file'), info)).href);
  await app.button('Your code').click();
  await page.getByLabel('Start from').selectOption('A working solver');
  await app.button('Run').click();
  await yourCode(page).expectResult('right');
});

test('a program’s tree steps on through an erase, and its colours can be saved @long', async ({
  app,
  page,
}, info) => {
  await app.open();
  await yourCode(page).run(
    SOLVER.replace('solve(board, 0);', "console.log('\\x1b[31mred\\x1b[0m\\x07'); $&"),
    'right',
  );
  await page.getByRole('tab', { name: 'Search tree' }).click();
  for (let step = 0; step < 8; step++) await app.button('Step forward').click();
  await expect(page.getByText('Step 8', { exact: true })).toBeVisible();
  await expect(page.locator('[data-state=failed]').first()).toBeVisible();

  await page.getByRole('tab', { name: 'Output' }).click();
  await expect(page.getByRole('group', { name: 'Output' })).toHaveText(/^red/);
  await app.button('Share').click();
  await page.getByLabel('With the panel').check();
  expect(readFileSync(await save(app.button('Save PNG'), info), 'latin1')).toMatch(/^\x89PNG/);
});

test('a bookmark keeps its new name and the focus, and a lesson is shared from its start @long', async ({
  app,
  page,
}) => {
  await app.open(
    new URLSearchParams('step=9&mark=step:5;caption:A&mark=step:7;caption:B&mark=step:9;caption:C'),
  );
  await app.teach('Bookmarks');
  await app.button('Move down: A').press('Enter');
  await expect(app.button('Move down: A')).toBeFocused();
  await app.button('Caption and note: B').click();
  await page.keyboard.type('First');
  await page.getByRole('heading', { level: 1 }).click();
  await expect(page).toHaveURL(/step:7;caption:First/);

  await app.button('Share').click();
  await page.getByLabel('first bookmark').check();
  expect(keysOf(await page.getByLabel('Link to this step').inputValue()).get('step')).toBe('7');
});

test('a worksheet’s heading does not give its first answer', async ({ app, page }) => {
  await show(app, { puzzle: PUZZLES.small, step: 19, predict: 'on' });
  await app.button('Share').click();
  const heading = page.locator('.worksheet .top').first().locator('.stack');
  await expect(heading).toContainText('Dead end at r1c4.');
  await expect(heading).not.toContainText('r1c3');
});

test('the arrows go through a lesson after the board has had the focus @long', async ({
  app,
  page,
}) => {
  await app.open({
    puzzle: PUZZLES.small,
    step: 22,
    lesson: 'guide',
    stop: 6,
    layout: 'present',
    clicker: 'mark',
  });
  await app.cell('r1c1').focus();
  for (const stop of [7, 8, 9]) {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('navigation', { name: 'Lesson' })).toContainText(`${stop} of `);
  }
});

test('a zoomed chart follows the step, and leads from a guess to its undo @long', async ({
  app,
  page,
}) => {
  await show(app, { step: 71_519, tab: 'whole' });
  const chart = page.getByRole('application');
  await expect(chart).toHaveAttribute('data-bars', /\d/);
  await chart.focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await app.button('Go to its undo').click();
  await app.expectStep(37_673);
  await app.button('Zoom in').click({ clickCount: 2 });
  await page.keyboard.press('Home');
  await expect(chart).toHaveAccessibleName(/from step 0 to/);
});

test('the notice at the last step counted can be closed', async ({ app, page }) => {
  await show(app, { puzzle: PUZZLES.endless });
  await spendAllowance(page);
  await page.keyboard.press('End');
  await expect(page.getByRole('note')).toContainText('last step counted');
  await app.button('Dismiss').click();
  await expect(page.getByRole('note')).toHaveCount(0);
});

test.describe(() => {
  test.use(CLIPBOARD);

  test('cells that are copied from a spreadsheet, as HTML and as text, open', async ({
    app,
    page,
  }) => {
    await app.open();
    await page.evaluate((line) => {
      const rows = line.match(/.{4}/g).map((row) => [...row].map((cell) => cell.replace('.', '')));
      const html = `<table>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;
      const text = `${rows.map((row) => row.join('\t')).join('\r\n')}\r\n`;
      return navigator.clipboard.write([
        new ClipboardItem({ 'text/html': html, 'text/plain': text }),
      ]);
    }, PUZZLES.small);
    await page.keyboard.press('ControlOrMeta+v');
    await expect.poll(app.line).toBe(PUZZLES.small);
  });
});
