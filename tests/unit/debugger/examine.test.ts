import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isLog } from '../../../src/debugger/judge/log-signs.ts';
import { reportOfLog } from '../../../src/debugger/judge/log.ts';
import { trialsOf } from '../../../src/debugger/judge/trial-puzzles.ts';
import { validatorBoards } from '../../../src/debugger/judge/validator-boards.ts';
import { languageOf } from '../../../src/debugger/languages.ts';
import { callsAt, moveCount } from '../../../src/debugger/record/recording.ts';
import { startersIn } from '../../../src/page/features/your-code/starters.ts';
import { parseLine, toLine } from '../../../src/sudoku/board.ts';
import { CLASSIC, exampleNamed } from '../../../src/sudoku/examples.ts';
import { printPuzzle } from '../../../src/sudoku/print.ts';
import { clashingCells, conflictsOf, isValid } from '../../../src/sudoku/rules.ts';
import { findSolutions } from '../../../src/sudoku/solutions.ts';
import { examined, faultWords, remarksOf, verdictWords } from './in-process.ts';

const sample = (name) => readFileSync(`tests/fixtures/programs/${name}`, 'utf8');
const SOLVER = startersIn('javascript')['A working solver'];
const SMALL = parseLine('.2..4..2.3.4..13');
const [NEEDS_GUESSING] = trialsOf(9);

describe('a solver', () => {
  test.each(['javascript', 'typescript'])(
    'that Your code opens with is right, in %s',
    async (language) => {
      const report = await examined(startersIn(language)['A working solver'], { language });
      expect([report.verdict, moveCount(report.recording), remarksOf(report)]).toEqual([
        'right',
        8365,
        ['passed-trials'],
      ]);
    },
  );

  test('has its calls, with their lines and simple variables, at each move', async () => {
    const { recording } = await examined(SOLVER);
    expect([...callsAt(recording, 2)].slice(0, 3)).toEqual([
      { name: 'solve', line: 11, variables: 'at = 3, r = 0, c = 3, digit = "2"', move: 2 },
      { name: 'solve', line: 12, variables: 'at = 2, r = 0, c = 2, digit = "1"', move: 1 },
      { name: 'solve', line: 8, variables: 'at = 1, r = 0, c = 1', move: null },
    ]);
  });

  test('that forgets to undo is told so in terms of its own code', async () => {
    expect(faultWords(await examined(sample('no-undo.js')))).toBe(
      'Line 16 wrote 9 in r1c8. That call returned false and left it there. Now line 16 changes r1c6, an earlier guess.',
    );
  });

  test('that gives up is told the legal digit that it never placed', async () => {
    const { fault } = await examined(SOLVER.replace('123456789', '12345678'));
    expect(fault).toMatchObject({ kind: 'gave-up', cell: 5, missed: { cell: 6, digit: 9 } });
  });

  const SINGLES = `${SOLVER.slice(SOLVER.indexOf('function fits'))}
    function solveSudoku(board) {
      for (let pass = 0; pass < 81 * 81; pass++) {
        const r = (pass % 81) / 9 | 0, c = pass % 9;
        const options = board[r][c] === '.' ? [...'123456789'].filter((d) => fits(board, r, c, d)) : [];
        if (options.length === 1) board[r][c] = options[0];
      }
    }`;

  test('that never guesses is shown failing on a puzzle that needs it', async () => {
    const report = await examined(SINGLES);
    expect([report.verdict, report.fault.kind, report.recording.puzzle]).toEqual([
      'wrong',
      'no-backtracking',
      NEEDS_GUESSING,
    ]);
    expect(findSolutions(NEEDS_GUESSING).count).toBe('one');
  });

  test('is wrong by that puzzle even if the user chose another, which is still played', async () => {
    const report = await examined(SINGLES, { chosen: [CLASSIC] });
    expect(report.recording.puzzle).toEqual(CLASSIC);
    expect(report.failure).toMatchObject({
      verdict: 'wrong',
      recording: { puzzle: NEEDS_GUESSING },
    });
    expect(verdictWords(report)).toBe(
      'Wrong on another puzzle. It is right on the one that you chose, which is shown.',
    );
  });

  test('is right on a puzzle with no solution, unless it claims one', async () => {
    const { puzzle } = exampleNamed('Valid but unsolvable');
    const boasts = SOLVER.replace('solve(board, 0);', 'solve(board, 0); return true;');
    expect((await examined(SOLVER, { puzzle })).verdict).toBe('right');
    expect(verdictWords(await examined(boasts, { puzzle }))).toContain(
      'Wrong. It claims a solution',
    );
    expect(remarksOf(await examined(boasts))).toEqual(['passed-trials', 'fails-on-unsolvable']);
  });

  test('that solves a copy has lost its solution, with LeetCode’s signature alone', async () => {
    const onCopy = SOLVER.replace(
      'solve(board, 0);',
      'const copy = structuredClone(board); solve(copy, 0); return copy;',
    );
    expect((await examined(onCopy)).fault).toMatchObject({ kind: 'solution-lost', isOnCopy: true });
    expect(
      (await examined(onCopy.replace('solveSudoku', 'answer'), { entry: 'answer' })).verdict,
    ).toBe('right');
  });

  test('that is written for 9×9 is not blamed for a 4×4', async () => {
    const inPage = await examined(SOLVER, { puzzle: SMALL });
    expect([inPage.verdict, inPage.recording.puzzle, remarksOf(inPage)]).toEqual([
      'right',
      CLASSIC,
      ['passed-trials', 'other-size'],
    ]);
    expect(await examined(SOLVER, { chosen: [SMALL] })).toMatchObject({
      verdict: 'not-run',
      obstacle: 'size',
    });
  });

  test('with a board of its own gets the user’s puzzle in its place', async () => {
    const script = `${SOLVER}\n${printPuzzle(NEEDS_GUESSING, 'javascript')}\nsolveSudoku(board);`;
    expect((await examined(script, { puzzle: CLASSIC })).recording.puzzle).toEqual(NEEDS_GUESSING);
    const { verdict, recording } = await examined(script, { chosen: [CLASSIC] });
    expect([verdict, recording.puzzle, moveCount(recording)]).toEqual(['right', CLASSIC, 8365]);
  });

  test('that goes on to a second board is judged on its first', async () => {
    const second = printPuzzle(exampleNamed('Valid but unsolvable').puzzle, 'javascript').replace(
      'board',
      'other',
    );
    const report = await examined(
      `${SOLVER}\n${printPuzzle(CLASSIC, 'javascript')}\n${second}\nsolveSudoku(board); solveSudoku(other);`,
    );
    expect([report.verdict, moveCount(report.recording)]).toEqual(['right', 8365]);
  });

  test.each([
    [
      'null',
      SOLVER.replaceAll("'.'", 'null').replace("'123456789'", '[1, 2, 3, 4, 5, 6, 7, 8, 9]'),
    ],
    ['a space', SOLVER.replaceAll("'.'", "' '")],
  ])('with %s as its blank is told how it was called', async (blank, source) => {
    expect(verdictWords(await examined(source))).toMatch(
      new RegExp(`^Right.*We called solveSudoku.*${blank} as the blank`),
    );
  });

  test('whose script misses its own board is told so', async () => {
    const script = `${SOLVER.replaceAll("'.'", 'null').replace("'123456789'", '[1, 2, 3, 4, 5, 6, 7, 8, 9]')}\n${printPuzzle(CLASSIC, 'javascript')}\nsolveSudoku(board); console.log(board);`;
    expect(await examined(script)).toMatchObject({
      verdict: 'wrong',
      recording: { puzzle: CLASSIC },
    });
    const silent = await examined(script.replace('console.log(board);', ''));
    expect(silent).toMatchObject({ verdict: 'wrong', recording: { puzzle: CLASSIC } });
  });

  test('that fills its grid from a string makes no move by that', async () => {
    const script = `${SOLVER}
      const grid = Array.from({ length: 9 }, () => Array(9).fill('.'));
      for (let at = 0; at < 81; at++) grid[at / 9 | 0][at % 9] = '${toLine(CLASSIC)}'[at];
      solveSudoku(grid);`;
    const { recording } = await examined(script);
    expect([recording.puzzle, moveCount(recording)]).toEqual([CLASSIC, 8365]);
  });

  test.each([
    ['has no function', 'const x = 1;', { obstacle: 'no-solver' }],
    [
      'crashes when we guess how to call it',
      'function solve(file) { file.open(); }',
      { obstacle: 'no-solver', fault: null },
    ],
    [
      'has two functions that write',
      'function a(g) { g[0][2] = 1; } function b(g) { g[0][2] = 2; }',
      { obstacle: 'unclear-entry', likelyCall: 'a(board)' },
    ],
    [
      'fills an empty grid',
      `const board = Array.from({ length: 9 }, () => Array(9).fill('.'));
      ${SOLVER.slice(SOLVER.indexOf('function solve(')).replace(/solve\(board, /g, 'solve(')}
      solve(0);`,
      { obstacle: 'unfollowed' },
    ],
    ['asks for its puzzle', 'const line = prompt();', { fault: null }],
    ['needs a module', '\nrequire("lodash");', { fault: { kind: 'crash', line: 2 } }],
    ['does not parse', 'let a;\nlet b = ;', { fault: { kind: 'crash', line: 2 } }],
  ])('is not run, and not blamed, if it %s', async (_, source, expected) => {
    expect(await examined(source)).toMatchObject({ verdict: 'not-run', ...expected });
  });

  const NUMERIC = SOLVER.replaceAll("'.'", '0').replace(
    "'123456789'",
    '[1, 2, 3, 4, 5, 6, 7, 8, 9]',
  );
  const HELPERS = NUMERIC.slice(NUMERIC.indexOf('function solve('));

  test.each([
    ['is exported with no name', `${HELPERS}module.exports = (rows) => solve(rows, 0);`],
    ['takes its board from a global', `let grid;\nconst start = () => solve(grid, 0);\n${HELPERS}`],
    [
      'is for a web page, whose elements it names by their ids',
      `${HELPERS}button.onclick = () => document.write(solve(cells, 0));`,
    ],
  ])('is called by us if it %s', async (_, source) => {
    expect(verdictWords(await examined(source))).toMatch(/^Right\..* We (called|ran)/);
  });

  test('is not blamed for hanging on a form of board that is not its own', async () => {
    // It leaves a nearly solved board alone, so only a second probe shows which form it takes.
    const report = await examined(`function solveSudoku(board) {
      while (typeof board[0] === 'string') {}
      const blanks = board.flat().filter((digit) => digit === '.');
      const row = board.find((row) => row.includes('.'));
      if (blanks.length > 20) row[row.indexOf('.')] = '1';
    }`);
    expect([report.verdict, moveCount(report.recording)]).toEqual(['wrong', 1]);
  });

  test('that returns before its first write is wrong, and another search is not blamed', async () => {
    const quits = await examined(HELPERS.replace('at === 81', 'at !== 81'));
    expect(verdictWords(quits)).toMatch(/^Wrong: it leaves the board unsolved\. We called solve/);
    const queens = `function solve(board, col) {
      if (col === board.length) return true;
      for (const row of board) if (row.slice(0, col).every((x) => x !== 1)) {
        row[col] = 1; if (solve(board, col + 1)) return true; row[col] = 0;
      }
      return false;
    }`;
    expect((await examined(queens)).verdict).toBe('not-run');
  });

  test.each([
    ['a row for the column', 'board[r][i] === d || board[c][i] === d'],
    ['a column for the row', 'board[i][r] === d || board[i][c] === d'],
  ])('that never says Sudoku, and checks %s, is wrong', async (_, clashes) => {
    const { verdict } = await examined(`function solve(board) {
      for (let r = 0; r < 9; r++) for (let c = 0; c < 9; c++) if (board[r][c] === 0) {
        for (let d = 1; d <= 9; d++) if (!board.some((_, i) => ${clashes})) {
          board[r][c] = d; if (solve(board)) return true; board[r][c] = 0;
        }
        return false;
      }
      return true;
    }`);
    expect(verdict).toBe('wrong');
  });

  test('is not what a walk that numbers the empty cells is taken for', async () => {
    const { verdict } = await examined(`function solve(board, r = 0, c = 0, step = 1) {
      if (board[r]?.[c] !== 0) return false;
      board[r][c] = step;
      if (step === 9 || solve(board, r + 1, c + 2, step + 1) || solve(board, r + 2, c + 1, step + 1))
        return true;
      board[r][c] = 0;
      return false;
    }`);
    expect(verdict).toBe('not-run');
  });

  test('that is written for 4×4 is run on one', async () => {
    const small = HELPERS.replaceAll('81', '16')
      .replace(', 5, 6, 7, 8, 9', '')
      .replaceAll('9', '4')
      .replace(/([%/]) 3/g, '$1 2');
    const report = await examined(small);
    expect([report.verdict, report.recording.puzzle.length]).toEqual(['right', 16]);
  });

  test('that recurses for ever crashes at its own line', async () => {
    const { fault, recording } = await examined(
      "function solveSudoku(board) {\n  if (board[0][2] === '.') solveSudoku(board);\n}",
    );
    expect([fault.kind, recording.ending.message]).toEqual([
      'crash',
      'RangeError: Maximum call stack size exceeded',
    ]);
    expect([1, 2]).toContain(fault.line);
  });
});

describe('a validator', () => {
  const validator = (box) => `var isValidSudoku = (board) => {
    const keys = board.flatMap((row, r) => row.flatMap((d, c) => d === '.' ? [] : ['r' + r + d, 'c' + c + d, ${box}]));
    return new Set(keys).size === keys.length;
  };`;

  test('meets a clash in every unit alone, and valid boards with no solution', () => {
    const boards = validatorBoards();
    const alone = boards.flatMap((board) => {
      const [cell] = clashingCells(board);
      const conflicts = cell === undefined ? [] : conflictsOf(board, cell, board[cell]);
      const r = Math.floor(cell / 9);
      const c = cell % 9;
      const index = { row: r, column: c, box: `${Math.floor(r / 3)}${Math.floor(c / 3)}` };
      return conflicts.length === 1 ? conflicts[0].unit + index[conflicts[0].unit] : [];
    });
    expect(new Set(alone).size).toBe(27);
    expect(
      boards.slice(-60).some((board) => isValid(board) && findSolutions(board).count === 'none'),
    ).toBe(true);
  });

  test.each([
    ["'b' + (r / 3 | 0) + (c / 3 | 0) + d", 'right', undefined],
    ["'b' + ((r / 3 | 0) + (c / 3 | 0)) + d", 'wrong', true],
    ['', 'wrong', false],
  ])('with the box key %j is %s', async (box, verdict, isReallyValid) => {
    const { fault, recording, ...report } = await examined(validator(box));
    expect([report.verdict, fault?.isValid]).toEqual([verdict, isReallyValid]);
    if (fault) expect(recording.puzzle.filter(Boolean)).toHaveLength(2);
  });

  const ofFullBoards = (test, units) => `function done(b) {
    const nine = [...b.keys()];
    const rows = b, columns = nine.map((c) => nine.map((r) => b[r][c]));
    const boxes = nine.map((n) => nine.map((k) => b[n - n % 3 + (k / 3 | 0)][n % 3 * 3 + k % 3]));
    return [${units}].flat().every((unit) => ${test});
  }`;

  test.each([
    ['new Set(unit).size === 9', 'rows, columns, boxes', 'right'],
    ['new Set(unit).size === 9', 'rows, columns', 'wrong'],
    ['new Set(unit).size === 9', 'rows, boxes', 'wrong'],
    ['new Set(unit).size === 9', 'columns, boxes', 'wrong'],
    ['unit.reduce((a, b) => a + b) === 45', 'rows, columns, boxes', 'wrong'],
    ['unit.sort().join("") === "123456789"', 'rows, columns, boxes', 'right'],
    ['unit.sort().join("") === "123456789"', 'rows', 'wrong'],
  ])('of full boards that asks %s of %s is %s', async (test, units, verdict) => {
    const report = await examined(ofFullBoards(test, units));
    expect([report.verdict, remarksOf(report)]).toEqual([verdict, ['full-boards']]);
  });

  test('that works is wrong all the same if its script crashes', async () => {
    const working = validator("'b' + (r / 3 | 0) + (c / 3 | 0) + d");
    expect((await examined(`${working}\nabsent();`)).fault).toMatchObject({
      kind: 'crash',
      line: 5,
    });
  });

  test('that crashes on every board, by a name that it lacks, is wrong', async () => {
    const { verdict, fault } = await examined('const isValidSudoku = (b) => isNan(b[0][0]);');
    expect([verdict, fault.kind]).toEqual(['wrong', 'crash']);
  });
});

describe('a log', () => {
  const log = sample('stale-set.log');
  const boards = log.trim().split('\n');

  test('is judged by its moves, as lines or as grids', () => {
    const grids = boards.map((line) => printPuzzle(parseLine(line), 'grid')).join('\n\n');
    for (const text of [log, grids, log.replaceAll('.', '0')])
      expect(reportOfLog(text)).toMatchObject({
        verdict: 'wrong',
        fault: { kind: 'gave-up', cell: 7, line: null },
      });
  });

  test('that is cut short, even in the middle of a board, is unfinished', () => {
    const report = reportOfLog(log.slice(0, 82 * 7 + 30));
    expect([report.verdict, report.fault, moveCount(report.recording)]).toEqual([
      'unfinished',
      null,
      6,
    ]);
  });

  test('shows a stray character as the move that wrote it', () => {
    const { fault } = reportOfLog([...boards.slice(0, 3), boards[2].replace('.', ':')].join('\n'));
    expect(fault).toMatchObject({ kind: 'not-a-digit', move: 3, cell: 5 });
  });

  test('is told from a collection', () => {
    const listed = (lines) => lines.map((line) => ({ line }));
    expect(isLog(listed(boards))).toBe(true);
    expect(isLog(listed([CLASSIC, NEEDS_GUESSING, CLASSIC].map(toLine)))).toBe(false);
    expect(isLog(listed([CLASSIC, CLASSIC, CLASSIC].map(toLine)))).toBe(false);
  });
});

test.each([
  ['python', sample('right-sets.py')],
  ['javascript', sample('no-undo.js')],
  ['typescript', sample('right-leetcode.ts')],
  ['java', sample('right-leetcode.java')],
  ['java', sample('right-main.java')],
  ['cpp', 'class Solution {\npublic:\n  void solveSudoku(vector<vector<char>>& board) {}\n};'],
  ['other', 'func solveSudoku(board [][]byte) {\n}'],
  [null, printPuzzle(CLASSIC, 'java')],
  [null, printPuzzle(CLASSIC, 'python')],
])('the language %s is recognised', (language, source) => {
  expect(languageOf(source)).toBe(language);
});
