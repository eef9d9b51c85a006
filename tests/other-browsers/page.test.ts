import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { openServer } from '../open-server.ts';
import type { Driver } from './driver.ts';
import { startFirefox } from './firefox.ts';
import { pageIn } from './page.ts';
import { startWebKit } from './webkit.ts';

const DISK = pathToFileURL('dist/index.html').href;
const SMALL = '.2..4..2.3.4..13';
const ANTI_BRUTE_FORCE =
  '..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9';
const BILLIONTH_BOARD =
  '85796431242617398593182564721358749668423915..9.......5......73..2.1........4...9';

const sample = (name) => readFileSync(`tests/fixtures/programs/${name}`, 'utf8');

const places = { 'a disk': DISK, 'a server': '' };

beforeAll(async () => {
  const server = spawn(process.execPath, ['dist/cli.js', 'serve', '--port', '0']);
  [places['a server']] = await once(createInterface(server.stdout), 'line');
  return () => server.kill();
});

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('%s', (browser, start) => {
  let driver: Driver;
  let page: ReturnType<typeof pageIn>;

  beforeAll(async () => {
    page = pageIn((driver = await start()));
    console.log(`${browser}: ${driver.version}`);
  });
  afterAll(() => driver?.close());
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') {
      mkdirSync('test-results', { recursive: true });
      const name = task.fullTestName.replace(/\W+/g, '-');
      writeFileSync(`test-results/${name}.png`, await driver.screenshot());
    }
    expect(await page.errors()).toEqual([]);
  });

  /** The shares of a saved picture's pixels that are white, and dark. */
  const measure = ({ address }) =>
    page.inPage(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const { width, height } = image;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
      const share = (test) => pixels.filter(test).length / pixels.length;
      return {
        white: share((pixel) => pixel >>> 24 === 255 && (pixel & 0xff) > 250),
        dark: share((pixel) => pixel >>> 24 === 255 && (pixel & 0xff) < 64),
      };
    }, address);

  test('opens a link to step 1,000,000,000, and steps back from there', async () => {
    await page.open(DISK, { puzzle: ANTI_BRUTE_FORCE, step: 1e9 });
    await expect.poll(page.step, { timeout: 150_000 }).toBe(1e9);
    expect(await page.line()).toBe(BILLIONTH_BOARD);
    await driver.press('ArrowLeft');
    await expect.poll(page.step).toBe(1e9 - 1);
  });

  test('plays and pauses', async () => {
    await page.open(DISK);
    await page.button('Play');
    await expect.poll(page.step).toBeGreaterThan(1);
    await page.button('Pause');
    await expect.poll(() => page.text('main')).not.toContain('Pause');
  });

  test('takes a pasted puzzle', async () => {
    await page.open(DISK);
    await page.paste('[[0, 2, 0, 0],\n [4, 0, 0, 2],\n [0, 3, 0, 4],\n [0, 0, 1, 3]]');
    await expect.poll(page.line).toBe(SMALL);
  });

  test('compares the digits of a cell', async () => {
    await page.open(DISK);
    await page.click('//*[@role="gridcell"][starts-with(@aria-label, "r1c3,")]');
    await page.button('Compare its digits');
    await expect
      .poll(() => page.attributes('[data-verdict]', 'data-verdict'))
      .toEqual(['doomed', 'doomed', 'invalid', 'completes', ...Array(5).fill('invalid')]);
    await expect.poll(page.sentence).toContain('only 4 leads to a solution');
  });

  test('saves pictures and a clip', async () => {
    await page.open(DISK, { puzzle: SMALL, step: 87 });
    await expect.poll(page.step).toBe(87);
    await page.button('Share');
    const svg = await page.save('Save SVG');
    const png = await page.save('Save PNG');
    await page.button('Save a clip');
    const gif = await page.save('Save the GIF');

    expect(svg.bytes.toString()).toMatch(/^<svg.*Step 87/s);
    expect(png.bytes.toString('latin1')).toMatch(/^\x89PNG/);
    expect(gif.file).toBe('sudoku-rewind-steps-87-91.gif');
    expect(gif.bytes.toString('latin1')).toMatch(/^GIF89a.*;$/s);
    // Each picture of a GIF has a block of four bytes that says how long it is shown.
    expect(gif.bytes.toString('hex').match(/21f904.{8}002c/g)).toHaveLength(5);
    for (const picture of [svg, png, gif]) {
      const { white, dark } = await measure(picture);
      expect(white, picture.file).toBeGreaterThan(0.5);
      expect(dark, picture.file).toBeGreaterThan(0.005);
    }
  });

  test.each(Object.keys(places))(
    'from %s, JavaScript runs, but cannot reach the page, its storage or the network',
    async (place) => {
      await page.open(places[place]);
      const { asked, host } = await openServer();
      await page.inPage((host) => fetch(`http://${host}/page`).then(() => null), host);
      // WebKit gives the sandbox caches of its own, so it is asked for the page's.
      await page.inPage(() => caches.open('page').then(() => null));
      await page.run(`async function solveSudoku(board) {
        const opened = (it) => new Promise((onopen, onerror) => Object.assign(it, { onopen, onerror }));
        const tries = {
          fetch: () => fetch('http://${host}/fetch', { mode: 'no-cors' }),
          import: () => import('http://${host}/import.js'),
          script: () => importScripts('http://${host}/script.js'),
          request() { const it = new XMLHttpRequest(); it.open('GET', 'http://${host}/request', false); it.send(); },
          socket: () => opened(new WebSocket('ws://${host}/socket')),
          events: () => opened(new EventSource('http://${host}/events')),
          worker: () => new Promise((resolve, onerror) => Object.assign(
            new Worker('data:text/javascript,fetch("http://${host}/worker").then(() => postMessage(1), () => postMessage(0))'),
            { onerror, onmessage: ({ data }) => (data ? resolve() : onerror()) })),
          database: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open('x'), { onsuccess, onerror })),
          cache: async () => (await caches.has('page')) || Promise.reject(),
          files: () => navigator.storage.getDirectory(),
          storage: () => localStorage.length,
          page: () => parent.document,
        };
        console.log('origin', origin);
        // A refusal may be silent. The server's list shows what has really got out.
        const silence = () => new Promise((_, reject) => self.setTimeout(reject, 2000));
        for (const name in tries) try { await Promise.race([tries[name](), silence()]); console.log(name, 'reached'); } catch { console.log(name, 'refused'); }
        return board[0][0] === '.';
      }`);
      await page.button('Output');
      await expect
        .poll(() => page.text('[role=group][aria-label=Output]'))
        .toMatch(/^\s*origin null\s*(\w+ refused\s*){12}$/);
      expect(asked).toEqual(['/page']);
    },
  );

  // Python takes these browsers a long time, so one run tests it all.
  test('diagnoses Python, which cannot reach the network', async () => {
    const { asked, host } = await openServer();
    // The error is caught in JavaScript, since Firefox takes seconds to hand one over to Python.
    const request = `try { const r = new XMLHttpRequest(); r.open('GET', 'http://${host}/python', false); r.send() } catch (error) { error.name }`;
    await page.open(DISK);
    // It shares the first statement's line, so that the other lines keep their numbers.
    const program = sample('no-undo.py').replace(
      /def solveSudoku.*\n +/,
      `$&import js; print(js.eval("${request}")); `,
    );
    expect(await page.run(program)).toBe('wrong');
    await page.button('Go to the move');
    await expect.poll(page.sentence).toContain('Line 11 wrote 9 in r1c8');
    await page.button('Output');
    await expect
      .poll(() => page.text('[role=group][aria-label=Output]'))
      .toMatch(/(Network|Security)Error/);
    expect(asked).toEqual([]);
  });

  test('names the line of a wrong move, and of each kind of error, in JavaScript', async () => {
    await page.open(DISK);
    expect(await page.run(sample('no-undo.js'))).toBe('wrong');
    await page.button('Go to the move');
    await expect.poll(page.sentence).toContain('Line 16 wrote 9 in r1c8');
    await expect.poll(() => page.text('[aria-current=step]')).toContain('board[r][c] = d');

    for (const [body, sentence] of [
      ['board[9][0] = "1";', /Line 2 crashed. TypeError/],
      ['JSON.parse("{");', /Line 2 crashed. SyntaxError/],
      ['solveSudoku(board);', /Line [1-3] crashed.*(recursion|call stack)/],
      ['Array(2e8).fill(0);', /stops here.*at line 2/],
    ]) {
      await page.run(`function solveSudoku(board) { board[0][2] = '4';\n  ${body}\n}`);
      await driver.press('End');
      await expect.poll(page.sentence).toMatch(sentence);
    }
  });
});
