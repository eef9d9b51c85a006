import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, test } from './page.ts';
import { paste, withoutPython, yourCode } from './your-code.ts';

const MINE = '# my own work\nrows = [set() for _ in range(9)]\ncolumns = [set() for _ in range(9)]';

async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return download;
}

test('a draft outlasts editing one sample and choosing another @long', async ({ app, page }) => {
  await withoutPython(page);
  const { editor } = yourCode(page);
  await app.open({ view: 'program' });
  await editor.fill(MINE);
  await page.getByLabel('Start from').selectOption('A working solver');
  await editor.press('ControlOrMeta+End');
  await page.keyboard.type('# a note');
  await page.getByLabel('Start from').selectOption('A working validator');
  await page.reload();
  await editor.press('ControlOrMeta+End');
  await page.keyboard.type('# the latest');

  const menu = page.locator(':popover-open');
  await app.button('Earlier drafts').click();
  await expect(menu).toContainText('the last 10');
  await expect(menu.getByRole('button')).toHaveText([/# a note/, /# my own work.*Python, 3 lines/]);
  await app.button('# my own work').click();
  await expect(editor).toHaveText(MINE.replaceAll('\n', ''));
  await app.button('Earlier drafts').click();
  await expect(menu.getByRole('button')).toHaveText([/# the latest/, /# a note/]);
});

test('a draft that is pasted over can be brought back after a reload @long', async ({
  app,
  page,
}) => {
  await withoutPython(page);
  const { editor } = yourCode(page);
  await app.open({ view: 'program' });
  await editor.fill(MINE);
  await editor.press('ControlOrMeta+a');
  await paste(page, 'other = 1', editor);
  await expect(editor).toHaveText('other = 1');
  await page.reload();
  await app.button('Earlier drafts').click();
  await app.button('# my own work').click();

  const download = await save(page, app.button('Download the draft'));
  expect(download.suggestedFilename()).toBe('program.py');
  expect(readFileSync(await download.path(), 'utf8')).toBe(MINE);
  await expect(page.getByText('may not keep')).toHaveCount(0);
});

test('several files come as one zip, with their paths and their bytes', async ({ app, page }) => {
  await withoutPython(page);
  const files = [
    { name: 'löser.py', text: '# é\r\n' },
    { name: 'data/board.bin', text: '\xff\0\x80', isBytes: true },
  ];
  const draft = JSON.stringify({
    version: 3,
    program: { language: 'python', files },
    call: '',
    earlier: [],
  });
  await page.addInitScript((draft) => (localStorage['sudoku-rewind.program'] = draft), draft);
  await app.open({ view: 'program' });

  const download = await save(page, app.button('Download the draft'));
  expect(download.suggestedFilename()).toMatch(/\.zip$/);
  expect(unzipSync(new Uint8Array(readFileSync(await download.path())))).toEqual({
    'löser.py': new TextEncoder().encode('# é\r\n'),
    'data/board.bin': new Uint8Array([0xff, 0, 0x80]),
  });
});

test('a saved run says that an edit to it may not be kept @long', async ({ app, page }, info) => {
  const code = yourCode(page);
  await app.open();
  await code.run(readFileSync('tests/fixtures/programs/no-undo.js', 'utf8'), 'wrong');
  await app.button('Share').click();
  const download = await save(page, app.button('Save the offline file'));
  await download.saveAs(info.outputPath('run.html'));
  copyFileSync('dist/editor.js', info.outputPath('editor.js'));

  await page.goto(pathToFileURL(info.outputPath('run.html')).href);
  await app.button('Edit').click();
  await expect(page.getByText('The browser may not keep this draft')).toBeVisible();
});
