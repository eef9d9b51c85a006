import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { parseReport } from '../../src/debugger/saved-report.ts';
import { JAVASCRIPT, PYTHON, saved, start } from './command.ts';

function watching(file, { onTestFinished }) {
  const child = start(['debug', file, '--watch', '--port', '0']);
  onTestFinished(() => child.kill());
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  const address = () => vi.waitUntil(() => /http:\/\/localhost:\d+\//.exec(printed)?.[0], 30_000);
  async function served() {
    const page = await (await fetch(await address())).text();
    const [, packed] = /<script id="saved-report" type="text\/plain">([^<]+)/.exec(page);
    return (await parseReport(packed)).report;
  }
  const expectVerdict = (verdict) =>
    vi.waitFor(async () => expect((await served()).verdict).toBe(verdict), 30_000);
  return { address, served, expectVerdict };
}

describe.concurrent('--watch', () => {
  test('serves the run, follows a save, and answers localhost alone', async (context) => {
    const file = saved({ 'a.js': JAVASCRIPT.replace('123456789', '12345678') });
    const { address, served, expectVerdict } = watching(file, context);
    expect((await served()).verdict).toBe('wrong');
    await vi.waitFor(async () => expect((await served()).cause?.lines).toEqual([9]), 30_000);

    writeFileSync(file, JAVASCRIPT);
    await expectVerdict('right');
    expect((await fetch(await address(), { method: 'POST', body: 'code' })).status).toBe(405);
    const elsewhere = get(await address(), { headers: { Host: 'school.example' } });
    const [{ statusCode }] = await once(elsewhere, 'response');
    expect(statusCode).toBe(403);
  });

  test('has a page as soon as it has an address, after a save in the first examination', async (context) => {
    const file = saved({ 'a.py': 'while True: pass' });
    const { served } = watching(file, context);
    await setTimeout(2000);
    writeFileSync(file, PYTHON);
    expect((await served()).verdict).toBe('right');
  });

  test('finds a module that is made later, in a new folder', async (context) => {
    const file = saved({ 'a.py': 'from lib.search import Solution' });
    const { expectVerdict } = watching(file, context);
    await expectVerdict('not-run');
    mkdirSync(join(dirname(file), 'lib'));
    await setTimeout(600);
    writeFileSync(join(dirname(file), 'lib', 'search.py'), PYTHON);
    await expectVerdict('right');
  });
});
