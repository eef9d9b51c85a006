import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstFault } from '../../../src/debugger/judge/faults.ts';
import { valuesOf } from '../../../src/debugger/judge/forms.ts';
import { boardAfter, moveCount } from '../../../src/debugger/record/recording.ts';
import { streamOfMoves } from '../../../src/debugger/stream.ts';
import { standingBranches } from '../../../src/search/branches.ts';
import { firstFrame } from '../../../src/search/frame.ts';
import { RecordedTimeline } from '../../../src/search/recorded-timeline.ts';
import { frameAt } from '../../../src/search/timeline.ts';
import { toLine } from '../../../src/sudoku/board.ts';
import { isValid } from '../../../src/sudoku/rules.ts';
import { isSolvable } from '../../../src/sudoku/solutions.ts';
import { UNITS } from '../../../src/sudoku/units.ts';
import { examined, recorded } from './in-process.ts';
import { plans, solverOf } from './solvers.ts';

const check = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 37, numRuns });

function run(plan, mistake) {
  const form = { digits: plan.blank === '.' ? 'strings' : 'numbers', blank: plan.blank };
  const boards = [valuesOf(plan.puzzle, form)];
  const entry = { call: { path: 'solve', file: 0, values: ['board'] }, shape: 'rows', boards };
  const way = { orders: () => ({ entry }), answer: 'given' };
  return recorded(solverOf({ ...plan, holder: 'passed' }, mistake), way, plan.puzzle);
}

test('a correct solver is right, in any order and any style', () =>
  check(25, plans, async (plan) => {
    const report = await examined(solverOf(plan), { puzzle: plan.puzzle });
    expect([report.verdict, report.fault]).toEqual(['right', null]);
    expect(toLine(report.recording.puzzle)).toBe(toLine(plan.puzzle));
    expect(moveCount(report.recording)).toBeGreaterThanOrEqual(
      plan.puzzle.filter((digit) => !digit).length,
    );
  }));

test('the moves of a correct solver show no fault, wherever it is stopped', () =>
  check(50, plans, fc.nat(), async (plan, cut) => {
    fc.pre(!['prints and erases', 'leaves stale'].includes(plan.style));
    const { recording } = await run(plan);
    const length = 1 + (cut % moveCount(recording));
    const moves = Object.fromEntries(
      Object.entries(recording.moves).map(([name, column]) => [name, column.slice(0, length)]),
    );
    const fault = firstFault({ ...recording, moves, ending: { reason: 'time' } });
    expect([undefined, 'no-backtracking']).toContain(fault?.kind);
  }));

test.each([
  ['no undo', ['not-undone', 'no-backtracking', undefined]],
  ['no retry', ['no-backtracking']],
  ['no stop', ['solution-lost']],
  ['no box', ['clash']],
  ['one digit short', ['gave-up', 'no-backtracking', undefined]],
  ['wrong blank', ['not-a-digit']],
])('a solver with %s is caught at a move that bears the fault out', async (mistake, kinds) => {
  let caught = 0;
  await check(25, plans, async (plan) => {
    const { verdict, fault, recording } = await run({ ...plan, style: 'erases' }, mistake);
    // Some puzzles forgive a mistake.
    if (verdict === 'right') return;
    expect(kinds).toContain(fault?.kind);
    if (fault?.kind === kinds[0]) caught++;
    const [before, after] = [-1, 0].map((shift) =>
      boardAfter(recording, (fault?.move ?? 1) + shift),
    );
    if (fault?.kind === 'clash') expect([isValid(before), isValid(after)]).toEqual([true, false]);
    if (fault?.kind === 'gave-up')
      expect([isSolvable(before), after[fault.cell]]).toEqual([true, 0]);
    if (fault?.kind === 'not-undone') expect(after[fault.cell]).toBe(fault.digit);
    if (fault?.kind === 'solution-lost') expect(before).not.toContain(0);
  });
  expect(caught).toBeGreaterThan(0);
});

test('any moves at all play as a run, whose bars are those of plain replay', () =>
  check(200, fc.array(fc.tuple(fc.nat(5), fc.nat(4)), { maxLength: 150 }), async (writes) => {
    const puzzle = [1, ...Array(15).fill(0)];
    const board = [...puzzle];
    const made = writes.filter(
      ([cell, digit]) => board[cell] !== digit && ((board[cell] = digit), true),
    );
    const moves = {
      cell: Int32Array.from(made, ([cell]) => cell),
      digit: Int32Array.from(made, ([, digit]) => digit),
    };
    const timeline = new RecordedTimeline(firstFrame(puzzle, UNITS), streamOfMoves(puzzle, moves), {
      spacing: 4,
    });

    // A guess stands until its cell, or that of an earlier guess, is written again.
    const standing = [];
    const failed = [];
    for (const [index, [cell, digit]] of made.entries()) {
      const depth = standing.findIndex((guess) => guess.cell === cell);
      if (depth >= 0)
        failed.push(...standing.splice(depth).map((guess) => ({ ...guess, failedAt: index + 1 })));
      if (digit)
        standing.push({ cell, digit, depth: standing.length, placedAt: index + 1, failedAt: null });
      const frame = frameAt(timeline, index + 1);
      expect(frame.board).toEqual(boardAfter({ puzzle, moves }, index + 1));
      expect(standingBranches(frame)).toEqual(standing);
    }
    expect(frameAt(timeline, Infinity).step).toBe(made.length + 1);
    const inOrder = (branches) => branches.toSorted((a, b) => a.placedAt - b.placedAt);
    expect(inOrder(timeline.branches({ from: 0, to: 200, detail: 0.5 }))).toEqual(
      inOrder([...standing, ...failed]),
    );
  }));
