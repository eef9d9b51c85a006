import { describe, expect, test } from 'vitest';
import { exerciseNamed } from '../../../src/debugger/exercises/exercises.ts';
import { MOST_EDITS } from '../../../src/debugger/mend/laboratory.ts';
import { jsonOf, named, reportOfJson } from '../../../src/debugger/saved-report.ts';
import { whyNoMend } from '../../../src/debugger/words/causes.ts';
import { skeletonOf } from '../../../src/page/features/your-code/recursion/skeletons.ts';
import { recursionsIn, startersIn } from '../../../src/page/features/your-code/starters.ts';
import { SEEDED_BUGS } from '../../fixtures/causes/bugs.ts';
import { examined, explained } from './in-process.ts';

const STARTERS = startersIn('javascript');
const SOLVER = STARTERS['A working solver'];
const VALIDATOR = STARTERS['A working validator'];
const SUBSETS = recursionsIn('javascript').Subsets;

const said = ({ lead, rest }) => `${lead} ${rest}`.trim();

/** The search is stopped as soon as it has begun, which leaves what was seen. */
function unmended(source) {
  const stopping = new AbortController();
  const listener = { onProgress: () => stopping.abort() };
  return explained(source, { signal: stopping.signal, listener });
}

describe('a mend', () => {
  test.each([
    [1, 11, 'The 9 in r1c8 was a guess, and it was not erased.', 'It needed to write "." in r1c8.'],
    [2, 9, 'here, it never placed 9 in r1c8', 'It needed another, with `digit` = "9".'],
    [
      3,
      20,
      'Your function `fits` refused 1 in r1c3',
      'After line 20, `left` is 2. It needed to be 0.',
    ],
  ])('cures “Find the bug: %i” at line %i', async (bug, line, decision, value) => {
    const { cause } = await explained(STARTERS[`Find the bug: ${bug}`]);
    expect([cause.lines, said(cause), said(cause.mend.parting)]).toEqual([
      [line],
      expect.stringContaining(decision),
      expect.stringContaining(value),
    ]);
    expect((await examined(cause.mend.change.text)).verdict).toBe('right');
  });

  test('calls no guess left behind while the search is still building on it', async () => {
    const inEveryRow = 'if (board.every((row) => row[c] === digit)) return false;';
    const source = SOLVER.replace('board[k][c], ', '').replace('const [top', `${inEveryRow}\n$&`);
    const { cause } = await explained(source);
    expect(said(cause)).toMatch(/^Your function `fits` accepted/);
  });

  test('comes with the cells that the wrong decision read, and survives being saved', async () => {
    const report = await explained(STARTERS['Find the bug: 3']);
    expect(report.cause).toMatchObject({ focus: { cell: 2, digit: 1 }, noticed: 12 });
    expect(report.cause.read).toEqual(expect.arrayContaining([2, 3, 4, 12]));
    const { cause } = reportOfJson(JSON.parse(jsonOf(named(report)))).report;
    expect(cause.mend.change.recording.moves.cell).toEqual(
      report.cause.mend.change.recording.moves.cell,
    );
  });

  test('is at the box pass of a validator, and not at its right row pass', async () => {
    const pass = (cell, end = 9) => `for (let a = 0; a < ${end}; a++) {
    const seen = new Set();
    for (let b = 0; b < 9; b++) {
      const value = ${cell};
      if (value !== '.' && seen.has(value)) return false;
      seen.add(value);
    }
  }`;
    const box = 'board[a - (a % 3) + Math.floor(b / 3)][(a % 3) * 3 + (b % 3)]';
    const passes = [pass('board[a][b]'), pass('board[b][a]'), pass(box, 8)].join('\n  ');
    const { cause } = await explained(
      `function isValidSudoku(board) {\n  ${passes}\n  return true;\n}`,
    );
    expect([cause.lines, said(cause.mend.parting)]).toEqual([
      [18],
      '`a < 8` is false here, with `a` = 8. This test needed to come out true.',
    ]);
  });

  test('does not trade the column check for a box check', async () => {
    const { cause } = await explained(VALIDATOR.replace(', `box ${box}`', ''));
    expect(cause.mend).toBeUndefined();
  });

  test('of two bugs changes both lines', async () => {
    const { cause } = await explained(
      SOLVER.replace('123456789', '12345678').replace('k < 9', 'k < 8'),
    );
    expect(cause.lines.toSorted((a, b) => a - b)).toEqual([9, 21]);
    expect((await examined(cause.mend.change.text)).verdict).toBe('right');
  });

  test('of an exercise names the value that an answer needed', async () => {
    const { cause, marks } = await explained(SUBSETS.replace('[...path]', 'path'));
    expect([marks.call, cause.mend.change.text, said(cause.mend.parting)]).toEqual([
      'subsets([1])',
      SUBSETS,
      'After line 8, `found[0]` is [1]. It needed to be [].',
    ]);
  });

  test('picks out the stale entry of a table that was not restored', async () => {
    const source = `function solveSudoku(board) {
  const [rows, columns, boxes] = [0, 1, 2].map(() => board.map(() => new Set()));
  const boxOf = (r, c) => r - (r % 3) + Math.floor(c / 3);
  board.forEach((row, r) => row.forEach((d, c) => [rows[r], columns[c], boxes[boxOf(r, c)]].map((set) => set.add(d))));
  function solve(at) {
    if (at === 81) return true;
    const [r, c] = [Math.floor(at / 9), at % 9];
    if (board[r][c] !== '.') return solve(at + 1);
    for (const d of '123456789') {
      if (rows[r].has(d) || columns[c].has(d) || boxes[boxOf(r, c)].has(d)) continue;
      rows[r].add(d);
      columns[c].add(d);
      boxes[boxOf(r, c)].add(d);
      board[r][c] = d;
      if (solve(at + 1)) return true;
      board[r][c] = '.';
      rows[r].delete(d);
      columns[c].delete(d);
    }
    return false;
  }
  solve(0);
}`;
    const { cause } = await explained(source);
    expect([cause.lines, said(cause.mend.parting)]).toEqual([
      [13],
      expect.stringMatching(/^`boxes\[\d\]` holds "\d" here. It needed to be without it.$/),
    ]);
    expect((await unmended(source)).cause.lead).toBe(
      'The guess of 9 in r1c8 is erased, but `boxes[2]` holds "9".',
    );
  });

  test('is not taken from an edit that only passes the puzzle that failed', async () => {
    // To try the digits in another order gets a lax check through one puzzle, and not through all.
    const { cause } = await explained(SOLVER.replace('k < 9', 'k < 8'));
    expect(cause.mend.change.text).toMatch(/k < 9|k <= 8/);
  });

  test.each(SEEDED_BUGS.filter(({ program }, at) => /\.[jt]s$/.test(program) && at % 4 === 0))(
    'is found in $program with “$with” on line $line',
    async ({ source, program, accept }) => {
      const language = program.endsWith('.ts') ? 'typescript' : 'javascript';
      const { cause } = await explained(source, { language });
      expect([accept, cause.mend?.change.text]).toEqual([
        expect.arrayContaining([cause.lines[0]]),
        expect.any(String),
      ]);
    },
  );
});

describe('the search', () => {
  test('comes after the verdict, and tells of its progress', async () => {
    const heard = [];
    const listener = {
      onVerdict: ({ verdict, cause }) => heard.push([verdict, cause]),
      onProgress: (editsTried) => heard.push(editsTried),
    };
    await explained(STARTERS['Find the bug: 1'], { listener });
    expect(heard.slice(0, 3)).toEqual([['wrong', null], 0, expect.any(Number)]);
  });

  test('is not begun for a working program', async () => {
    const listener = { onVerdict: expect.unreachable };
    expect(await explained(VALIDATOR, { listener })).toMatchObject({
      verdict: 'right',
      cause: null,
    });
  });

  test('gives up within its limit, blames no line, and shows nothing that an edit printed', async () => {
    const source = `function isValidSudoku(board) {\n  console.log(board.length);\n  return board.length < 9;\n}`;
    const report = await explained(source);
    expect(report.cause).toMatchObject({
      lines: [3],
      lead: 'It returned false for this valid board.',
    });
    expect([report.cause.mend, report.search.editsTried <= MOST_EDITS]).toEqual([undefined, true]);
    expect(whyNoMend(report)).toMatch(/^We tried \d+ small changes, and none cures it\.$/);
    expect(report.recording.output).toBe((await examined(source)).recording.output);
  });

  test('can be stopped, and the wrong decision is still told', async () => {
    const report = await unmended(STARTERS['Find the bug: 3']);
    expect([report.cause.mend, report.cause.lead, whyNoMend(report)]).toEqual([
      undefined,
      'Your function `fits` refused 6 in r1c4, where that digit fits.',
      'You stopped the search for a cure, after 0 small changes.',
    ]);
  });

  test('tells no decision of a program that makes other moves each time', async () => {
    const source = `function solveSudoku(board) { board[0][2] = board[0][3] = String(1 + (Map.runs++ % 9)); }`;
    Map.runs = 0;
    const report = await explained(source);
    expect(report).toMatchObject({ verdict: 'wrong', cause: null, noTrace: 'varies' });
    expect(whyNoMend(report)).toContain('It made other moves when we ran it again');
  });
});

describe('an unfinished skeleton', () => {
  const PARTS = {
    choose: [/\/\/ To do: choose.*/, 'board[r][c] = digit;'],
    explore: [/\/\/ To do: explore.*/, 'if (solve(board, at + 1)) return true;'],
    unchoose: [/\/\/ To do: unchoose.*/, "board[r][c] = '.';"],
    fits: [/function fits[^]*/, SOLVER.slice(SOLVER.indexOf('function fits'))],
  };
  /** In any order of filling it in, the words are about the first of these that is lacking. */
  const NEXT = {
    choose: '`solve` never wrote a digit in the board.',
    explore: '`solve` never called itself after a guess.',
    fits: 'Your function `fits` accepted 1 in r1c4 without reading any cell.',
    unchoose: 'The 9 in r1c8 was a guess, and it was not erased.',
  };
  const names = Object.keys(PARTS);
  const stages = Array.from({ length: 15 }, (_, bits) => [
    names.filter((_, at) => bits & (1 << at)),
  ]);

  test.each(stages)('with %j leads to the next part', async (done) => {
    const source = done.reduce(
      (text, name) => text.replace(...PARTS[name]),
      STARTERS['A skeleton to fill in'],
    );
    const { cause } = await unmended(source);
    expect(cause.lead).toBe(Object.entries(NEXT).find(([name]) => !done.includes(name))[1]);
  });

  test('of an exercise is told that its search never called itself', async () => {
    const { cause } = await unmended(skeletonOf(exerciseNamed('subsets'), 'javascript'));
    expect(cause.lead).toBe('`search` never called itself.');
  });
});
