import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, PUZZLES, test } from './page.ts';
import { paste, writeRun, yourCode } from './your-code.ts';

const sample = (name) => readFileSync(`tests/fixtures/programs/${name}`, 'utf8');

test('the working Python solver runs from a disk, and plays like any run', async ({
  app,
  page,
}) => {
  const code = yourCode(page);
  await app.open();
  await expect(page.locator('iframe')).toHaveCount(0);
  await app.button('Your code').click();
  // Python starts at once, but runs nothing.
  await expect(page.locator('iframe')).toHaveCount(1, { timeout: 30_000 });
  await expect(code.diagnosis).not.toHaveAttribute('data-result');
  await page.getByLabel('Start from').selectOption('A working solver');
  await app.button('Run').click();
  await code.expectResult('right');
  await expect(code.diagnosis).toContainText(/8,365 moves.*fewest-options\s*51/s);

  await page.keyboard.press('ArrowRight');
  await expect(app.sentence).toContainText(
    "wrote 1 in r1c3. Its variables: at = 2, r = 0, c = 2, digit = '1'",
  );
  await expect(code.line).toHaveText(/board\[r\]\[c\] = digit/);
  await app.button('Go to the end').click();
  await expect.poll(app.line).not.toContain('.');
  await app.button('Step back').click();
  await page.getByRole('tab', { name: 'Call stack' }).click();
  await expect(page.getByRole('list', { name: 'Open calls' }).getByRole('listitem')).toHaveCount(
    80,
  );
  await page.getByRole('tab', { name: 'Whole search' }).click();
  await expect(page.getByRole('list', { name: 'cost most' })).toContainText(
    /^\s*2 in r1c3 given up/,
  );
  await page.getByRole('tab', { name: 'Search tree' }).click();
  await expect(page.locator('[data-state=failed]').first()).toBeAttached();
});

test('a program whose board is broken offers it all the same, and the refusal names the row', async ({
  app,
  page,
}) => {
  const rows = PUZZLES.classic.match(/.{9}/g).map((row) => `[${[...row.replaceAll('.', '0')]}]`);
  await app.open();
  await paste(page, `def solve(b):\n  pass\nb = [\n${rows.with(5, '[7,0,0,0,2]').join(',\n')}]`);
  await app.button('Take its board').click();
  await expect(page.getByRole('dialog')).toContainText('Row 6 (line 9) has 5 cells');
});

test('a program is run over any problem, and a move may clash in two units @long', async ({
  app,
  page,
}) => {
  const skeleton = readFileSync('static/starters/skeleton.js', 'utf8');
  const filledIn = skeleton
    .replace(/\/\/ To do: choose.*/, "board[r][c] = String(digit === '1' ? 3 : digit);")
    .replace(/\/\/ To do: explore.*/, 'if (solve(board, at + 1)) return true;');
  for (const problem of ['queens', 'permutations']) {
    await app.open({ problem, all: 'on', step: 9 });
    await yourCode(page).run(filledIn, 'wrong');
    await app.button('Go to the move').click();
    await expect(app.sentence).toContainText('wrote 3 in r1c3');
    await expect(page).toHaveURL(/puzzle=53\.\.7.*view=program/);
    await expect(app.alert).toHaveCount(0);
  }
});

test('one click goes to the move, and Back and a reload keep it and the draft @long', async ({
  app,
  page,
}) => {
  const code = yourCode(page);
  await app.open({ step: 28 });
  await code.run(sample('no-undo.js'), 'wrong');
  await expect(code.diagnosis).toContainText(/a failed guess is not undone.*Show why/s);
  await app.button('Go to the move').click();
  const expectFault = async () => {
    await expect(app.sentence).toContainText(
      'Line 16 wrote 9 in r1c8. That call returned false and left it there.',
    );
    await expect(page.locator('[data-left-behind="7"]')).toBeVisible();
    await expect(code.line).toHaveText(/board\[r\]\[c\] = d/);
  };
  await expectFault();
  await page.reload();
  await expectFault();
  await app.button('Solve').click();
  await app.expectStep(28);
  await page.goBack();
  await expectFault();

  // Its keys are text here, and a changed program no longer has the recording's lines.
  await code.editor.click();
  await page.keyboard.type(' // press w');
  await expect(code.line).toHaveCount(0);
  await app.expectStep(6);
  await page.reload();
  await expect(code.editor).toContainText('// press w');
  await app.button('Bring back its code').click();
  await expectFault();
});

test('the editor can be emptied while a line is marked, and Run takes what it then holds @long', async ({
  app,
  page,
}) => {
  const code = yourCode(page);
  await app.open();
  await code.run(sample('no-undo.js'), 'wrong');
  await app.button('Go to the move').click();
  await code.editor.click();
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Delete');
  await paste(page, sample('right-leetcode.js'), code.editor.locator('.cm-line'));
  await page.keyboard.press('Control+Enter');
  await code.expectResult('right');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a pasted program is only offered, and a link runs nothing', async ({ app, page }) => {
  const code = yourCode(page);
  await app.open();
  await paste(page, sample('right-global-prints.py'));
  await app.button('Take its board').click();
  await expect.poll(app.line).toMatch(/^\.\.3\.2\.6/);
  await paste(page, sample('right-leetcode.ts'));
  await expect(app.button('Take its board')).toHaveCount(0);
  await app.button('Open in Your code').click();
  await expect(page.getByLabel('Language')).toHaveValue('typescript');
  await app.open({ view: 'program', recording: 'abc', step: 5 });
  await expect(app.sentence).toContainText('That recording is not here');
  await expect(code.diagnosis).not.toHaveAttribute('data-result');
  await expect(page.locator('iframe')).toHaveCount(0);
  await app.button('Run').click();
  await code.expectResult('right');
});

test('where the usual ways fail, the page asks for the call, and keeps it @long', async ({
  app,
  page,
}) => {
  const code = yourCode(page);
  const call = page.getByRole('textbox', { name: 'Call' });
  await app.open();
  await code.run('function a(g) { g[0][2] = 1; }\nfunction b(g) { g[0][2] = 5; }', 'not-run');
  await expect(call).toHaveValue('a(board)');
  await call.fill('b(board');
  await call.press('Enter');
  await expect(code.diagnosis).toContainText('The call does not parse. SyntaxError');
  await call.fill('b(board)');
  await call.press('Enter');
  await code.expectResult('wrong');
  await expect(code.diagnosis).toContainText(/breaks a rule.*We ran “b\(board\)”/);
  await page.reload();
  await expect(call).toHaveValue('b(board)');
  await page.getByLabel('Start from').selectOption('A working solver');
  await expect(call).toHaveCount(0);
});

test('a log is played and judged, and C++ is told how to print one', async ({ app, page }) => {
  const code = yourCode(page);
  await app.open();
  await paste(page, '#include <vector>\nbool solve(vector<vector<char>>& board) {}');
  await app.button('Open in Your code').click();
  await expect(code.diagnosis).toContainText('void show(vector<vector<char>>& board)');
  await paste(page, sample('stale-set.log').slice(0, -30), code.editor);
  await code.expectResult('wrong');
  await expect(code.editor).toContainText('#include');
  await app.button('Go to the move').click();
  await expect(app.sentence).toContainText('The program took back the 1 in r1c8');
});

test('a saved run opens alone, as text, and leaves the reader’s draft alone @long', async ({
  app,
  page,
}, info) => {
  const code = yourCode(page);
  const shared = info.outputPath('shared.html');
  const written = info.outputPath('written.html');
  await app.open();
  await code.run(`${sample('no-undo.js')}// </script><img src=x onerror="throw 1">`, 'wrong');
  await app.button('Go to the move').click();
  await app.button('Share').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Save the offline file').click(),
  ]);
  await download.saveAs(shared);
  expect(writeRun('programs/no-undo.js', written)).toBe(1);
  await page.evaluate(() => sessionStorage.clear());

  const requests = [];
  page.on('request', (request) => request.url().endsWith('.js') && requests.push(request.url()));
  for (const file of [shared, written]) {
    await page.goto(pathToFileURL(file).href);
    await code.expectResult('wrong');
    await expect(app.sentence).toContainText('Line 16 wrote 9 in r1c8');
    await expect(code.line).toHaveText(/board\[r\]\[c\] = d/);
  }
  expect(requests).toEqual([]);
  expect(await page.evaluate(() => localStorage['sudoku-rewind.program'])).toContain('onerror');
});

test('without its scripts the page says how to get them, and still judges a log @long', async ({
  app,
  page,
}, info) => {
  copyFileSync('dist/index.html', info.outputPath('index.html'));
  await page.goto(
    `${pathToFileURL(info.outputPath('index.html'))}#view=program&puzzle=${PUZZLES.small}`,
  );
  await expect(app.alert).toContainText(/editor\.js was not found.*sudoku-rewind serve/);
  await expect(app.button('Run')).toBeDisabled();
  await paste(page, sample('stale-set.log'));
  await yourCode(page).expectResult('wrong');

  copyFileSync('dist/editor.js', info.outputPath('editor.js'));
  await page.waitForFunction(() => sessionStorage['sudoku-rewind.report']);
  await page.reload();
  await app.button('Write a program').click();
  await app.button('Run').click();
  await expect(app.alert).toContainText('python.js was not found');
});
