import { describe, expect, test } from 'vitest';
import { describe as describeReport } from '../../../src/cli/debug/diagnosis.ts';
import { nearlySolved, trialsOf } from '../../../src/debugger/judge/trial-puzzles.ts';
import { Tape } from '../../../src/debugger/record/tape.ts';
import { startersIn } from '../../../src/page/features/your-code/starters.ts';
import { SIZES, toLine } from '../../../src/sudoku/board.ts';
import { CLASSIC, exampleNamed } from '../../../src/sudoku/examples.ts';
import { printPuzzle } from '../../../src/sudoku/print.ts';
import { findSolutions } from '../../../src/sudoku/solutions.ts';
import { examined, recorder, remarksOf, verdictWords } from './in-process.ts';

const SOLVER = startersIn('javascript')['A working solver'];

test.each(SIZES)('every trial puzzle of size %i has one solution', (size) => {
  const puzzles = [...trialsOf(size), nearlySolved(size)];
  expect(puzzles.map((puzzle) => findSolutions(puzzle).count)).toEqual(puzzles.map(() => 'one'));
});

describe('the trials expose', () => {
  const missed = ['Math.floor(k / 3)', 'k % 3'].flatMap((line) =>
    [0, 1, 2].map((which) => `${line} === ${which}`),
  );
  test.each(missed)('a box check that skips the cells where %s', async (isSkipped) => {
    const report = await examined(SOLVER.replace('const inBox =', `$& ${isSkipped} ? '' :`));
    expect([report.verdict, report.fault.kind]).toEqual(['wrong', 'clash']);
  });

  test('state that is kept between calls, with both puzzles', async () => {
    const report = await examined(
      `let isDone = false;\n${SOLVER.replace('solve(board, 0);', 'isDone ||= solve(board, 0);')}`,
    );
    expect(report.verdict).toBe('wrong');
    expect(report.remarks).toEqual([
      { kind: 'keeps-state', earlier: [trialsOf(9)[0]], later: trialsOf(9)[1] },
    ]);
  });

  test('a script that is lucky on its own board', async () => {
    const noUndo = SOLVER.replace("board[r][c] = '.';", '').replace('solveSudoku', 'start');
    const report = await examined(
      `${noUndo}\n${printPuzzle(nearlySolved(9), 'javascript')}\nstart(board);`,
    );
    expect([report.verdict, report.fault.kind, report.recording.puzzle]).toEqual([
      'wrong',
      'not-undone',
      trialsOf(9)[0],
    ]);
  });
});

test('a solver that is only slow has no fault, and is set beside our strategies', async () => {
  const { puzzle } = exampleNamed('Anti-brute-force');
  const cells = [...toLine(puzzle)].join();
  // Only this puzzle gets less time, so a busy machine cannot fail the trials.
  const run = (request, take) => {
    const isHard = request.entry?.boards.some((board) => board.join() === cells);
    return recorder.run(isHard ? { ...request, seconds: 0.1 } : request, take);
  };
  const report = await examined(SOLVER, { puzzle, chosen: [puzzle] }, { ...recorder, run });
  expect(describeReport(report, false).join('\n')).toMatch(
    /^Unfinished\. .*may only be slow[^]*fewest-options: [\d,]+ moves/,
  );
});

test('a recording stops at two million moves', () => {
  const tape = new Tape(CLASSIC);
  tape.take(['grid', CLASSIC]);
  for (let move = 0; !tape.ending; move++) tape.take(['write', 2, 1 + (move % 2), 3, {}]);
  expect([tape.moveCount, tape.ending]).toMatchObject([2_000_000, { reason: 'moves', line: 3 }]);
});

test('a script that cannot be given another puzzle is said to be tried on its own alone', async () => {
  const hidden = btoa(JSON.stringify(CLASSIC.map((digit) => String(digit || '.'))));
  const report = await examined(`const cells = JSON.parse(atob('${hidden}'));
    const board = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((r) => cells.slice(r * 9, r * 9 + 9));
    ${SOLVER.slice(SOLVER.indexOf('function solve(')).replaceAll('(board, ', '(')}
    solve(0);`);
  expect([report.verdict, remarksOf(report)]).toEqual(['right', ['only-own']]);
  expect(verdictWords(report)).toContain('Only its own board was tried');
});

test.each([
  ['dies without a word', async () => {}],
  ['fails to start', async (_, take) => take([['end', 'ours', [], 'It failed to start.']])],
])('a recorder that %s blames nobody', async (_, run) => {
  const report = await examined(SOLVER, {}, { run, kill() {} });
  expect([report.verdict, report.fault]).toEqual(['not-run', null]);
});

test.each([
  ['"0" on a board of dots', SOLVER.replace('123456789', '012345678'), 1],
  [
    'numbers, with LeetCode’s signature',
    SOLVER.replace('solve(board, 0);', '$& board[0][2] = 4;'),
    null,
  ],
])('a solver that leaves %s is wrong', async (_, source, move) => {
  const { verdict, fault } = await examined(source);
  expect(verdict).toBe('wrong');
  expect(fault).toMatchObject({ kind: 'not-a-digit', cell: 2, ...(move && { move }) });
});
