import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import expected from '../fixtures/programs/expected.json';

const folder = mkdtempSync(join(tmpdir(), 'sudoku-rewind-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const sample = (name: string) => `tests/fixtures/programs/${name}`;
const SOLVER = readFileSync('static/starters/solver.py', 'utf8');
const CLASSIC = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

function debug(file: string, options: string[] = [], env = process.env) {
  return spawnSync(process.execPath, ['dist/cli.js', 'debug', file, ...options], {
    encoding: 'utf8',
    env,
  });
}

function saved(source: string, name = 'my solver.py'): string {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

const resultOf = (file: string, ...options: string[]) =>
  JSON.parse(debug(file, ['--json', ...options]).stdout);

test.each(Object.entries(expected))('%s', (name, { kinds, cell, line, ...result }) => {
  const { stdout, status } = debug(sample(name), ['--json']);
  const { fault, ...got } = JSON.parse(stdout);
  expect(got).toMatchObject(result);
  expect(status).toBe({ right: 0, 'not-run': 2 }[result.verdict] ?? 1);
  expect(fault).toEqual(
    kinds
      ? { kind: kinds[0], move: fault.move, cell: cell ?? fault.cell, line: line ?? fault.line }
      : null,
  );
});

describe('a Python program', () => {
  const withFirstLine = (line: string) =>
    SOLVER.replace('self.solve(board)', `${line}; self.solve(board)`);

  test.each([
    ['is the one that Your code opens with', SOLVER],
    ['has a byte-order mark and CRLF', `\uFEFF${SOLVER.replaceAll('\n', '\r\n')}`],
    [
      'writes through a row',
      SOLVER.replace('board[r][c] = digit', 'row = board[r]; row[c] = digit'),
    ],
    ['writes in a tuple', SOLVER.replace('board[r][c] = digit', 'board[r][c], _ = digit, 0')],
    ['prints and sleeps', withFirstLine('print("{}"); import time; time.sleep(60)')],
    [
      'keeps a table of flags',
      SOLVER.replace(
        'r, c = divmod(at, 9)',
        'r, c = divmod(at, 9); t = [[0] * 9] * 9; t[r][c] = 1',
      ),
    ],
    [
      'uses NumPy',
      `import numpy\n${SOLVER}\nSolution().solveSudoku(numpy.array(list("${CLASSIC}")).reshape(9, 9))`.replace(
        'board[r][c] = digit',
        'board[r, c] = digit',
      ),
    ],
  ])('is followed move by move if it %s', (_, source) => {
    expect(resultOf(saved(source))).toEqual({
      verdict: 'right',
      puzzle: CLASSIC,
      moves: 8365,
      fault: null,
    });
  });

  test('that prints for ever is stopped', () => {
    const source = 'while True: print("x" * 1000)';
    expect(debug(saved(source)).stdout).toContain('limit of 10,000,000 printed characters');
  });

  test('that asks for its puzzle is not run, but its function can be', () => {
    const file = saved(`${SOLVER.replace('solveSudoku', 'start')}\nrows = input()`);
    expect(debug(file).stdout).toMatch(
      /^Not run\. It asks for input at line \d+.*\n.*--entry one of: Solution\.start/,
    );
    expect(resultOf(file, '--entry', 'start')).toMatchObject({ verdict: 'right', moves: 8365 });
    expect(resultOf(file, '--entry', 'absent').verdict).toBe('not-run');
  });

  test.each(['sys.stdin.buffer.read()', 'open(0).read()', 'next(sys.stdin)'])(
    'is not blamed for %s',
    (read) => {
      const source = `import sys\nsys.stdout.reconfigure(encoding="utf8")\nsys.stdout.buffer.write(b"?")\n${read}[80]`;
      expect(debug(saved(source)).stdout).toMatch(/^Not run\. It asks for input at line 4/);
    },
  );

  test('with a global board gets the puzzle that is asked for', () => {
    const dashes = CLASSIC.replaceAll('.', '-');
    expect(resultOf(sample('right-global-prints.py'), '--puzzle', dashes)).toMatchObject({
      verdict: 'right',
      puzzle: CLASSIC,
    });
    expect(resultOf(sample('right-global-prints.py'), '--puzzle', '.2..4..2.3.4..13').verdict).toBe(
      'not-run',
    );
  });

  test('that is slow has no fault, and is set beside our strategies', () => {
    const hard =
      '..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9';
    expect(debug(saved(SOLVER), ['--puzzle', hard]).stdout).toMatch(
      /^Unfinished\. .*may only be slow[^]*fewest-options: [\d,]+ moves/,
    );
  });

  test('shows its own line in an error, and none of our frames', () => {
    const { stdout, stderr } = debug(sample('crash.py'));
    expect(stdout).toMatch(
      /Line 21 crashed\. IndexError: list index out of range\n {2}21 \| if d in/,
    );
    expect(stdout + stderr).not.toMatch(/harness|Traceback/);
  });
});

test.each([
  ['no-undo.py', 'sudo apt install python3'],
  ['no-undo.java', 'sudo apt install default-jdk'],
])('with nothing to run %s, it says what to install', (name, advice) => {
  const { status, stderr } = debug(sample(name), [], { PATH: folder });
  expect([status, stderr]).toEqual([2, expect.stringContaining(advice)]);
});

test('a C++ program gets the lines that print a log', () => {
  const { status, stderr } = debug(saved('#include <vector>\nint main() {}', 'a.cpp'));
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('void show(vector<vector<char>>& board)'),
  ]);
});

test('the help says that the program runs with the user’s rights', () => {
  expect(debug('--help').stdout).toContain('with your own rights');
});
