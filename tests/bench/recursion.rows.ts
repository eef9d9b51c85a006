import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../browser/find-browser.ts';
import { yourCode } from '../browser/your-code.ts';
import {
  median,
  milliseconds,
  percentile,
  repeat,
  scratchFile,
  seededRandom,
  type Row,
} from './measure.ts';

const FIBONACCI = {
  'a.py': 'def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n',
  'a.js': 'function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}',
  'A.java': 'class A { static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } }',
};

/** From the click on Run until the diagnosis is back. */
async function timeRun(page: Page, source: string, call: string): Promise<number> {
  await yourCode(page).editor.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
  await page.getByLabel('Call', { exact: true }).fill(call);
  return page
    .getByRole('button', { name: 'Run', exact: true })
    .evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector('[data-result]'));
      return performance.now() - start;
    });
}

/** From setting the link's step until the page is laid out with it. */
function timeSeeks(page: Page, steps: number[]): Promise<number[]> {
  return page.evaluate(async (steps) => {
    const slider = document.querySelector('[role=slider]')!;
    const times = [];
    for (const step of steps) {
      // Any sooner, and the page would take it for a drag and draw less often.
      await new Promise((resolve) => setTimeout(resolve, 200));
      const start = performance.now();
      location.hash = location.hash.replace(/step=\d+/, `step=${step}`);
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(slider, { attributeFilter: ['aria-valuenow'] }),
      );
      slider.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, steps);
}

async function* inThePage(): AsyncGenerator<Row> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${pathToFileURL('dist/index.html').href}#view=program`);
  const exercise = readFileSync('static/starters/permutations.py', 'utf8');
  await timeRun(page, exercise, '');
  for (const [measure, source, call] of [
    ['From Run to an exercise’s verdict and tree, in Python', exercise, ''],
    ['From Run to the tree of fib(25), in Python', FIBONACCI['a.py'], 'fib(25)'],
    ['From Run to the tree of fib(25), in JavaScript', FIBONACCI['a.js'], 'fib(25)'],
  ]) {
    const times = [];
    while (times.length < 3) times.push(await timeRun(page, source, call));
    yield { measure, value: median(times), unit: 'ms', goal: 1000 };
  }

  const recording = await timeRun(page, FIBONACCI['a.js'], 'fib(30)');
  yield { measure: 'From Run to a million calls, in JavaScript', value: recording, unit: 'ms' };
  const random = seededRandom();
  const seeks = await timeSeeks(
    page,
    repeat(30, () => Math.floor(random() * 1e6)),
  );
  const notes = `median ${median(seeks).toFixed(1)} ms`;
  yield { measure: 'A seek there, p95', value: percentile(seeks, 95), unit: 'ms', goal: 16, notes };

  await page.getByLabel('Speed').first().press('End');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const frame = await page.evaluate(async () => {
    const start = performance.now();
    for (let frames = 0; frames < 100; frames++) await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 100;
  });
  yield { measure: 'A frame of play there, at top speed', value: frame, unit: 'ms', goal: 20 };

  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  yield {
    measure: 'What the page’s own thread then holds',
    value: (usedSize + backingStorageSize) / 1e6,
    unit: 'MB',
    goal: 300,
  };
  await browser.close();
}

function* onTheCommandLine(): Generator<Row> {
  for (const [name, source] of Object.entries(FIBONACCI)) {
    const file = scratchFile(name);
    writeFileSync(file, source);
    const call = name === 'A.java' ? 'A.fib(25)' : 'fib(25)';
    const run = (): unknown =>
      spawnSync(process.execPath, ['dist/cli.js', 'tree', file, '--call', call], {
        stdio: 'ignore',
      });
    const value = median(repeat(3, () => milliseconds(run))) / 1000;
    yield { measure: `tree ${name}, which records and prints fib(25)`, value, unit: 's' };
  }
}

export default async function* (): AsyncGenerator<Row> {
  yield* inThePage();
  yield* onTheCommandLine();
}
