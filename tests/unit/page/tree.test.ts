import { expect, test } from 'vitest';
import { sudokuOf, termsOf } from '../../../src/problems/problems.ts';
import { foldedLayout } from '../../../src/page/panel/tree/folded-layout.ts';
import { finalTree, forksOf, treeAt } from '../../../src/page/panel/tree/tree.ts';
import { wholeLayout } from '../../../src/page/panel/tree/whole-layout.ts';
import { allCallsOf } from '../../../src/search/all-calls.ts';
import { depthOf } from '../../../src/search/frame.ts';
import { frameAt } from '../../../src/search/timeline.ts';
import { sizeOf } from '../../../src/sudoku/board.ts';
import { exampleNamed } from '../../../src/sudoku/examples.ts';
import { openTimeline } from '../runs.ts';

const ROOM = { width: 650, height: 440, fontSize: 16 };

function open(name, mistake) {
  const { puzzle } = exampleNamed(name);
  const digits = sizeOf(puzzle);
  const timeline = openTimeline({ puzzle, algorithm: 'in-order', mistake });
  return {
    timeline,
    search: { puzzle, digits, showsChecks: true },
    terms: termsOf(sudokuOf(puzzle)),
  };
}

/** A letter for each digit's state. */
const rowsOf = (tree) =>
  forksOf(tree).map(({ nodes }) => nodes.map(({ state }) => state[0]).join(''));

test('a call has its refused, failed, standing and untried digits', () => {
  const { timeline, search } = open('Classic example');
  expect(rowsOf(treeAt(search, frameAt(timeline, 80)))).toEqual([
    'suuuuuuuu',
    'rsuuuuuuu',
    'rrrsuuuuu',
    'rrrrrrrff',
    'rrrrrrrrr',
  ]);
});

test.each([undefined, 'no-undo', 'no-retry', 'no-stop'])(
  'with mistake %s, a whole tree has just what has happened, and its nodes never move',
  (mistake) => {
    const { timeline, search, terms } = open('The undo matters', mistake);
    frameAt(timeline, Infinity);
    const frames = [...timeline.framesFrom(0)];
    const all = allCallsOf(timeline);
    const draw = wholeLayout(finalTree(search, all), ROOM, terms, 40);
    const places = new Map();
    for (const frame of frames) {
      const { forks } = draw(treeAt(search, frame, all));
      const steps = forks.flatMap(({ fork }) =>
        fork.nodes.filter(({ state }) => state !== 'checking').flatMap(({ step }) => step ?? []),
      );
      const expected = frames
        .slice(1, frame.step + 1)
        .filter(({ event }) => event.type === 'place' || (event.conflict ?? null) !== null);
      expect(steps.sort((a, b) => a - b)).toEqual(expected.map(({ step }) => step));
      const standing = forks.flatMap(({ fork }) =>
        fork.nodes.filter(({ state }) => state === 'standing'),
      );
      expect(standing).toHaveLength(depthOf(frame));
      for (const { fork, x, y, offsets } of forks) {
        expect([x, y, offsets]).toEqual(places.get(fork.id) ?? [x, y, offsets]);
        places.set(fork.id, [x, y, offsets]);
      }
    }
  },
);

test('a whole tree has boards where there is room, and is given up where it does not fit', () => {
  const { timeline, search, terms } = open('A first 4×4');
  frameAt(timeline, Infinity);
  const final = finalTree(search, allCallsOf(timeline));
  const layOut = (room) => wholeLayout(final, { ...ROOM, ...room }, terms, 40)?.(final);
  expect(layOut({ width: 1000, height: 800 }).hasBoards).toBe(true);
  expect(layOut({}).hasBoards).toBe(false);
  expect(layOut({ height: 200 })).toBeUndefined();
  expect(layOut({ width: 200 })).toBeUndefined();
});

test.each([0, 40, 104, 130, 160])('in %i pixels, no row lies on another', (height) => {
  const { timeline, search, terms } = open('Classic example');
  const room = { ...ROOM, fontSize: 12, height };
  for (const step of [1, 20, 500]) {
    const tree = treeAt(search, frameAt(timeline, step));
    const { rows, rowHeight, radius } = foldedLayout(tree, room, terms, 51);
    expect(rowHeight).toBeGreaterThan(2 * room.fontSize);
    expect(radius).toBeGreaterThan(room.fontSize / 2);
    expect(rows.at(-1).y).toBeLessThan(Math.max(104, height) - 2 * room.fontSize);
  }
});

const long = open('Anti-brute-force');

test.each([200, 440, 900])('at the billionth step, the tree folds into %i pixels', (height) => {
  const { timeline, search, terms } = long;
  const frame = frameAt(timeline, 1e9);
  const { forks, folds, rows } = foldedLayout(
    treeAt(search, frame),
    { ...ROOM, height },
    terms,
    64,
  );
  const depths = [...forks.map(({ fork }) => fork), ...folds.flatMap(({ forks }) => forks)].map(
    ({ depth }) => depth,
  );
  expect(depths.sort((a, b) => a - b)).toEqual([...frame.calls.keys()]);
  expect(forks.length).toBeLessThan(12);
  expect(rows.at(-1).name).toBe('r5c9');
  expect(rows.at(-1).y).toBeLessThan(height - 2 * ROOM.fontSize);
  // The first call has the largest failures.
  if (height > 200) expect(rows[0].name).toBe('r1c1');
});
