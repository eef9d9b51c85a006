import { pathToFileURL } from 'node:url';
import { chromium, type Browser } from '@playwright/test';
import { findBrowser } from '../browser/find-browser.ts';
import { byTurns, puzzleNamed, type Options, type Row } from './measure.ts';

/** The CPU time of all the browser's processes, since the encoder and the painter share the work. */
async function cpuSeconds(browser: Browser): Promise<number> {
  const tools = await browser.newBrowserCDPSession();
  const { processInfo } = await tools.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function timeClip(dist: string, puzzle: string): Promise<number> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL(`${dist}/index.html`).href}#puzzle=${puzzle}&tab=none`);
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Save a clip' }).click();
  const before = await cpuSeconds(browser);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the GIF' }).click();
  await download;
  const seconds = (await cpuSeconds(browser)) - before;
  await browser.close();
  return seconds;
}

export default async function* ({ against }: Options): AsyncGenerator<Row> {
  for (const [size, puzzle] of [
    ['4×4', '.2..4..2.3.4..13'],
    ['16×16', puzzleNamed('16x16')],
  ]) {
    const ours = () => timeClip('dist', puzzle);
    const theirs = () => (against ? timeClip(against, puzzle) : 0);
    const times = await byTurns({ ours, theirs }, 3);
    yield {
      measure: `A clip of a ${size}: CPU time`,
      value: times.ours,
      unit: 's',
      notes: against ? `the other build: ${times.theirs.toFixed(1)} s` : '',
    };
  }
}
