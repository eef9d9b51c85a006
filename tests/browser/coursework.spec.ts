import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseReport } from '../../src/debugger/saved-report.ts';
import { expect, landmarks, PUZZLES, test } from './page.ts';
import { drop, withoutPython, writeRun, yourCode } from './your-code.ts';

/** The editor lies beside the file, and Python does not. */
function handIn(name, file) {
  writeRun(`programs/${name}`, file);
  copyFileSync('dist/editor.js', new URL('editor.js', pathToFileURL(file)));
  return pathToFileURL(file).href;
}

test('a data file that is dropped later is used as it is, and a file that is not read is not saved @long', async ({
  app,
  page,
}) => {
  const code = yourCode(page);
  const run = () => page.getByRole('dialog').getByRole('button', { name: 'Run' }).click();
  await app.open();
  await drop(page, {
    'lab.js': `${readFileSync('static/starters/solver.js', 'utf8').replace('solveSudoku', 'start')}
      const rows = require('fs').readFileSync('grids/' + 'easy' + '.txt', 'utf8').trim().split('\\n');
      start(rows.map((row) => row.match(/^[\\d.]{9}$/)[0].split('')));`,
    'marks.csv': 'secret',
  });
  await run();
  await expect(code.diagnosis).toContainText('We put the puzzle in grids/easy.txt');
  await drop(page, { 'easy.txt': PUZZLES.classic.match(/.{9}/g).join('\r\n') });
  await run();
  await code.expectResult('wrong');
  await expect(code.diagnosis).not.toContainText('has changed');
  const stored = await page.waitForFunction(() => sessionStorage['sudoku-rewind.report']);
  const { report } = await parseReport(await stored.jsonValue());
  expect(report.program.files[0].name).toBe('lab.js');
  expect(JSON.stringify(report)).not.toContain('secret');
});

test('a handed-in run plays the chosen puzzle, and offers the one that it failed @long', async ({
  app,
  page,
}, info) => {
  const file = info.outputPath('run.html');
  writeRun('verdicts/one-answer.py', file, '--puzzle', PUZZLES.classic);
  await page.goto(pathToFileURL(file).href);
  await yourCode(page).expectResult('wrong');
  expect(await app.line()).toBe(PUZZLES.classic);
  await app.button('Show that puzzle').click();
  await app.button('Go to the move').click();
  await expect(app.sentence).toContainText('Line 7 wrote 5 in r1c1');
});

test('two tabs keep one draft @long', async ({ app, page, context }) => {
  await withoutPython(page);
  const other = await context.newPage();
  await withoutPython(other);
  await app.open({ view: 'program' });
  await landmarks(other).open({ view: 'program' });
  await yourCode(other).editor.waitFor();
  await yourCode(page).editor.click();
  await page.keyboard.press('Control+a');
  await page.keyboard.type('mine = 1');
  await expect(yourCode(other).editor).toHaveText('mine = 1');
  await yourCode(other).editor.click();
  await other.keyboard.type(' # ours');
  await page.reload();
  await expect(yourCode(page).editor).toHaveText('mine = 1 # ours');
});

test('a draft that cannot be stored is said to be so', async ({ app, page }) => {
  await withoutPython(page);
  await app.open({ view: 'program' });
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await yourCode(page).editor.click();
  await page.keyboard.type('#');
  await expect(app.alert).toContainText('will not store your draft');
});

test('a handed-in Java run stays, and a handed-in log shows no code @long', async ({
  app,
  page,
}, info) => {
  const code = yourCode(page);
  await page.goto(handIn('no-undo.java', info.outputPath('java.html')));
  await app.button('Edit').click();
  await code.editor.press('Control+Enter');
  await expect(app.button('Run')).toHaveCount(0);
  await expect(app.sentence).toContainText('Line 18 wrote 9 in r1c8');
  await code.expectResult('wrong');

  await page.goto(handIn('stale-set.log', info.outputPath('log.html')));
  await code.expectResult('wrong');
  await expect(page.getByRole('tabpanel')).toContainText('A log has only boards');
  await expect(page.getByRole('main')).not.toContainText('solveSudoku');
});

test('a saved file or python.js that is cut short says so @long', async ({ app, page }, info) => {
  const file = info.outputPath('run.html');
  await page.goto(handIn('no-undo.py', file));
  writeFileSync(info.outputPath('python.js'), readFileSync('dist/python.js').subarray(0, 1e6));
  page.removeAllListeners('pageerror');
  await app.button('Run').click();
  await expect(app.alert).toContainText(/python\.js .*cut short/);

  const whole = readFileSync(file, 'utf8');
  async function cutAt(length) {
    writeFileSync(file, whole.slice(0, length));
    await page.reload();
  }
  await cutAt(whole.lastIndexOf('</head>') - 200);
  await expect(app.alert).toContainText('recording can’t be read: it is cut short');
  await cutAt(100_000);
  const shown = await page.evaluate(() => getComputedStyle(document.body, '::before').content);
  expect(shown).toContain('This file is cut short');
});
