import { toLine } from '../../src/sudoku/board.ts';
import { EXAMPLES } from '../../src/sudoku/examples.ts';
import { generate } from '../../src/sudoku/generator.ts';
import { CLIPBOARD, dialogOf, drop, menuOf, paste, puzzleButton, show, SIX } from './classroom.ts';
import { expect, PAGE, PUZZLES, test } from './page.ts';

test.use(CLIPBOARD);
test.beforeEach(({ app }) => show(app, { step: 4 }));

const rowsOf = (line) => line.match(new RegExp(`.{${Math.sqrt(line.length)}}`, 'g'));
const BROKEN = rowsOf(PUZZLES.classic).with(3, '8...6...34').join('\n');
const textBox = (page) => page.getByRole('textbox', { name: 'Puzzle text' });
const utf16 = (text) => [...Buffer.from(`\ufeff${text}`, 'utf16le')];

async function expectPuzzle(app, line) {
  await expect.poll(app.line).toBe(line);
  await app.expectStep(0);
}

async function expectUnchanged(page, app) {
  await page.keyboard.press('Escape');
  await app.expectStep(4);
  expect(await app.line()).toBe(PUZZLES.classic);
}

test('a paste opens the puzzle at step 0, wherever the focus is', async ({ page, app }) => {
  const literal = `board = ${JSON.stringify(rowsOf(SIX).map((row) => [...row]))}`;
  for (const [target, text, line] of [
    [app.button('Play'), literal, SIX],
    [app.cell('r1c1'), `${PAGE}#puzzle=${PUZZLES.small}`, PUZZLES.small],
    [page.getByRole('slider', { name: 'Speed' }), rowsOf(SIX).join('\r\n'), SIX],
    [page.getByRole('combobox').first(), PUZZLES.clashing, PUZZLES.clashing],
  ]) {
    await target.focus();
    await paste(page, text);
    await expectPuzzle(app, line);
  }
});

test('a paste into a text box stays in it', async ({ page, app }) => {
  await app.teach('Bookmarks');
  await expect(page.getByLabel('Caption', { exact: true })).toBeFocused();
  await paste(page, SIX);
  await expect(page.getByLabel('Caption', { exact: true })).toHaveValue(SIX);
  await expectUnchanged(page, app);
});

test('a text or a file can be dropped anywhere, or chosen', async ({ page, app }) => {
  await drop(page.getByRole('banner'), SIX);
  await expectPuzzle(app, SIX);
  const sheet = rowsOf(PUZZLES.small).map((row) => [...row].join('\t').replaceAll('.', ''));
  await app.button('Share').click();
  await drop(dialogOf(page), { name: 'sheet.txt', content: utf16(sheet.join('\r\n')) });
  await expectPuzzle(app, PUZZLES.small);
  await expect(dialogOf(page)).toBeHidden();
  await expect(page.getByText('Drop to open')).toBeHidden();

  await puzzleButton(page).click();
  await app.button('Paste or open…').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    app.button('Choose a file…').click(),
  ]);
  await chooser.setFiles({ name: 'six.sdk', mimeType: 'text/plain', buffer: Buffer.from(SIX) });
  await expectPuzzle(app, SIX);
});

test('a refusal changes nothing, and keeps the text to correct', async ({ page, app }) => {
  await paste(page, BROKEN);
  await expect(app.alert).toContainText(/Row 4.* has 10 cells/);
  await expect(textBox(page)).toHaveValue(BROKEN);
  await expectUnchanged(page, app);

  await puzzleButton(page).click();
  await app.button('Paste or open…').click();
  await expect(textBox(page)).toHaveValue(BROKEN);
  await textBox(page).fill(BROKEN.replace('34', '.'));
  await app.button('Open this text').click();
  await expectPuzzle(app, PUZZLES.classic.replace('8...6...3', '8...6....'));
});

test('a refused file’s text is kept too, in any encoding', async ({ page, app }) => {
  await drop(app.grid, { name: 'export.txt', content: utf16(BROKEN) });
  await expect(app.alert).toContainText(/Row 4.* has 10 cells/);
  await expect(textBox(page)).toHaveValue(BROKEN);
});

test('a picture and an oversized file are refused by name @long', async ({ page, app }) => {
  const content = [...(await app.button('Play').screenshot())];
  await drop(app.grid, { name: 'board.png', type: 'image/png', content });
  await expect(app.alert).toContainText('picture');
  await expect(textBox(page)).toHaveValue('');
  await drop(textBox(page), { name: 'huge.csv', content: '.'.repeat(2 ** 16), times: 4097 });
  await expect(app.alert).toContainText('256 MB');
  await expectUnchanged(page, app);

  // As a spreadsheet copies its cells.
  await drop(app.grid, { name: 'cells.png', type: 'image/png', content }, SIX);
  await expectPuzzle(app, SIX);
});

test('a guess in reading gets a note, and so do files left unread', async ({ page, app }) => {
  const content = ['0123456789ABCDEF', ...Array(15).fill('.'.repeat(16))].join('\n');
  await paste(page, content);
  await expectPuzzle(app, 'G123456789ABCDEF'.padEnd(256, '.'));
  await expect(page.getByRole('note')).toContainText('G');
  await drop(app.grid, { name: 'a.txt', content }, { name: 'b.txt', content: SIX });
  await expect(app.alert).toContainText(/Only a.txt was read.*G/);
});

test('a collection lists its bad lines, and its titles stay text', async ({ page, app }) => {
  const { classic, unsolvable } = PUZZLES;
  const title = 'Week <b>one</b> <img>';
  const table = [
    'name,puzzle',
    `First,${classic}`,
    `Short,${classic.slice(1)}`,
    `${title},${unsolvable}`,
  ];
  await drop(app.grid, { name: 'class.csv', content: table.join('\n') });
  await expect(dialogOf(page)).toHaveAccessibleName('Choose one of 2 puzzles');
  await expect(app.alert).toContainText(/line 3.*80/i);
  await expect(app.button(`Puzzle 3. ${title}`)).toContainText(title);
  await app.button(`Puzzle 3. ${title}`).click();
  await expectPuzzle(app, unsolvable);
  await expect(puzzleButton(page)).toHaveText(title);
  await expect(page.locator('img')).toHaveCount(0);
});

test('the picker draws one page of a large collection @long', async ({ page, app }) => {
  const content = `${PUZZLES.classic}\n${PUZZLES.unsolvable}\n`;
  await drop(app.grid, { name: 'many.sdm', content, times: 5000 });
  await expect(dialogOf(page)).toHaveAccessibleName('Choose one of 10,000 puzzles', {
    timeout: 40_000,
  });
  await app.button('Next page').click();
  await expect(app.button('Puzzle 11')).toBeVisible();
  await expect(dialogOf(page).getByRole('listitem')).toHaveCount(10);
  await page.getByLabel('Find number').fill('10000');
  await app.button('Puzzle 10,000').click();
  await expectPuzzle(app, PUZZLES.unsolvable);

  await puzzleButton(page).click();
  await app.button('Your 10,000 puzzles…').click();
  await app.button('Puzzle 9,999').click();
  await expectPuzzle(app, PUZZLES.classic);
});

test('a dozen examples open, each with its lesson and credit @long', async ({ page, app }) => {
  expect(EXAMPLES.length).toBeGreaterThanOrEqual(12);
  for (const { name, lesson, credit = '', puzzle } of EXAMPLES) {
    await puzzleButton(page).click();
    const item = menuOf(page).getByRole('button', { name: lesson });
    await expect(item).toContainText(credit || name);
    await item.click();
    await expectPuzzle(app, toLine(puzzle));
    await expect(puzzleButton(page)).toHaveText(name);
  }
});

test('New puzzle follows its size, backtracking and seed', async ({ page, app }) => {
  await puzzleButton(page).click();
  await app.button('New puzzle…').click();
  await page.getByLabel('Seed').fill('-1');
  await expect(app.alert).toContainText('whole number');
  await expect(app.button('Use this puzzle')).toBeDisabled();
  await app.button('6×6').click();
  await app.button('Much').click();
  await page.getByLabel('Seed').fill('7');
  await app.button('Use this puzzle').click();
  await expectPuzzle(app, toLine(generate(6, 'much', 7)));
});

test('a refusal shows the place that it names, and never an earlier refusal’s text @long', async ({
  page,
  app,
}) => {
  const shown = () =>
    textBox(page).evaluate((box) => ({
      text: box.value.slice(box.selectionStart, box.selectionEnd),
      left: box.scrollLeft,
      top: box.scrollTop,
    }));
  await drop(app.grid, `${'# note\n'.repeat(60)}${BROKEN}\n${'# note\n'.repeat(60)}`);
  await expect.poll(shown).toMatchObject({ text: '8...6...34', left: 0 });
  expect((await shown()).top).toBeGreaterThan(500);

  await drop(textBox(page), { name: 'long.txt', content: `?${'.'.repeat(255)}` });
  await expect.poll(shown).toEqual({ text: '?', left: 0, top: 0 });

  await drop(textBox(page), { name: 'scan.pdf', content: '%PDF-1.7' });
  await expect(app.alert).toContainText('PDF');
  await expect(textBox(page)).toHaveValue('');
  await textBox(page).fill('my own typing');
  await drop(textBox(page), { name: 'scan.png', content: 'GIF89a' });
  await expect(app.alert).toContainText('picture');
  await expect(textBox(page)).toHaveValue('my own typing');
});
