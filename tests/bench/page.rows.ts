import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findBrowser } from '../browser/find-browser.ts';
import {
  byTurns,
  median,
  percentile,
  puzzleNamed,
  repeat,
  scratchFile,
  seededRandom,
  type Row,
} from './measure.ts';

const PAGE = 'dist/index.html';
const STEPS = 1_223_252_978;
const PLAY_SECONDS = 3;
const TABS = ['code', 'stack', 'tree', 'tree&code=on', 'whole', 'cost', 'strategies'];

/** The plain way to show a board: a table that is written afresh for each frame. */
function plainPage(): string {
  const file = scratchFile('plain.html');
  writeFileSync(
    file,
    `<!doctype html><input aria-label="Speed"><button onclick="draw()">Play</button>
    <div role="slider" aria-valuemax="${STEPS}">Step</div><table style="font-size: 40px"></table>
    <script>
      let step = 0;
      function draw() {
        const row = () => '<tr>' + Array.from({ length: 9 }, () => '<td>' + Math.ceil(Math.random() * 9)).join('');
        document.querySelector('table').innerHTML = Array.from({ length: 9 }, row).join('');
        document.querySelector('[role=slider]').ariaValueNow = ++step;
        requestAnimationFrame(draw);
      }
    </script>`,
  );
  return file;
}

async function open(browser: Browser, file: string, name: string, keys: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${pathToFileURL(file).href}#puzzle=${puzzleNamed(name)}&${keys}`);
  return page;
}

async function openCounted(browser: Browser, file: string, keys: string): Promise<Page> {
  const page = await open(browser, file, 'anti-brute-force', keys);
  await page.waitForSelector(`[aria-valuemax="${STEPS}"]`);
  return page;
}

/** From setting the fragment until the slider, and with it the page, has the new step. */
function timeLinks(page: Page, pause: number): Promise<number[]> {
  const random = seededRandom();
  const steps = repeat(100, () => Math.floor(random() * STEPS));
  return page.evaluate(
    async ({ steps, pause }) => {
      const slider = document.querySelector('[role=slider]')!;
      const times = [];
      for (const step of steps) {
        if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
        const start = performance.now();
        location.hash = location.hash.replace(/step=\d+/, `step=${step}`);
        await new Promise<void>((resolve) => {
          const observer = new MutationObserver(() => {
            if (slider.getAttribute('aria-valuenow') !== String(step)) return;
            observer.disconnect();
            resolve();
          });
          observer.observe(slider, { attributes: true });
        });
        slider.getBoundingClientRect();
        times.push(performance.now() - start);
      }
      return times;
    },
    { steps, pause },
  );
}

/** Plays, and counts the boards shown and the main thread's CPU time. Only tasks over 50 ms are reported. */
async function play(page: Page, speed: string, slowdown = 1) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await tools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const busy = async () =>
    (await tools.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    )!.value;
  await page.getByLabel('Speed').fill(speed);
  await page.getByRole('button', { name: 'Play' }).click();
  await page.waitForTimeout(500);
  const before = await busy();
  const { boards, longestTask } = await page.evaluate(async (seconds) => {
    const seen = { boards: 0, longestTask: 0 };
    new PerformanceObserver((list) => {
      seen.longestTask = Math.max(
        seen.longestTask,
        ...list.getEntries().map((task) => task.duration),
      );
    }).observe({ type: 'longtask' });
    const slider = document.querySelector('[role=slider]')!;
    let shown = slider.ariaValueNow;
    for (
      const end = performance.now() + seconds * 1000;
      performance.now() < end;
      shown = slider.ariaValueNow
    ) {
      await new Promise(requestAnimationFrame);
      if (slider.ariaValueNow !== shown) seen.boards++;
    }
    return seen;
  }, PLAY_SECONDS);
  const milliseconds = ((await busy()) - before) * 1000;
  await page.close();
  return { longestTask, boardsASecond: boards / PLAY_SECONDS, cost: milliseconds / boards };
}

export default async function* (): AsyncGenerator<Row> {
  const browser = await chromium.launch({ executablePath: findBrowser() });

  for (const [how, pause] of [
    ['back to back', 0],
    ['200 ms apart', 200],
  ] as const) {
    const page = await openCounted(browser, PAGE, 'step=1');
    const times = await timeLinks(page, pause);
    await page.close();
    const notes = `median ${median(times).toFixed(1)} ms; Chromium ${browser.version()}`;
    yield {
      measure: `From a changed link to the page, ${how}, p95`,
      value: percentile(times, 95),
      unit: 'ms',
      goal: 16,
      notes,
    };
  }

  for (const tab of TABS) {
    const atTopSpeed = async (slowdown?: number) => {
      const page = await openCounted(browser, PAGE, `tab=${tab}&step=100000`);
      // The race's other lanes are counted too.
      if (tab === 'strategies')
        await page.waitForFunction(
          () =>
            !/at least/.test(document.body.textContent!) ||
            /Count on/.test(document.body.textContent!),
          null,
          { timeout: 120_000 },
        );
      return play(page, '100', slowdown);
    };
    const { ours, plain } = await byTurns(
      {
        ours: async () => (await atTopSpeed()).cost,
        plain: async () => (await play(await openCounted(browser, plainPage(), ''), '100')).cost,
      },
      3,
    );
    yield {
      measure: `A board at top speed, against a plain table, ${tab} tab`,
      value: ours / plain,
      unit: '×',
      must: 1,
      notes: `${ours.toFixed(1)} and ${plain.toFixed(1)} ms`,
    };
    const slow = await atTopSpeed(4);
    const rates = `${slow.boardsASecond.toFixed()} boards a second`;
    yield {
      measure: `Between boards, CPU throttled 4×, ${tab} tab`,
      value: 1000 / slow.boardsASecond,
      unit: 'ms',
      goal: 20,
      notes: rates,
    };
  }

  for (const algorithm of ['in-order', 'look-ahead', 'fewest-options']) {
    const page = await open(
      browser,
      PAGE,
      'anti-brute-force',
      `algorithm=${algorithm}&step=${STEPS}`,
    );
    await page.getByRole('status').getByText('Solved.').waitFor({ timeout: 120_000 });
    const value = await page.evaluate(async () => {
      const start = performance.now();
      document.getElementById('tab-whole')!.click();
      while (!document.querySelector('[data-bars]')) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    await page.close();
    yield {
      measure: `Opening Whole search at the last step, ${algorithm}`,
      value,
      unit: 'ms',
      goal: 500,
    };
  }

  const costly = await openCounted(browser, PAGE, `step=${STEPS}`);
  yield {
    measure: 'From opening Cost to its first dot',
    value: await costly.evaluate(async () => {
      const start = performance.now();
      document.getElementById('tab-cost')!.click();
      while (!document.querySelector('#tab-panel [role=button]'))
        await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }),
    unit: 'ms',
    goal: 1000,
  };
  await costly.close();

  // These runs are too long to finish, so the count goes on all through the play.
  for (const tab of TABS) {
    const results = [];
    for (const name of ["Norvig's impossible puzzle", '16x16']) {
      for (const speed of ['40', '100']) {
        const page = await open(browser, PAGE, name, `tab=${tab}&step=100000`);
        await page.waitForSelector('[aria-valuenow="100000"]');
        results.push(await play(page, speed));
      }
    }
    const rates = results.map(({ boardsASecond }) => Math.round(boardsASecond));
    yield {
      measure: `Play while counting, ${tab} tab: longest task over 50 ms`,
      value: Math.max(...results.map(({ longestTask }) => longestTask)),
      unit: 'ms',
      goal: 50,
      notes: `boards a second: 9×9 ${rates.slice(0, 2).join(', ')}; 16×16 ${rates.slice(2).join(', ')}`,
    };
  }
  await browser.close();
}
