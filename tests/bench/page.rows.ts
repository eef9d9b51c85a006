import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../browser/find-browser.ts';
import { median, percentile, puzzleNamed, repeat, seededRandom, type Row } from './measure.ts';

const PAGE = pathToFileURL('dist/index.html').href;
const STEPS = 1_223_252_978;
const PLAY_SECONDS = 3;
const TABS = ['code', 'stack', 'tree', 'strategies'];

/** From setting the fragment until the slider, and with it the page, has the new step. */
function timeLinks(page: Page, steps: number[]): Promise<number[]> {
  return page.evaluate(async (steps) => {
    const slider = document.querySelector('[role=slider]')!;
    const times = [];
    for (const step of steps) {
      // Long enough apart that each step is drawn whole, with its overlays.
      await new Promise((resolve) => setTimeout(resolve, 200));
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
  }, steps);
}

/** The browser reports only tasks of over 50 ms, so 0 means that there was none. */
function watchPlay(page: Page): Promise<{ longestTask: number; framesASecond: number }> {
  return page.evaluate(async (seconds) => {
    let longestTask = 0;
    new PerformanceObserver((list) => {
      longestTask = Math.max(longestTask, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: 'longtask' });
    let frames = 0;
    for (const end = performance.now() + seconds * 1000; performance.now() < end; frames++) {
      await new Promise(requestAnimationFrame);
    }
    return { longestTask, framesASecond: frames / seconds };
  }, PLAY_SECONDS);
}

export default async function* (): AsyncGenerator<Row> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const open = async (name: string, keys: string): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${PAGE}#puzzle=${puzzleNamed(name)}&${keys}`);
    return page;
  };

  const page = await open('anti-brute-force', 'step=1');
  await page.waitForSelector(`[aria-valuemax="${STEPS}"]`);
  const random = seededRandom();
  const times = await timeLinks(
    page,
    repeat(100, () => Math.floor(random() * STEPS)),
  );
  await page.close();
  yield {
    measure: 'Anti-brute-force: from a changed link to the changed page, p95',
    value: percentile(times, 95),
    unit: 'ms',
    must: 33,
    goal: 16,
    notes: `median ${median(times).toFixed(1)} ms; Chromium ${browser.version()}`,
  };

  // These runs never end, so the count goes on all through the play.
  for (const tab of TABS) {
    const results = [];
    for (const name of ["Norvig's impossible puzzle", '16x16']) {
      for (const speed of ['5', '40', '100']) {
        const page = await open(name, `tab=${tab}&step=100000`);
        await page.waitForSelector('[aria-valuenow="100000"]');
        await page.getByLabel('Speed').fill(speed);
        await page.getByRole('button', { name: 'Play' }).click();
        results.push(await watchPlay(page));
        await page.close();
      }
    }
    const rates = results.map(({ framesASecond }) => Math.round(framesASecond));
    yield {
      measure: `Play while counting, ${tab} tab: longest task over 50 ms`,
      value: Math.max(...results.map(({ longestTask }) => longestTask)),
      unit: 'ms',
      must: 50,
      notes: `frames a second: 9×9 ${rates.slice(0, 3).join(', ')}; 16×16 ${rates.slice(3).join(', ')}`,
    };
  }
  await browser.close();
}
