import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pidusage from 'pidusage';
import { SEEDED_BUGS } from '../fixtures/causes/bugs.ts';
import { milliseconds, scratchFile, seededRandom, type Row } from './measure.ts';

/** In all four languages. Every third has a bug. */
function classOf(size: number): string {
  const folder = scratchFile('class');
  const random = seededRandom();
  mkdirSync(folder);
  for (let student = 0; student < size; student++) {
    const { program, source } = SEEDED_BUGS[Math.floor(random() * SEEDED_BUGS.length)];
    const right = readFileSync(`tests/fixtures/causes/${program}`, 'utf8');
    writeFileSync(join(folder, `${student}-${program}`), student % 3 === 0 ? source : right);
  }
  return folder;
}

/** The memory is that of the command's own process. */
async function marked(folder: string): Promise<{ seconds: number; megabytes: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, ['dist/cli.js', 'mark', folder], { stdio: 'ignore' });
  let megabytes = 0;
  const watching = setInterval(async () => {
    const usage = await pidusage(child.pid!).catch(() => null);
    megabytes = Math.max(megabytes, (usage?.memory ?? 0) / 2 ** 20);
  }, 200);
  await once(child, 'close');
  clearInterval(watching);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

export default async function* (): AsyncGenerator<Row> {
  const whole = classOf(120);
  const few = await marked(classOf(12));
  const many = await marked(whole);
  const loop = milliseconds(() => {
    for (const name of readdirSync(whole))
      spawnSync(process.execPath, ['dist/cli.js', 'debug', join(whole, name), '--json']);
  });
  yield {
    measure: 'mark on 120 submissions, against a loop over debug',
    value: (1000 * many.seconds) / loop,
    unit: '×',
    must: 0.7,
    notes: `${many.seconds.toFixed()} and ${(loop / 1000).toFixed()} s`,
  };
  for (const [name, key, unit] of [
    ['time', 'seconds', 's'],
    ['memory', 'megabytes', 'MB'],
  ] as const)
    yield {
      measure: `Its ${name} for 120, against that for 12`,
      value: many[key] / few[key],
      unit: '×',
      must: 12,
      notes: `${many[key].toFixed()} and ${few[key].toFixed()} ${unit}`,
    };
}
