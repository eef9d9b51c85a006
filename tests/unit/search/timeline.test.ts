import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { sudokuOf } from '../../../src/problems/problems.ts';
import { firstFrame } from '../../../src/search/frame.ts';
import { land } from '../../../src/search/jumps.ts';
import { RecordedTimeline } from '../../../src/search/recorded-timeline.ts';
import { frameAt, takeFrames } from '../../../src/search/timeline.ts';
import { SOLVERS, VALIDATORS } from '../../../src/sudoku/algorithms.ts';
import { parseLine, SIZES } from '../../../src/sudoku/board.ts';
import { finish } from '../../../src/sudoku/counted/finish.ts';
import { streamOf } from '../../../src/problems/task.ts';
import { UNITS } from '../../../src/sudoku/units.ts';
import { runs } from '../../fixtures/runs.json';
import { anyBoard, guessesByDepth, replay, SEED, validBoard } from '../boards.ts';
import { openTimeline } from '../runs.ts';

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

const record = (puzzle, algorithm, options) =>
  new RecordedTimeline(
    firstFrame(puzzle, UNITS),
    streamOf({ ...sudokuOf(puzzle), algorithm }),
    options,
  );

/** Every guess, from the events alone. */
function branchesOf(frames) {
  const all = [];
  const standing = [];
  for (const { step, event } of frames.slice(1)) {
    if (event.type === 'undo') standing.pop().failedAt = step;
    if (event.type !== 'place') continue;
    const { cell, digit } = event;
    all.push({ cell, digit, depth: standing.length, placedAt: step, failedAt: null });
    standing.push(all.at(-1));
  }
  return all;
}

describe.each(SIZES.flatMap((size) => SOLVERS.map((solver) => [size, solver])))(
  'size %i, %s',
  (size, solver) => {
    // The seed gives each test the same puzzles, so each is replayed once.
    const replays = new Map();
    afterAll(() => replays.clear());
    function framesOf(puzzle) {
      const key = puzzle.join();
      if (!replays.has(key)) replays.set(key, replay(puzzle, solver, LONGEST));
      return replays.get(key);
    }

    const forRuns = (check) =>
      fc.assert(
        fc.property(
          validBoard(size),
          fc.array(fc.nat(), { minLength: 6, maxLength: 6 }),
          fc.constantFrom(CRAMPED, {}),
          (puzzle, picks, options) => {
            const frames = framesOf(puzzle);
            const steps = picks.map((pick) => pick % frames.length);
            check({
              puzzle,
              frames,
              steps,
              timeline: openTimeline({ puzzle, algorithm: solver }, options),
            });
          },
        ),
        { seed: SEED, numRuns: size < 16 ? 12 : 4 },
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

    test('a recording of the run has the same frames, and the same moves', () =>
      forRuns(({ puzzle, steps, timeline }) => {
        const recorded = record(puzzle, solver, { spacing: 7 });
        for (const both of [timeline, recorded]) frameAt(both, LONGEST + 1000);
        for (const from of steps) {
          expect(takeFrames(recorded, from, 20)).toEqual(takeFrames(timeline, from, 20));
          for (const move of [...Object.keys(STOPS), 'over', 'out']) {
            for (const direction of [1, -1]) {
              const expected = land(timeline, from, move, direction);
              if (expected?.step <= LONGEST)
                expect(land(recorded, from, move, direction)).toEqual(expected);
            }
          }
        }
      }));

    test('the guesses at each depth are those of plain replay, counted or recorded', () =>
      forRuns(({ puzzle, frames, steps, timeline }) => {
        for (const asked of [timeline, record(puzzle, solver, { spacing: 7 })]) {
          frameAt(asked, LONGEST);
          for (const step of [...steps, 0, frames.length - 1])
            expect(asked.guessesByDepth(step)).toEqual(guessesByDepth(frames.slice(0, step + 1)));
        }
      }));

    test('a query finds the branches of plain replay, counted or recorded', () =>
      forRuns(({ puzzle, frames, steps, timeline }) => {
        const [from, to] = steps.slice(0, 2).toSorted((a, b) => a - b);
        const last = frames.at(-1).step;
        const inRange = branchesOf(frames).filter(
          ({ placedAt, failedAt }) => placedAt <= to && (failedAt ?? last) >= from,
        );
        for (const asked of [timeline, record(puzzle, solver)]) {
          frameAt(asked, LONGEST);
          for (const detail of [1, 40, 700]) {
            // The count has gone on past the replay, and may know more.
            const found = asked
              .branches({ from, to, detail })
              .map((branch) => (branch.failedAt > last ? { ...branch, failedAt: null } : branch))
              .sort((a, b) => a.placedAt - b.placedAt);
            const isFound = (branch) => found.some(({ placedAt }) => placedAt === branch.placedAt);
            const isLong = ({ placedAt, failedAt }) => (failedAt ?? last) - placedAt >= detail;
            expect(found).toEqual(inRange.filter((branch) => isLong(branch) || isFound(branch)));
          }
        }
      }));

    test('the open calls are the guesses on the board, and know their steps', () =>
      forRuns(({ puzzle, frames, steps, timeline }) => {
        for (const { calls, board } of steps.map((step) => frameAt(timeline, step))) {
          const rebuilt = [...puzzle];
          for (const { cell, beganAt, guesses } of calls) {
            expect(frames[beganAt].event).toEqual({ type: 'select', cell });
            for (const { digit, placedAt, failedAt } of guesses) {
              expect(frames[placedAt].event).toEqual({ type: 'place', cell, digit });
              if (failedAt === null) rebuilt[cell] = digit;
              else expect(frames[failedAt].event).toEqual({ type: 'undo', cell, digit });
            }
          }
          expect(rebuilt).toEqual(board);
        }
      }));
  },
);

const puzzleNamed = (name) => parseLine(runs.find((run) => run.name === name).puzzle);

test.each([
  ['cramped', (puzzle) => openTimeline({ puzzle, algorithm: 'in-order' }, CRAMPED)],
  ['counted', (puzzle) => openTimeline({ puzzle, algorithm: 'in-order' })],
  ['recorded', (puzzle) => record(puzzle, 'in-order')],
])('the depth chart covers the depth at every step (%s)', (_, open) => {
  const puzzle = puzzleNamed('classic example');
  const timeline = open(puzzle);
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

test('the depth chart of a short run shows each undo on its own', () => {
  const timeline = openTimeline({ puzzle: parseLine('.2..4..2.3.4..13'), algorithm: 'in-order' });
  const depths = timeline.depths(frameAt(timeline, Infinity).step * 4);
  const during = (step) => depths[4 * step - 2];
  expect([19, 20, 21].map(during)).toEqual([
    { shallowest: 2, deepest: 2 },
    { shallowest: 1, deepest: 2 },
    { shallowest: 1, deepest: 1 },
  ]);
});

test('a run too long to finish has no end, and a jump past the count waits for it', () => {
  const timeline = openTimeline({
    puzzle: puzzleNamed("Norvig's impossible puzzle"),
    algorithm: 'in-order',
  });
  expect(frameAt(timeline, 5_000_000).step).toBe(5_000_000);
  expect(timeline.end).toBeNull();
  expect(land(timeline, 1, 'out', 1)).toBeNull();
});

test('a step past the end gives the end', () => {
  const timeline = openTimeline({
    puzzle: puzzleNamed('4x4 with three undos'),
    algorithm: 'in-order',
  });
  expect(frameAt(timeline, 10 ** 15)).toMatchObject({ step: 91, event: { type: 'solved' } });
});

test.each(VALIDATORS)('a recording of %s has every frame of plain replay', (validator) => {
  fc.assert(
    fc.property(fc.constantFrom(...SIZES).chain(anyBoard), (puzzle) => {
      expect([...record(puzzle, validator).framesFrom(0)]).toEqual(replay(puzzle, validator));
    }),
    { seed: SEED, numRuns: 40 },
  );
});

test('a recording stops at its cap, on a frame with no outcome', () => {
  const puzzle = puzzleNamed('classic example');
  const timeline = record(puzzle, 'in-order', { mostSteps: 1000 });
  expect(land(timeline, 1, 'out', 1)).toBeNull();
  expect(frameAt(timeline, Infinity)).toEqual(replay(puzzle, 'in-order', 1000).at(-1));
  expect(timeline.end.step).toBe(1000);
  expect(land(timeline, 1, 'out', 1)).toBe(timeline.end);
});

test('the guesses at each depth stay exact once few of them are kept', () => {
  const { puzzle, totals } = runs.find(({ totals }) => totals.steps > 1e9);
  const timeline = openTimeline({ puzzle: parseLine(puzzle), algorithm: 'in-order' });
  frameAt(timeline, totals.steps);
  const sumAt = (step) => timeline.guessesByDepth(step).reduce((sum, count) => sum + count);
  expect(sumAt(totals.steps)).toBe(totals.placements);
  expect(sumAt(123_456_789)).toBe(frameAt(timeline, 123_456_789).totals.placements);
  // Its one solution is the only full board.
  expect(timeline.guessesByDepth(totals.steps).at(-1)).toBe(1);
});
