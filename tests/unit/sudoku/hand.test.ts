import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionsTo } from '../../../src/page/features/hand/hand.svelte.ts';
import { byHand } from '../../../src/player/run.ts';
import { drive } from '../../../src/search/driver.ts';
import { firstFrame } from '../../../src/search/frame.ts';
import { framesAfter } from '../../../src/search/replay.ts';
import { frameAt } from '../../../src/search/timeline.ts';
import { SOLVERS } from '../../../src/sudoku/algorithms.ts';
import { toLine } from '../../../src/sudoku/board.ts';
import { CLASSIC } from '../../../src/sudoku/examples.ts';
import { framesOfAction, readyFor, refusalOf } from '../../../src/sudoku/hand/rules.ts';
import { sudokuProblem } from '../../../src/sudoku/problem.ts';
import { UNITS } from '../../../src/sudoku/units.ts';
import { replay, SEED, validBoard } from '../boards.ts';
import { parse, print } from '../links.ts';
import { expectHeldToEvents } from '../plain-replay.ts';
import { openTimeline, sentenceOf } from '../runs.ts';

const SMALL = '.2..4..2.3.4..13';
const runOf = (fragment) => parse(fragment).link.place.run;
const framesOf = (run) => [...openTimeline(run).framesFrom(0)];
const withoutTurn = (frame) => ({ ...frame, turn: undefined });

const anyMove = (size) =>
  fc.oneof(
    {
      weight: 12,
      arbitrary: fc.record({
        kind: fc.constant('try'),
        cell: fc.nat(size * size - 1),
        digit: fc.integer({ min: 1, max: size }),
      }),
    },
    { weight: 3, arbitrary: fc.constant({ kind: 'undo' }) },
    {
      weight: 2,
      arbitrary: fc.record({
        kind: fc.constant('go'),
        solver: fc.constantFrom(...SOLVERS),
        steps: fc.constantFrom(undefined, 3, 17, 60),
      }),
    },
  );

/** Makes those of the moves that are allowed, running the real solver for each of its stretches. */
function playPlainly(puzzle, wishes) {
  const frames = [firstFrame(puzzle, UNITS)];
  const moves = [];
  for (const wish of wishes) {
    const last = frames.at(-1);
    const move =
      wish.kind === 'try' && wish.cell % 2 && last.calls.length
        ? { ...wish, cell: last.calls.at(-1).cell }
        : wish;
    if (refusalOf(last, move)) continue;
    moves.push(move);
    if (move.kind !== 'go') frames.push(...framesOfAction(last, move));
    else {
      const stretch = [
        ...framesAfter(
          { ...readyFor(last, move), checks: [] },
          drive(sudokuProblem(last.board, move.solver)),
        ),
      ];
      // The solver's failure leaves the user's guess standing, until they undo it.
      const end = stretch.at(-1);
      if (end.event.type === 'unsolvable')
        stretch[stretch.length - 1] = { ...end, calls: readyFor(last, move).calls };
      frames.push(...stretch.slice(0, move.steps));
    }
  }
  return { frames, run: byHand({ puzzle }, 'in-order', moves) };
}

const anyLine = fc
  .constantFrom(4, 6)
  .chain((size) =>
    fc.tuple(validBoard(size), fc.array(anyMove(size), { minLength: 10, maxLength: 50 })),
  )
  .map(([puzzle, wishes]) => playPlainly(puzzle, wishes));

test('random moves give the frames, the stack and the table of plain replay', () => {
  fc.assert(
    fc.property(anyLine, fc.array(fc.nat(), { minLength: 8 }), ({ frames, run }, picks) => {
      const timeline = openTimeline(run);
      const steps = picks.map((pick) => pick % frames.length);
      for (const step of steps) expect(withoutTurn(frameAt(timeline, step))).toEqual(frames[step]);
      expect([...timeline.framesFrom(0)].map(withoutTurn)).toEqual(frames);
      expect(timeline.badAction).toBeNull();
      expectHeldToEvents(run, timeline, steps);
    }),
    { seed: SEED, numRuns: 50 },
  );
});

test('a line reads back from its link, and can be cut at the end of any move or step of the solver', () => {
  fc.assert(
    fc.property(anyLine, fc.nat(), ({ run }, pick) => {
      const { link } = parse('v=1');
      const frames = framesOf(run);
      expect(runOf(print({ ...link, place: { run, step: 0 } }))).toEqual(run);
      const frame = frames[pick % frames.length];
      fc.pre(frame.turn?.actor !== 'user' || frame.turn.isDone);
      const cut = framesOf({ ...run, actions: actionsTo(run, frame) });
      expect(cut.map(withoutTurn)).toEqual(frames.slice(0, frame.step + 1).map(withoutTurn));
    }),
    { seed: SEED, numRuns: 40 },
  );
});

test('a user who moves as in-order does gets its every frame', () => {
  fc.assert(
    fc.property(fc.constantFrom(4, 6).chain(validBoard), (puzzle) => {
      const frames = replay(puzzle, 'in-order', 3000);
      fc.pre(frames.length < 3000 && frames.length > 2);
      const moves = frames.flatMap(({ event }) => {
        if (event?.type === 'undo') return { kind: 'undo' };
        return event?.unit === 'row' ? { kind: 'try', cell: event.cell, digit: event.digit } : [];
      });
      expect(framesOf(byHand({ puzzle }, 'in-order', moves)).map(withoutTurn)).toEqual(frames);
    }),
    { seed: SEED, numRuns: 30 },
  );
});

// Teachers' slides hold links like these. They must open the same in every later release.
test('the moves of a version 1 link have these events', () => {
  const frames = framesOf(
    runOf(`v=1&puzzle=${SMALL}&moves=in-order.5,r1c4.2,r1c3.3,look-ahead,undo,r1c3.4,undo,undo`),
  );
  expect(
    frames
      .slice(1)
      .map(({ event }) => event.type[0])
      .join(''),
  ).toBe('scccp' + 'sc' + 'scccp' + 'scccccdu' + 'u' + 'cccp' + 'u' + 'u');
  expect(toLine(frames.at(-1).board)).toBe(SMALL);
});

test('a released link of Watch it fail has the same steps and boards', () => {
  const board = replay(CLASSIC, 'in-order', 28).at(-1).board.with(6, 8);
  const frames = framesOf(
    runOf(`v=1&puzzle=${toLine(board)}&guess=r1c7&from=${toLine(CLASSIC)},in-order,28`),
  );
  const released = replay(board, 'in-order');
  const essence = ({ step, event, board, totals }) => [
    step,
    event,
    board,
    totals.checks,
    totals.undos,
  ];
  expect(frames.map(essence)).toEqual(released.map(essence));
  expect(frames.map(({ totals }) => totals.placements - 4)).toEqual(
    released.map(({ totals }) => totals.placements),
  );
  expect(frames.at(-1).calls.map(({ cell }) => cell)).toEqual([2, 3, 5, 6]);
});

test.each([
  ['r1c1.1,r1c1.3', 1, 'r1c1 is not empty'],
  ['undo', 0, 'no guess to undo'],
  ['r1c1.2,r1c1.2', 1, 'has been tried'],
  ['r1c1.1,undo,r1c3.3', 2, 'The call for r1c1 is still open'],
  ['r1c1.1,in-order,r1c3.3', 2, 'Undo the 1 in r1c1 first'],
  ['in-order,undo', 1, 'The run is over'],
])('the line %s stops before a move that cannot be made', (moves, index, reason) => {
  const timeline = openTimeline(runOf(`puzzle=${SMALL}&moves=${moves}`));
  frameAt(timeline, Infinity);
  expect(timeline.badAction).toMatchObject({ index, reason: expect.stringContaining(reason) });
});

test('a move that cannot be read is named, and those before it are kept', () => {
  const { link, problems } = parse(`puzzle=${SMALL}&moves=r1c1.1,r1c3.9,undo`);
  expect(link.place.run.actions).toEqual([{ kind: 'try', cell: 0, digit: 1 }]);
  expect(problems).toEqual([expect.stringContaining('number 2, “r1c3.9”')]);
});

test('a user who gives up too soon is not told that there is no solution', () => {
  const run = runOf(`puzzle=${SMALL}&moves=r1c1.3,undo,r1c1.1,undo,r1c1.2,r1c1.4`);
  expect(sentenceOf(run, framesOf(run).at(-1)).rest).toContain('there is a solution');
});

test('the last sentence counts an opening guess, as the table does', () => {
  const run = runOf(`puzzle=1${SMALL.slice(1)}&guess=r1c1&moves=in-order,undo,r1c1.3,in-order`);
  const last = framesOf(run).at(-1);
  expect([last.totals.placements, last.turn.own.placements]).toEqual([12, 2]);
  expect(sentenceOf(run, last).rest).toContain('12 guesses and 3 undos');
});

test('after an undo, the user is told how to take it back', () => {
  const run = runOf(`puzzle=${SMALL}&moves=r1c1.3,undo`);
  expect(sentenceOf(run, framesOf(run).at(-1)).rest).toContain(
    'If you did not mean to undo it, step back',
  );
});
