import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { barsAt } from '../../../src/page/panel/chart/whole-search.ts';
import { idOf, treeOf } from '../../../src/page/panel/tree/tree.ts';
import { programRun } from '../../../src/player/run.ts';
import { frameAt } from '../../../src/search/timeline.ts';
import { SOLVERS } from '../../../src/sudoku/algorithms.ts';
import { parseLine } from '../../../src/sudoku/board.ts';
import { CLASSIC } from '../../../src/sudoku/examples.ts';
import { replay, SEED, validBoard } from '../boards.ts';
import { openTimeline } from '../runs.ts';

/** The whole tree up to the last of these frames, grown one event at a time. */
function grow(frames) {
  const path = [{ step: 0, children: [] }];
  for (const { step, event } of frames.slice(1)) {
    if (event.type === 'undo') path.pop().failedAt = step;
    if (event.type !== 'place') continue;
    const node = { step, cell: event.cell, digit: event.digit, children: [] };
    path.at(-1).children.push(node);
    path.push(node);
  }
  return path[0];
}

function expected({ step, cell = null, digit = null, failedAt, children }, folds) {
  const isFolded = folds && failedAt !== undefined;
  return {
    step,
    cell,
    digit,
    state: failedAt ? 'failed' : 'path',
    folded: isFolded ? failedAt - step - 1 : null,
    children: isFolded ? [] : children.map((child) => expected(child, folds)),
  };
}

/** Without the node for a call that has yet to place anything. */
const placements = (node) => ({
  ...node,
  children: node.children.filter(({ digit }) => digit !== null).map(placements),
});
const flatten = (node) => [node, ...node.children.flatMap(flatten)];

describe.each(SOLVERS)('%s', (solver) => {
  const forSteps = (sizes, check) =>
    fc.assert(
      fc.property(fc.constantFrom(...sizes).chain(validBoard), fc.nat(), (puzzle, pick) => {
        const frames = replay(puzzle, solver, 3000);
        for (const step of [pick % frames.length, frames.length - 1]) {
          const timeline = openTimeline({ puzzle, algorithm: solver });
          const to = frameAt(timeline, frames.length - 1).step;
          const all = { to, branches: timeline.branches({ from: 0, to, detail: 1 }) };
          const tree = ({ unfolds, future }) =>
            treeOf(frameAt(timeline, step), { unfolded: unfolds ? all : null, future });
          check((options) => placements(tree(options)), step, frames);
        }
      }),
      { seed: SEED, numRuns: 30 },
    );

  test('the tree is that of plain replay, folded or not', () =>
    forSteps([4, 6, 9], (tree, step, frames) => {
      const grown = grow(frames.slice(0, step + 1));
      expect(tree({ unfolds: false, future: null })).toEqual(expected(grown, true));
      expect(tree({ unfolds: true, future: null })).toEqual(expected(grown, false));
    }));

  test('when asked, the future is every placement still to come', () =>
    forSteps([4], (tree, step, frames) => {
      const nodes = flatten(tree({ unfolds: true, future: frames.at(-1) }));
      const toCome = frames.slice(step + 1).filter(({ event }) => event.type === 'place');
      const steps = (list) => list.map((item) => item.step);
      expect(steps(nodes.filter(({ state }) => state === 'future'))).toEqual(steps(toCome));
    }));
});

const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];

test('a program’s erased guess and its open call are different nodes', () => {
  const recorded = { cell: Int32Array.of(2, 2), digit: Int32Array.of(1, 0) };
  const frame = frameAt(openTimeline(programRun({ puzzle: CLASSIC }, 'a'), { recorded }), 2);
  const ids = nodesOf(treeOf(frame, { unfolded: null, future: null })).map(idOf);
  expect(ids).toEqual(['0 null null', '1 2 1', '1 2 null']);
});

test('a branch that reached the solution is no failure, though the solver carries on', () => {
  const puzzle = parseLine('.2..4..2.3.4..13');
  const timeline = openTimeline({ puzzle, algorithm: 'in-order', mistake: 'no-stop' });
  const last = frameAt(timeline, Infinity);
  const branches = timeline.branches({ from: 0, to: last.step, detail: 1 });
  const tree = treeOf(last, { unfolded: { branches, to: last.step }, future: null });
  const solution = nodesOf(tree).filter(({ state }) => state === 'solution');
  expect(solution.map(({ digit }) => digit).join('')).toBe('341131224');
  expect(barsAt(branches, last).filter(({ state }) => state === 'solution')).toHaveLength(9);
});
