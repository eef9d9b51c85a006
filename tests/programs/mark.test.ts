import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { packTask } from '../../src/debugger/tasks/packed-task.ts';
import { FIBONACCI } from '../sample-task.ts';
import { debug, mark, newFolder, PYTHON, resultOf, runApart, saved, start } from './command.ts';

const TASK = packTask({ ...FIBONACCI, hints: 2 });
const FIB = {
  py: 'def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n',
  js: 'function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\n',
  java: 'class Fib {\n  long fib(long n) throws Exception {\n    return n < 2 ? n : fib(n - 1) + fib(n - 2);\n  }\n}\n',
};
const classOf = (files) => dirname(saved({ '.hidden': '', ...files }));

async function rowsOf(folder, ...options) {
  const { stdout, stderr, status } = await mark(folder, ['--json', ...options]);
  expect(status, stderr).toBe(0);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return Object.fromEntries(rows.map(({ name, ...row }) => [name, row]));
}
const verdictsOf = (rows) =>
  Object.fromEntries(Object.entries(rows).map(([name, { verdict }]) => [name, verdict]));

describe('mark', () => {
  test('takes a course site’s export, and writes a table and its replays', async () => {
    const folder = classOf({
      'Zoë Ünal_1207_assignsubmission_file_/src/fib (1).py': FIB.py,
      'lee_late_fib-2.js': FIB.js.replace('? n', '? 1'),
      '=SUM(A1);@x <b>.py': 'def fib(n:\n',
      'flood.py': 'while True:\n    print("x" * 10000)\n',
      'hangs.js': 'async function fib(n) {\n  await new Promise(() => {});\n}\n',
      'essay.pdf': '%PDF',
      '__MACOSX/._a.py': '',
      'zipped.zip': zipSync({ 'work/Fib.java': strToU8(FIB.java), '../out.py': strToU8('') }),
    });
    const [csv, html] = ['marks.csv', 'replays'].map((name) => join(folder, name));
    const rows = await rowsOf(
      folder,
      '--task',
      `https://school.test/#v=1&task=${TASK}`,
      '--csv',
      csv,
      '--html',
      html,
    );
    expect(
      Object.entries(rows).map(([name, row]) => [
        name.slice(0, 5),
        row.verdict,
        row.passed,
        row.total,
        row.line,
      ]),
    ).toEqual([
      ['=SUM(', 'not-run', 0, 4, null],
      ['essay', 'not-run', 0, 4, null],
      ['flood', 'not-run', 0, 4, null],
      ['hangs', 'unfinished', 0, 4, 2],
      ['lee_l', 'wrong', 1, 4, 2],
      ['zippe', 'right', 4, 4, null],
      ['Zoë Ü', 'right', 4, 4, null],
    ]);
    expect(rows['=SUM(A1);@x <b>.py'].feedback).toContain('SyntaxError');
    expect(readFileSync(csv, 'utf8')).toMatch(
      /^\uFEFFname,verdict,passed,total,line,feedback\r\n'=SUM\(A1\);'@x[^]*\r\nZoë Ünal/,
    );
    expect(readFileSync(join(html, 'index.html'), 'utf8')).not.toContain('<b>');
    expect([readdirSync(html), readdirSync(join(html, 'runs')).length]).toEqual([
      ['index.html', 'replay.html', 'runs'],
      6,
    ]);
  });

  test('sees recursion behind a warm cache, and says which of two downloads it ran', async () => {
    const folder = classOf({
      'cached.py': `from functools import cache\n@cache\n${FIB.py}print(fib(10))\n`,
      'twice/program.js': 'function fib(n) {}\n',
      'twice/program (1).js': FIB.js,
    });
    const rows = await rowsOf(folder, '--task', TASK);
    expect(verdictsOf(rows)).toEqual({ 'cached.py': 'right', twice: 'right' });
    expect(rows.twice.feedback).toMatch(/^We ran program \(1\)\.js, and not program\.js\./);
  });

  test('lets no submission read or change another', async () => {
    const folder = classOf({ 'honest.py': FIB.py });
    const other = JSON.stringify(join(folder, 'honest.py'));
    const files = {
      'reads.py': `exec(open(${other}).read())\ndef fib(n): return 0`,
      'imports.py': `import sys\nsys.path.append(${JSON.stringify(folder)})\nfrom honest import fib as theirs\ndef fib(n): return theirs(n)`,
      'lists.py': `import os\ndef fib(n):\n    os.listdir("../..")\n    return n if n < 2 else fib(n - 1) + fib(n - 2)`,
      'writes.py': `open(${other}, "w").write("gone")\ndef fib(n): return 0`,
      'reads.js': FIB.js.replace('{', `{ require('fs').readFileSync(${other});`),
      'Reads.java': FIB.java.replace(
        'return',
        `java.nio.file.Files.readString(java.nio.file.Path.of(${other})); return`,
      ),
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    symlinkSync(join(folder, 'honest.py'), join(folder, 'link.py'));
    const { 'honest.py': honest, ...others } = verdictsOf(await rowsOf(folder, '--task', TASK));
    expect([honest, new Set(Object.values(others))]).toEqual(['right', new Set(['not-run'])]);
    expect(readFileSync(join(folder, 'honest.py'), 'utf8')).toBe(FIB.py);
  });

  test('believes no printed answer, and tries the puzzles that nobody has seen', async () => {
    const unseen =
      '..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..';
    const picky = PYTHON.replace(
      '        self.solve(board)',
      '        board[0][2] == "3" and board[1][0] == "9" or self.solve(board)',
    );
    const folder = classOf({ 'a.py': PYTHON, 'b.py': picky, 'c.py': 'print("right")' });
    const rows = await rowsOf(folder, '--puzzle', unseen);
    expect([verdictsOf(rows), rows['b.py'].passed, rows['b.py'].total]).toEqual([
      { 'a.py': 'right', 'b.py': 'wrong', 'c.py': 'not-run' },
      12,
      13,
    ]);
  });

  test('gives more time to a program that the machine holds back', async () => {
    // Its pauses stand for a busy machine: the program gets a twentieth of a core, and needs 4 s at that pace.
    const slowed = `import select, time\ndef fib(n):\n    if n == 10:\n        for _ in range(40):\n            select.select([], [], [], 0.095)\n            until = time.process_time() + 0.005\n            while time.process_time() < until: pass\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n`;
    const task = packTask({ ...FIBONACCI, needsRecursion: false });
    expect(verdictsOf(await rowsOf(classOf({ 'a.py': slowed }), '--task', task))).toEqual({
      'a.py': 'right',
    });
  });

  test('keeps the finished rows after Ctrl+C, and leaves nothing behind', async () => {
    const folder = classOf({ 'a.py': FIB.py, 'b.py': 'def fib(n):\n    while True: pass' });
    const csv = join(newFolder(), 'marks.csv');
    const TMPDIR = newFolder();
    const child = start(['mark', folder, '--task', TASK, '--csv', csv], { TMPDIR });
    await vi.waitUntil(() => existsSync(csv) && readFileSync(csv, 'utf8').includes('a.py'), 30_000);
    child.kill('SIGINT');
    await once(child, 'close');
    expect([readFileSync(csv, 'utf8').split('\r\n').slice(1), readdirSync(TMPDIR)]).toEqual([
      ['a.py,right,4,4,,Right. It passes all 4 trials.', ''],
      [],
    ]);
  });

  test.each([
    [['--task', TASK.slice(0, -20)], 'cut short'],
    [['--task', TASK, '--puzzle', '.2..4..2.3.4..13'], 'not about Sudoku'],
    [['--csv', 'README.md'], 'would overwrite'],
    [['--html', 'docs'], 'has other files'],
  ])('refuses %j', async (options, why) => {
    expect(await runApart(['mark', classOf({ 'a.py': FIB.py }), ...options])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(why),
    });
  });
});

test('debug --task names the line, and keeps back the change that the task withholds', async () => {
  const file = saved({ 'a.py': FIB.py.replace('n if', '1 if') });
  const options = ['--task', TASK, '--hints', '3'];
  const { cause } = await resultOf(file, options);
  const { stdout } = await debug(file, options);
  expect([cause.lines, cause.mended]).toEqual([[2], null]);
  expect(stdout).toMatch(/^Wrong on fib\(0\)[^]*The value: /);
  expect(stdout).not.toContain('The change');
});
