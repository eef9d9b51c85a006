import { CLIPBOARD, copied, dialogOf, paste, PHONE, show, SIX } from './classroom.ts';
import { expect, longUnless, PUZZLES, test } from './page.ts';

const SYMBOLS = '123456789ABCDEFG';

async function edit(page, app, puzzle) {
  await show(app, { puzzle });
  await app.puzzles('Edit puzzle');
  const cells = page.getByRole('grid', { name: 'Puzzle being edited' }).getByRole('gridcell');
  await expect(cells.first()).toBeFocused();
  const line = () =>
    cells.evaluateAll((all) => all.map((cell) => cell.dataset.digit || '.').join(''));
  return { cells, expectLine: (expected) => expect.poll(line).toBe(expected) };
}

for (const size of [4, 6, 9, 16]) {
  const last = SYMBOLS[size - 1];
  const empty = '.'.repeat(size * size);

  async function editEmpty(page, app) {
    const editor = await edit(page, app, size === 4 ? SIX : PUZZLES.small);
    await app.button(`${size}×${size}`).click();
    await editor.expectLine(empty);
    return editor;
  }

  async function point(page, app, how) {
    const { cells, expectLine } = await editEmpty(page, app);
    await cells.last()[how]();
    await app.button(last)[how]();
    await cells.first()[how]();
    await app.button('1')[how]();
    await expectLine(`1${empty.slice(2)}${last}`);
    await app.button('Erase')[how]();
    await app.button('Use this puzzle')[how]();
    await expect.poll(app.line).toBe(empty.slice(1) + last);
  }

  test(`a ${size}×${size} is edited by keyboard, and by mouse${longUnless(size === 9)}`, async ({
    page,
    app,
  }) => {
    const { cells, expectLine } = await editEmpty(page, app);
    await cells.first().focus();
    // The symbol after the last is not a digit of this board.
    await page.keyboard.type(`1 ${SYMBOLS[size] ?? 'h'}${last.toLowerCase()}`);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.type('2');
    await expectLine(`${`1.${last}`.padEnd(size + 3, '.')}2`.padEnd(size * size, '.'));
    await page.keyboard.press('Backspace');
    await app.button('Use this puzzle').press('Enter');
    await expect.poll(app.line).toBe(`1.${last}`.padEnd(size * size, '.'));
    await point(page, app, 'click');
  });

  // The cells of the smaller boards are easier to touch.
  if (size < 9) continue;
  test.describe(() => {
    test.use(PHONE);
    test(`a ${size}×${size} is edited by touch${longUnless(size === 9)}`, ({ page, app }) =>
      point(page, app, 'tap'));
  });
}

test('clashes and the number of solutions follow each key', async ({ page, app }) => {
  const { cells } = await edit(page, app, PUZZLES.classic);
  const dialog = dialogOf(page);
  await expect(dialog).toContainText('One solution');
  await cells.nth(2).click();
  await page.keyboard.type('7');
  await expect(dialog).toContainText('2 cells clash');
  await expect(cells.nth(4)).toHaveAccessibleName('r1c5, given 7, clashes');
  await expect(dialog.locator('[data-clash]')).toHaveCount(2);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('1');
  await expect(dialog).toContainText('No solution');
  await expect(dialog.locator('[data-clash]')).toHaveCount(0);
  await app.button('Clear').click();
  await expect(dialog).toContainText('More than one solution');
});

test('undo and redo work by button and by key, and outlive the dialog', async ({ page, app }) => {
  const { small } = PUZZLES;
  const { expectLine } = await edit(page, app, small);
  await expect(app.button('Undo')).toBeDisabled();
  await page.keyboard.type('34');
  await app.button('6×6').click();
  await page.keyboard.press('ControlOrMeta+z');
  await expectLine(`34${small.slice(2)}`);
  await app.button('Undo').click();
  await expectLine(`3${small.slice(1)}`);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expectLine(`34${small.slice(2)}`);
  await app.button('Redo').click();
  await expectLine('.'.repeat(36));

  await page.keyboard.press('Escape');
  expect(await app.line()).toBe(small);
  await app.puzzles('Edit puzzle');
  await app.button('Undo').click();
  await app.button('Clear').click();
  await expect(app.button('Redo')).toBeDisabled();
});

test('the keys stay on the board when undo shrinks it', async ({ page, app }) => {
  const { cells } = await edit(page, app, PUZZLES.small);
  await app.button('9×9').click();
  await cells.last().click();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(cells).toHaveCount(16);
  await expect(cells.last()).toBeFocused();
});

test.describe(() => {
  test.use(CLIPBOARD);

  test('a paste goes into the editor, and can be undone', async ({ page, app }) => {
    const { expectLine } = await edit(page, app, PUZZLES.small);
    await page.keyboard.type('3');
    await paste(page, SIX);
    await expectLine(SIX);
    await app.button('Undo').click();
    await expectLine(`3${PUZZLES.small.slice(1)}`);
  });

  test('each copied form pastes back as the same puzzle @long', async ({ page, app }) => {
    const starts = {
      line: SIX,
      grid: '+--',
      python: 'board = [',
      java: 'char[][]',
      javascript: 'const',
    };
    await edit(page, app, SIX);
    const texts = [];
    for (const [form, start] of Object.entries(starts)) {
      await page.getByLabel('Form to copy').selectOption(form);
      await dialogOf(page).getByRole('button', { name: 'Copy' }).click();
      await expect.poll(async () => (await copied(page)).slice(0, start.length)).toBe(start);
      texts.push(await copied(page));
    }
    await page.keyboard.press('Escape');
    for (const text of texts) {
      await app.open({ puzzle: PUZZLES.small });
      await expect.poll(app.line).toBe(PUZZLES.small);
      await paste(page, text);
      await expect.poll(app.line).toBe(SIX);
    }
  });
});
