import { fileURLToPath } from 'node:url';
import { toLine } from '../../src/sudoku/board.ts';
import { EXAMPLES } from '../../src/sudoku/examples.ts';
import { expect, PAGE } from './page.ts';

export const SIX = exampleLine('A 6×6');
export const SIXTEEN = exampleLine('A 16×16');
export const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

function exampleLine(name) {
  return toLine(EXAMPLES.find((example) => example.name === name).puzzle);
}

export const dialogOf = (page) => page.getByRole('dialog');
export const menuOf = (page) => page.locator(':popover-open');
export const puzzleButton = (page) => page.getByRole('button', { name: /^Puzzle: / });
export const keysOf = (address) => new URLSearchParams(new URL(address).hash.slice(1));
export const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Through the real clipboard, so it needs `CLIPBOARD`. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

/** Drops a text, or files. A file's `content` is a text or bytes, repeated so many `times`. */
export async function drop(target, ...items) {
  const dataTransfer = await target.evaluateHandle((_, items) => {
    const data = new DataTransfer();
    for (const item of items) {
      if (typeof item === 'string') data.setData('text/plain', item);
      else {
        const { name, type, content, times = 1 } = item;
        const part = new Blob([typeof content === 'string' ? content : new Uint8Array(content)]);
        data.items.add(new File(Array(times).fill(part), name, { type }));
      }
    }
    return data;
  }, items);
  await target.dispatchEvent('dragover', { dataTransfer });
  await target.dispatchEvent('drop', { dataTransfer });
}

/** Clicks a button that saves a file, and gives the file's path. */
export async function save(button, testInfo) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  const path = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Serves the page from a pretend site, perhaps with a security policy, and gives its address. */
export async function host(page, policy = '') {
  const headers = { 'content-type': 'text/html', 'content-security-policy': policy };
  await page.route(/^https:\/\/course\.test\//, (route) =>
    route.fulfill({ path: fileURLToPath(PAGE), headers }),
  );
  return 'https://course.test/';
}

/** Goes to a link in the open page, and waits for its step. */
export async function show(app, keys) {
  await app.open(keys);
  await app.expectStep(keys.step ?? 0);
}

const LESSON = { step: 28, mark: 'step:28;caption:The first refusal that matters' };
const END = Number.MAX_SAFE_INTEGER;

/** Every view and tab, as the keys of a link. `shows` is a text that comes last. */
export const VIEWS = {
  'the first visit': {},
  'a closed panel': { step: 28, tab: 'none' },
  'the code': { ...LESSON, language: 'java' },
  'the call stack': { step: 300, tab: 'stack' },
  'the search tree': { step: 300, tab: 'tree' },
  'the code with a whole tree': {
    puzzle: exampleLine('The undo matters'),
    step: 22,
    tab: 'tree',
    code: 'on',
  },
  'the cost': { step: 300, tab: 'cost', shows: 'This puzzle' },
  'the whole search': { step: 31_706, tab: 'whole' },
  'a panel on the main stage': { step: 300, tab: 'whole', stage: 'panel' },
  'the strategies': { step: 28, tab: 'strategies', algorithm: 'fewest-options' },
  'the tally': { step: 9, algorithm: 'three-pass' },
  'the set of keys': { step: 60, algorithm: 'seen-set' },
  'a valid board': { step: END, algorithm: 'seen-set', shows: 'The solution.' },
  'a broken solver': { step: 100, mistake: 'no-undo' },
  'a line of play': { step: 5, moves: 'r1c3.1' },
  'the comparison': { view: 'compare', cell: 'r1c3' },
  'a doomed comparison': { step: 28, view: 'compare', shows: 'already doomed' },
  'a question': { step: 1, predict: 'on' },
  presenting: { ...LESSON, layout: 'present', tab: 'code' },
  'the embedded layout': { step: 28, layout: 'embed', tab: 'none' },
  'a damaged link': { algorithm: 'none', shows: 'can’t be used' },
  'four queens': { problem: 'queens', size: 4, step: 59, tab: 'tree' },
  'all solutions of eight queens': { problem: 'queens', all: 'on', step: 10_163, tab: 'code' },
  'a queen’s comparison': { problem: 'queens', view: 'compare' },
  permutations: { problem: 'permutations', all: 'on', step: 27, tab: 'none' },
  'a 16×16': { puzzle: SIXTEEN, step: 300 },
  'a 16×16 tally': { puzzle: SIXTEEN, step: 9, algorithm: 'three-pass' },
  'a 16×16 set of keys': { puzzle: SIXTEEN, step: 400, algorithm: 'seen-set' },
  'a 16×16 comparison': { puzzle: SIXTEEN, view: 'compare' },
  'a 16×16 question': { puzzle: SIXTEEN, step: 8, predict: 'on' },
};

export async function showView(page, app, { shows, ...keys }) {
  await app.open(keys);
  if (keys.step !== END) await app.expectStep(keys.step ?? 0);
  if (shows) await expect(page.getByText(shows)).toBeVisible();
  if (keys.view)
    await expect(
      page.locator('[data-verdict=completes], [data-verdict=doomed]').first(),
    ).toBeVisible();
}

const byName = (name) => (page) => page.getByRole('button', { name }).first();

/** Every menu and dialog: the buttons that lead to it. */
export const POPUPS = {
  'the puzzle menu': [puzzleButton],
  'the jump menu': [byName('Step size and jumps')],
  'the teacher’s menu': [byName('Teach')],
  'the bookmarks': [byName('Teach'), byName('Bookmarks')],
  'go to step': [byName(/^Step \d/)],
  'the editor': [puzzleButton, byName('Edit puzzle')],
  'paste or open': [puzzleButton, byName('Paste or open')],
  'new puzzle': [puzzleButton, byName('New puzzle')],
  'the picker': [puzzleButton, byName(/Your \d+ puzzles/)],
  share: [byName('Share')],
  'a clip': [byName('Share'), byName('Save a clip')],
  help: [byName('Help')],
};

export const popupOf = (page) => page.locator('dialog[open], :popover-open:has(div)');

/** Adds a bookmark, and a collection with a bad line, so that every popup has all its parts. */
export async function furnish(page, app, puzzle) {
  await show(app, { ...LESSON, puzzle });
  await drop(app.grid, `${`${puzzle}\n`.repeat(12)}${puzzle.slice(1)}`);
  await expect(dialogOf(page).getByRole('alert')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(popupOf(page)).toHaveCount(0);
}
