import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SUDOKU } from '../../../src/problems/sudoku.ts';
import { SOLVERS } from '../../../src/sudoku/algorithms.ts';
import { CLASSIC } from '../../../src/sudoku/examples.ts';
import { Narrator, shadesOf } from '../../../src/page/board/at-speed.ts';
import { MOST_PICTURES, shotsOf } from '../../../src/page/features/share/clip.ts';
import { barsAt, horizonAt, queryOf } from '../../../src/page/panel/chart/whole-search.ts';
import { frameAt } from '../../../src/search/timeline.ts';
import { replay, SEED, validBoard } from '../boards.ts';
import { openTimeline } from '../runs.ts';

const classic = replay(CLASSIC, 'in-order');

test('a guess deepens the longer it stands, and is never coloured for less than a third of a second', () => {
  const shades = shadesOf(classic[31_706], 14_000);
  expect([2, 6, 10, 37].map((cell) => shades[cell])).toEqual([5, 2, 0, 0]);
  expect(shadesOf(classic[5654 + 4600], 14_000)[2]).toBe(0);
});

test('the narrator tells what stands and what has failed, at most once a second', () => {
  const narrator = new Narrator(SUDOKU.terms(CLASSIC));
  const told = [];
  for (let step = 6000, time = 0; step < 50_000; step += 140, time += 0.02) {
    const { lead } = narrator.tell(classic[step], 7000, time);
    if (lead !== told.at(-1)?.lead) told.push({ lead, time });
  }
  expect(told.map(({ lead }) => lead)).toEqual(
    expect.arrayContaining([
      'Still testing 2 in r1c3.',
      '2 in r1c3 led nowhere, after 32,018 steps.',
    ]),
  );
  for (const [order, { time }] of told.slice(1).entries())
    expect(time - told[order].time).toBeGreaterThanOrEqual(1);
});

test.each(SOLVERS)('the chart’s bars are the guesses of plain replay so far (%s)', (algorithm) => {
  fc.assert(
    fc.property(fc.constantFrom(4, 6, 9).chain(validBoard), fc.nat(), (puzzle, pick) => {
      const frames = replay(puzzle, algorithm, 5000);
      const step = pick % frames.length;
      const expected = [];
      const standing = [];
      for (const { event, step: at } of frames.slice(1, step + 1)) {
        if (event.type === 'undo')
          Object.assign(standing.pop(), { end: at, failedAt: at, state: 'failed' });
        if (event.type !== 'place') continue;
        const { cell, digit } = event;
        expected.push({
          cell,
          digit,
          depth: standing.length,
          placedAt: at,
          failedAt: null,
          end: step,
          state: frames[step].event.type === 'solved' ? 'solution' : 'standing',
        });
        standing.push(expected.at(-1));
      }

      const timeline = openTimeline({ puzzle, algorithm });
      const query = queryOf({ from: 0, to: horizonAt(step, null) });
      frameAt(timeline, query.to);
      const bars = barsAt(SUDOKU, timeline.branches(query), frames[step]).sort(
        (a, b) => a.placedAt - b.placedAt,
      );
      const drawn = new Set(bars.map(({ placedAt }) => placedAt));
      expect(bars).toEqual(
        expected.filter(
          ({ placedAt, end }) => drawn.has(placedAt) || end - placedAt >= query.detail,
        ),
      );
    }),
    { seed: SEED, numRuns: 30 },
  );
});

test('the chart always reaches the step, and not far beyond it', () => {
  fc.assert(
    fc.property(fc.nat(2e9), fc.option(fc.nat(2e9)), (step, more) => {
      const horizon = horizonAt(step, more === null ? null : step + more + 1);
      expect(horizon).toBeGreaterThanOrEqual(step);
      expect(horizon).toBeLessThanOrEqual(1.5 * Math.max(100, step) + 1);
    }),
    { seed: SEED },
  );
});

test('a clip has both its ends, and never more pictures than it says', () => {
  for (const [from, to] of [
    [0, 1],
    [5, 65],
    [0, 91],
    [7, 1e9],
  ]) {
    const steps = shotsOf(from, to).map(({ step }) => step);
    expect([steps[0], steps.at(-1), new Set(steps).size]).toEqual([
      from,
      to,
      Math.min(to - from + 1, MOST_PICTURES),
    ]);
  }
});
