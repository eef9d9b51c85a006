import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SOLVERS } from '../../src/algorithms/names.ts';
import { parseLine, SIZES } from '../../src/sudoku/board.ts';
import { finish } from '../../src/timeline/counted/finish.ts';
import { land } from '../../src/timeline/moves.ts';
import { frameAt, openTimeline } from '../../src/timeline/timeline.ts';
import { runs } from '../fixtures/runs.json';
import { replay, SEED, validBoard } from './boards.ts';

const LONGEST = 6000;
// Room for about eight checkpoints, so that they are merged again and again.
const CRAMPED = { mostBytes: 3000, spacing: 1 };

const STOPS = {
  check: () => true,
  digit: (event) => event.type === 'place' || (event.type === 'check' && event.conflict !== null),
  placement: (event) => ['place', 'undo'].includes(event.type),
  'dead-end': (event) => event.type === 'dead-end',
};

/** Where a move should land, found by looking through every frame. */
function expectedLanding(frames, from, move, direction) {
  const depth = frames[from].calls.length;
  const test =
    move in STOPS
      ? ({ event }) => event && STOPS[move](event)
      : move === 'over'
        ? ({ calls }) => calls.length <= depth || depth === 0
        : ({ calls }) => calls.length < depth;
  const passed = direction > 0 ? frames.slice(from + 1) : frames.slice(0, from).reverse();
  return passed.find(test) ?? passed.at(-1) ?? frames[from];
}

describe.each(SIZES.flatMap((size) => SOLVERS.map((solver) => [size, solver])))(
  'size %i, %s',
  (size, solver) => {
    const forRuns = (check) =>
      fc.assert(
        fc.property(
          validBoard(size),
          fc.array(fc.nat(), { minLength: 6, maxLength: 6 }),
          fc.constantFrom(CRAMPED, {}),
          (puzzle, picks, options) => {
            const frames = replay(puzzle, solver, LONGEST);
            const steps = picks.map((pick) => pick % frames.length);
            check({ puzzle, frames, steps, timeline: openTimeline(puzzle, solver, options) });
          },
        ),
        { seed: SEED, numRuns: size < 16 ? 20 : 6 },
      );

    test('seeking to a step gives what playing that many events gives', () =>
      forRuns(({ puzzle, frames, steps, timeline }) => {
        for (const step of [...steps, frames.length - 1, ...steps]) {
          expect(frameAt(timeline, step)).toEqual(frames[step]);
          expect(finish(puzzle, solver, step)).toEqual(frames[step]);
        }
      }));

    test('strides and jumps land where plain replay says', () =>
      forRuns(({ frames, steps, timeline }) => {
        frameAt(timeline, LONGEST + 1000);
        for (const from of steps) {
          for (const move of [...Object.keys(STOPS), 'over', 'out']) {
            for (const direction of [1, -1]) {
              const expected = expectedLanding(frames, from, move, direction);
              if (expected.step === LONGEST) continue;
              expect(land(timeline, from, move, direction)).toEqual(expected);
            }
          }
        }
      }));

    test('the open calls are the guesses on the board, and know their steps', () =>
      forRuns(({ puzzle, frames, steps, timeline }) => {
        for (const { calls, board } of steps.map((step) => frameAt(timeline, step))) {
          const rebuilt = [...puzzle];
          for (const { cell, beganAt, guesses } of calls) {
            expect(frames[beganAt].event).toEqual({ type: 'select', cell });
            for (const { digit, placedAt, undoneAt } of guesses) {
              expect(frames[placedAt].event).toEqual({ type: 'place', cell, digit });
              if (undoneAt === null) rebuilt[cell] = digit;
              else expect(frames[undoneAt].event).toEqual({ type: 'undo', cell, digit });
            }
          }
          expect(rebuilt).toEqual(board);
        }
      }));
  },
);

const puzzleNamed = (name) => parseLine(runs.find((run) => run.name === name).puzzle);

test.each([CRAMPED, {}])('the depth chart covers the depth at every step (%o)', (options) => {
  const puzzle = puzzleNamed('classic example');
  const timeline = openTimeline(puzzle, 'in-order', options);
  const { step: steps } = frameAt(timeline, Infinity);
  const depths = timeline.depths(100);
  const missed = replay(puzzle, 'in-order').filter(({ step, totals }) => {
    const { shallowest, deepest } = depths[Math.min(99, Math.floor((step / steps) * 100))];
    const depth = totals.placements - totals.undos;
    return depth < shallowest || depth > deepest;
  });
  expect(missed).toEqual([]);
  expect(depths.at(-1).deepest).toBe(51);
  expect(depths[50].deepest).toBeLessThan(51);
});

test('a run that never ends has no end, and a jump past the count waits for it', () => {
  const timeline = openTimeline(puzzleNamed("Norvig's impossible puzzle"), 'in-order');
  expect(frameAt(timeline, 5_000_000).step).toBe(5_000_000);
  expect(timeline.end).toBeNull();
  expect(land(timeline, 1, 'out', 1)).toBeNull();
});

test('a step past the end gives the end', () => {
  const timeline = openTimeline(puzzleNamed('4x4 with three undos'), 'in-order');
  expect(frameAt(timeline, 10 ** 15)).toMatchObject({ step: 91, event: { type: 'solved' } });
});
