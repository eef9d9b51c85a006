import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';

/** What trying digits in order makes on the classic example. */
const CLASSIC_MOVES = 8365;

const folder = mkdtempSync(join(tmpdir(), 'sudoku-rewind-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const sample = (name: string): string =>
  readFileSync(`tests/fixtures/programs/java/${name}.java`, 'utf8');
const leetCode = sample('leetcode');
const withFirstLine = (line: string): string =>
  leetCode.replace('solve(board, 0);', `${line} solve(board, 0);`);

function debug(source: string): unknown {
  const file = join(folder, 'any name.java');
  writeFileSync(file, source);
  const { stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'debug', file, '--json'], {
    encoding: 'utf8',
  });
  expect(stdout, stderr).not.toBe('');
  return JSON.parse(stdout);
}

describe('a right Java program', { timeout: 90_000 }, () => {
  test.each([
    [
      "has LeetCode's signature, a byte-order mark and CRLF",
      `\uFEFF${leetCode.replaceAll('\n', '\r\n')}`,
    ],
    ['keeps its board in lists', sample('lists')],
    ['adds to a flat board', sample('flat')],
    ['takes its board in a constructor', sample('constructor')],
    ['is a script that writes through a row, sleeps and exits', sample('row-alias')],
    ['has syntax that is awkward to rewrite', sample('awkward')],
  ])('is followed move by move if it %s', (_, source) => {
    expect(debug(source)).toMatchObject({ verdict: 'right', moves: CLASSIC_MOVES, fault: null });
  });

  test('is still judged if our rewriting would not compile', () => {
    const hidesOurPackage = withFirstLine('int rewind = 0;');
    expect(debug(hidesOurPackage)).toMatchObject({ verdict: 'right', fault: null });
  });

  test('may be a validator with no imports', () => {
    expect(debug(sample('validator'))).toMatchObject({ verdict: 'right' });
  });
});

describe('a faulty Java program', { timeout: 90_000 }, () => {
  test('is shown the line whose digit it left behind', () => {
    const fault = { kind: 'not-undone', line: 12 };
    expect(debug(leetCode.replace("board[r][c] = '.';", ''))).toMatchObject({
      verdict: 'wrong',
      fault,
    });
  });

  test.each([
    ['an exception', leetCode.replace('at == 81', 'at == 82'), 9],
    [
      'endless recursion',
      withFirstLine("board[0][2] = '4'; if (board != null) solveSudoku(board);"),
      3,
    ],
  ])('is shown its own line after %s', (_, source, line) => {
    expect(debug(source)).toMatchObject({ verdict: 'wrong', fault: { kind: 'crash', line } });
  });

  test('keeps the moves that it made before an endless loop', () => {
    const source = withFirstLine("board[0][2] = '4'; while (board != null) {}");
    expect(debug(source)).toMatchObject({ verdict: 'unfinished', moves: 1 });
  });

  test("is shown the compiler's line", () => {
    const fault = { kind: 'crash', line: 12 };
    expect(debug(leetCode.replace('= d;', '= d'))).toMatchObject({ verdict: 'not-run', fault });
  });

  test.each([
    ['needs a missing package', `import org.example.Missing;\n${leetCode}`],
    ['reads input before any move', withFirstLine('new Scanner(System.in).nextInt();')],
  ])('is not run if it %s', (_, source) => {
    expect(debug(source)).toMatchObject({ verdict: 'not-run' });
  });

  test('may be a validator that merges boxes', () => {
    const source = sample('validator').replace('r / 3 * 3 + c / 3', 'r / 3 + c / 3');
    expect(debug(source)).toMatchObject({ verdict: 'wrong', fault: { kind: 'wrong-answer' } });
  });
});
