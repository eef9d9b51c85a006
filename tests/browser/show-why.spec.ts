import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expectNoViolation } from './axe.ts';
import { save } from './classroom.ts';
import { expect, test } from './page.ts';
import { paste, withoutPython, yourCode } from './your-code.ts';

const MANY_BUGS = readFileSync('static/starters/solver.js', 'utf8')
  .replace("      board[r][c] = '.';\n", '')
  .replace('123456789', '12345678')
  .replace('c - (c % 3)', 'c % 3')
  .replace('k < 9', 'k < 8');

async function runStarter(app, page, name, verdict) {
  await withoutPython(page);
  await app.open({ view: 'program' });
  await page.getByLabel('Start from').waitFor();
  await page.getByLabel('Language').selectOption('javascript');
  await page.getByLabel('Start from').selectOption(name);
  await app.button('Run').click();
  await yourCode(page).expectResult(verdict);
}

test('Show why draws what the check read, and a reload and a saved file keep it @long', async ({
  app,
  page,
}, info) => {
  const code = yourCode(page);
  // High enough for the calls to have room under the code.
  await page.setViewportSize({ width: 1280, height: 900 });
  await runStarter(app, page, 'Find the bug: 3', 'wrong');
  await app.button('Show why').click();
  async function expectCause() {
    await expect(app.sentence).toContainText('Your function fits refused 1 in r1c3');
    await expect(app.grid.locator('[role=gridcell][data-read]')).not.toHaveCount(0);
    await expect(app.cell('r2c4')).toHaveAttribute('data-read');
    await expect(page.locator('[data-to-change]')).toContainText('const [top, left]');
    await expect(code.line).toContainText('return false');
    await expect(page.locator('[data-note*="inBox = "]')).toHaveAttribute(
      'data-note',
      'inBox = "1"',
    );
    await expect(page.getByRole('list', { name: 'Open calls' })).toContainText('fits');
  }
  await expectCause();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expectCause();
  await app.button('Step out').click();
  await expect(app.sentence).toContainText('Line 10 goes on, now that fits returned false.');
  await app.button('Show why').click();
  await expect(page).toHaveURL(/line=\d+/);
  await expectCause();
  await page.reload();
  await expectCause();

  await app.button('Share').click();
  await page.goto(
    pathToFileURL(await save(page.getByRole('button', { name: /^Save (the|this)/ }), info)).href,
  );
  await expectCause();
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('the hints come one at a time, and only the last changes the code', async ({ app, page }) => {
  const code = yourCode(page);
  await runStarter(app, page, 'Find the bug: 2', 'wrong');
  await app.button('Show why').waitFor();
  await expect(page.locator('[data-to-change]')).toHaveCount(0);
  await expect(app.button('Show the value')).toHaveCount(0);
  await app.button('Show why').click();
  await expect(page.locator('[data-to-change]')).toContainText("'12345678'");
  await expect(app.button('Show the change')).toHaveCount(0);
  await app.button('Show the value').click();
  await expect(app.sentence).toContainText('It needed another, with digit = "9".');

  await app.button('Show the change').click();
  await page.reload();
  await expect(page.getByRole('list', { name: 'The change' })).toContainText("'123456789'");
  await expect(page.getByRole('img', { name: /Your run|With the change/ })).toHaveCount(2);
  await expectNoViolation(page, 'The change');
  await expect(code.editor).not.toContainText("'123456789'");
  await app.button('Make this change').click();
  await code.expectResult('right');
});

test('the verdict does not wait for the search, which can be stopped', async ({ app, page }) => {
  await app.open();
  await yourCode(page).run(MANY_BUGS, 'wrong');
  // The lines of the last move are asked for while the search has the sandbox.
  await app.button('Go to the end').first().click();
  await app.stepBy('By line');
  await app.button('Step back').click();
  await expect(page.getByText('This line comes when the search')).toBeVisible();
  await app.button('Stop looking').click();
  await expect(yourCode(page).diagnosis).toContainText('You stopped the search for a cure');
  await app.button('Show why').click();
  await expect(app.sentence).toContainText('solve returned false on line 15');
  await expect(page.locator('[data-to-change]')).toHaveCount(0);
});

test('on a phone, the marked line is in the editor when the page is scrolled to it @long', async ({
  app,
  page,
}) => {
  await runStarter(app, page, 'Find the bug: 3', 'wrong');
  await app.button('Show why').click();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.locator('.cm-scroller').evaluate((editor) => editor.scrollTo(0, editor.scrollHeight));
  await page.getByLabel('Start from').selectOption('Find the bug: 1');
  await app.button('Run').click();
  await expect(yourCode(page).diagnosis).toContainText('is not undone');
  await app.button('Show why').click();
  await expect(app.sentence).toContainText('it was not erased');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(yourCode(page).line).toBeInViewport({ ratio: 0.9 });
});

test('on a small laptop, Show why leaves the code fifteen lines @long', async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await app.open();
  await yourCode(page).run(readFileSync('tests/fixtures/programs/wrong-row.js', 'utf8'), 'wrong');
  await app.button('Show why').click();
  await expect(app.button('Step over')).toBeVisible();
  const [room, line] = await Promise.all(
    ['.cm-scroller', '.cm-line'].map((part) => page.locator(part).first().boundingBox()),
  );
  expect(room.height / line.height).toBeGreaterThan(15);
});

test('any move has its lines, but after a reload only the first and the bookmarked do @long', async ({
  app,
  page,
}, info) => {
  await runStarter(app, page, 'A working solver', 'right');
  await app.button('Go to the end').click();
  await app.button('Step size and jumps').click();
  await page.getByLabel('Size of a step').selectOption('By line');
  await page.keyboard.press('Escape');
  await app.button('Step back').click();
  await expect(app.sentence).toContainText('This is in solveSudoku, after move 8,365.');

  await page.keyboard.press('m');
  await page.getByLabel('Caption', { exact: true }).fill('The end');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await app.button('Go to the start').click();
  await page.keyboard.press('[');
  await expect(app.sentence).toContainText('after move 8,365.');

  await app.button('Share').click();
  await app.button('Save a clip').click();
  await page.getByLabel('From step').fill('1');
  await page.getByLabel('to step').fill('3');
  const gif = readFileSync(await save(app.button('Save the GIF'), info), 'latin1');
  expect(gif.split('!\xf9\x04').length - 1).toBe(3);

  await page.reload();
  await expect(app.sentence).toContainText('after move 8,365.');
  await page.goto(page.url().replace('step=8365', 'step=4000'));
  await expect(page.getByRole('note')).toContainText('Only the moves were kept here.');
});

test('a starter never loses the draft, and Java is given its one command @long', async ({
  app,
  page,
}) => {
  await withoutPython(page);
  const { editor, diagnosis } = yourCode(page);
  await app.open({ view: 'program' });
  await expect(editor).toContainText('To do: choose');
  await editor.click();
  await page.keyboard.type('# mine');
  for (const name of ['A working solver', 'A working validator'])
    await page.getByLabel('Start from').selectOption(name);
  await expect(editor).toContainText('isValidSudoku');
  await page.reload();
  await app.button('Earlier drafts').click();
  await page
    .locator(':popover-open')
    .getByRole('button', { name: /# mine/ })
    .click();
  await expect(editor).toContainText('# mine');

  await paste(
    page,
    'public class Sudoku {\n  public static boolean solve(int[][] grid) { return true; }\n}',
  );
  await app.button('Open in Your code').click();
  await expect(diagnosis).toContainText('sudoku-rewind debug Sudoku.java --watch');
});
