import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ALLOWANCES, Session } from '../../../src/debugger/judge/session.ts';
import { programOf } from '../../../src/debugger/program.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Runs a program that takes so long, and says how it ended, when, and whether it had to be killed. */
async function outcomeOf(milliseconds, { stopsAt = Infinity, patience = 1 } = {}) {
  let finish;
  const recorder = {
    patience,
    kill: vi.fn(() => finish()),
    run(_, take) {
      take([['functions', []]]);
      setTimeout(() => {
        take([['end', 'returned', [], '']]);
        finish();
      }, milliseconds);
      return new Promise((resolve) => (finish = resolve));
    },
  };
  const stopping = new AbortController();
  if (stopsAt < Infinity) setTimeout(() => stopping.abort(), stopsAt);
  const began = Date.now();
  const outcome = new Session(programOf('python', ''), recorder, stopping.signal)
    .run({}, ALLOWANCES.tree)
    .then(({ ending }) => [ending.reason, Date.now() - began, recorder.kill.mock.calls.length]);
  await vi.runAllTimersAsync();
  return outcome;
}

test('a run that does not stop itself is killed soon after its ten seconds', async () => {
  expect(await outcomeOf(9000)).toEqual(['returned', 9000, 0]);
  expect(await outcomeOf(60_000)).toEqual(['time', 10_750, 1]);
  expect(await outcomeOf(60_000, { patience: 2 })).toEqual(['time', 21_500, 1]);
});

test('Stop keeps the runtime of a run that is nearly over, and kills any other', async () => {
  expect(await outcomeOf(1100, { stopsAt: 1000 })).toEqual(['user', 1100, 0]);
  expect(await outcomeOf(60_000, { stopsAt: 1000 })).toEqual(['user', 1200, 1]);
});
