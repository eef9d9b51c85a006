import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../browser/find-browser.ts';
import { paste } from '../browser/your-code.ts';
import { SEEDED_BUGS } from '../fixtures/causes/bugs.ts';
import { median, percentile, scratchFile, type Row } from './measure.ts';

const LANGUAGES = [
  { name: 'Python', files: /\.py$/, seconds: 1 },
  { name: 'JavaScript and TypeScript', files: /\.[jt]s$/, seconds: 1 },
  { name: 'Java', files: /\.java$/, seconds: 5 },
];

/** The time is from the verdict, which is printed first, to the end. */
async function debug({ program, source, accept }): Promise<{ seconds: number; isMended: boolean }> {
  const file = scratchFile(program);
  writeFileSync(file, source);
  const child = spawn(process.execPath, ['dist/cli.js', 'debug', file]);
  let printed = '';
  let verdictAt = 0;
  child.stdout.on('data', (text) => {
    verdictAt ||= performance.now();
    printed += text;
  });
  await once(child, 'close');
  const line = Number(/^Look at line (\d+)/m.exec(printed)?.[1]);
  return { seconds: (performance.now() - verdictAt) / 1000, isMended: accept.includes(line) };
}

async function secondsInPage(page: Page, source: string): Promise<number> {
  await paste(page, source);
  await page.getByRole('button', { name: 'Open in Your code' }).click();
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  return page.evaluate(async () => {
    const until = async (test: () => unknown): Promise<number> => {
      while (!test()) await new Promise(requestAnimationFrame);
      return performance.now();
    };
    const verdictAt = await until(() => document.querySelector('[data-result]'));
    const endAt = await until(() => !document.body.textContent!.includes('Stop looking'));
    return (endAt - verdictAt) / 1000;
  });
}

function* rowsOf(where: string, times: number[], goal: number): Generator<Row> {
  const measure = `From the verdict to the cause, ${where}`;
  yield { measure: `${measure}, median`, value: median(times), unit: 's', goal };
  yield { measure: `${measure}, p90`, value: percentile(times, 90), unit: 's', goal: 3 * goal };
}

export default async function* (): AsyncGenerator<Row> {
  let missed = 0;
  for (const { name, files, seconds } of LANGUAGES) {
    const results = [];
    for (const bug of SEEDED_BUGS) if (files.test(bug.program)) results.push(await debug(bug));
    missed += results.filter(({ isMended }) => !isMended).length;
    yield* rowsOf(
      `in ${name}`,
      results.map(({ seconds }) => seconds),
      seconds,
    );
  }
  yield {
    measure: 'Seeded bugs that are not mended at their line',
    value: (100 * missed) / SEEDED_BUGS.length,
    unit: '%',
    must: 15,
    notes: `${missed} of ${SEEDED_BUGS.length}`,
  };

  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${pathToFileURL('dist/index.html')}#view=program`);
  for (const { name, files, seconds } of LANGUAGES.slice(0, 2)) {
    const times = [];
    for (const { program, source } of SEEDED_BUGS)
      if (files.test(program)) times.push(await secondsInPage(page, source));
    yield* rowsOf(`in ${name} in the page`, times, seconds);
  }
  await browser.close();
}
