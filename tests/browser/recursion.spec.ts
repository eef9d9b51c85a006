import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expectNoViolation } from './axe.ts';
import { puzzleButton, save } from './classroom.ts';
import { expect, test } from './page.ts';
import { withoutPython, yourCode } from './your-code.ts';

const SUBSETS = readFileSync('static/starters/subsets.js', 'utf8');
const callsOf = (page) => page.getByRole('tree', { name: 'Calls' }).getByRole('treeitem');

async function write(page, source) {
  await yourCode(page).editor.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

test.beforeEach(({ page }) => withoutPython(page));

test('an exercise is opened, judged, gone through, reloaded and handed in', async ({
  app,
  page,
}, testInfo) => {
  const code = yourCode(page);
  await app.open({ view: 'program', calls: 'subsets' });
  await app.button('Open the exercise').click();
  await expect(page.getByLabel('Call', { exact: true })).toHaveValue('subsets([1, 2, 3])');
  await write(page, SUBSETS.replace('[...path]', 'path'));
  await app.button('Run').click();
  await code.expectResult('wrong');
  await app.button('Go to the step').click();
  await expect(app.sentence).toContainText('An answer changed after it was stored.');

  await app.button('Watch my call').click();
  await expect(code.diagnosis).toContainText('after 8 calls');

  await write(page, `${SUBSETS}// mine`);
  await app.puzzles('Permutations LeetCode 46');
  await app.puzzles('Subsets LeetCode 78');
  await expect(code.editor).toContainText('// mine');
  await app.button('Run').click();
  await code.expectResult('right');
  await app.button('Go to the end').click();
  await expect(callsOf(page)).toHaveCount(8);
  await page.getByRole('button', { name: /^\[1,2\], found/ }).click();
  await expect(app.sentence).toContainText('Line 6 adds [1, 2] to found.');
  await expect(code.line).toContainText('found.push');
  await expectNoViolation(page, 'a tree of calls');

  await page.reload();
  await expect(callsOf(page)).toHaveCount(3);
  await app.button('Share').click();
  const path = await save(app.button('Save the offline file'), testInfo);
  await page.goto(pathToFileURL(path).href);
  await expect(callsOf(page).last()).toHaveAccessibleName('search(2), open');
  await expect(puzzleButton(page)).toHaveAccessibleName('Puzzle: Subsets');
});

test('any function is watched by its call, with keys for its tree', async ({ app, page }) => {
  await app.open({ view: 'program' });
  await write(page, 'function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}');
  await page.getByLabel('Call', { exact: true }).fill('fib(4)');
  await page.keyboard.press('Enter');
  await expect(yourCode(page).diagnosis).toContainText('It returned 3, after 9 calls.');
  await page.getByLabel('Mark the 4 repeated calls').check();
  await app.button('Step forward').click();
  await page.keyboard.press('o');
  await expect(app.sentence).toContainText('fib(3) returns 2.');
  await expect(callsOf(page).last()).toHaveAccessibleName('fib(1) → 1, ended, a repeat');
  await callsOf(page).nth(1).focus();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await app.expectStep(1);
});

test('the lesson’s recording shows its own code, and leaves the draft alone', async ({
  app,
  page,
}) => {
  await app.open({ view: 'program' });
  await write(page, '// my own work');
  await app.open({ view: 'program', calls: 'subsets', recording: 'example', step: 3 });
  await expect(yourCode(page).line).toContainText('path.append');
  await page.goBack();
  await expect(yourCode(page).editor).toHaveText('// my own work');
});

test('a Sudoku program that we cannot judge is offered its calls @long', async ({ app, page }) => {
  const source =
    'function countSudokus(n) {\n  return n && countSudokus(n - 1);\n}\ncountSudokus(2);';
  await app.open();
  await yourCode(page).run(source, 'not-run');
  await app.button('Show its calls').click();
  await expect(yourCode(page).diagnosis).toContainText('after 3 calls');
  await app.button('Go to the end').click();
  await expect(callsOf(page)).toHaveCount(3);
});
