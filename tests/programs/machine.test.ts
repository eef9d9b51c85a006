// What `debug` needs of the user's machine, and what it leaves there.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { LOG_RECIPES } from '../../src/debugger/words/log-recipes.ts';
import {
  debug,
  FOLLOWED,
  JAVA,
  JAVASCRIPT,
  newFolder,
  PYTHON,
  resultOf,
  runApart,
  saved,
  start,
  wordsOf,
} from './command.ts';

const pythonWith = (line) =>
  PYTHON.replace('self.solve(board)', `${line}\n        self.solve(board)`);
const output = (...command) =>
  execFileSync(command[0], command.slice(1), { encoding: 'utf8' }).trim();
const realPython = () => output('python3', '-c', 'import sys; print(sys.executable)');

/** A folder of shell scripts, to stand on the PATH. */
function commands(scripts) {
  const folder = newFolder();
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`);
    chmodSync(join(folder, name), 0o755);
  }
  return folder;
}

describe('a runtime', () => {
  test.each([
    ['a.py', PYTHON, 'sudo apt install python3'],
    ['A.java', JAVA, 'sudo apt install default-jdk'],
  ])('that is missing for %s is named, with how to install it', async (name, text, advice) => {
    const { status, stdout } = await debug(saved({ [name]: text }), [], { PATH: newFolder() });
    expect([status, stdout]).toEqual([2, expect.stringContaining(advice)]);
  });

  test('is found behind a stub that only advertises Python', async () => {
    const stub = 'echo "Python was not found; install it from the Store" >&2; exit 49';
    const PATH = commands({ python3: stub, python: stub, py: `shift; exec ${realPython()} "$@"` });
    expect(await resultOf(saved({ 'a.py': PYTHON }), [], { PATH })).toEqual(FOLLOWED);
  });

  test('is the java that belongs to javac, whichever comes first on the PATH', async () => {
    const PATH = commands({ java: 'echo "UnsupportedClassVersionError" >&2; exit 1' });
    symlinkSync(output('sh', '-c', 'command -v javac'), join(PATH, 'javac'));
    expect(await resultOf(saved({ 'A.java': JAVA }), [], { PATH })).toEqual(FOLLOWED);
  });

  test('that cannot start is no fault of the program', async () => {
    const java = 'case "$*" in *rewind.Harness*) echo "No room for the heap" >&2; exit 1; esac';
    expect(await wordsOf(saved({ 'A.java': JAVA }), [], { PATH: commands({ java }) })).toMatch(
      /^Not run\. .*Its runtime failed to start\. No room for the heap/,
    );
  });

  test('is not given the options that the environment holds for it', async () => {
    const env = { JAVA_TOOL_OPTIONS: '-XX:NoSuchOption' };
    expect(await resultOf(saved({ 'A.java': JAVA }), [], env)).toEqual(FOLLOWED);
  });
});

describe('the files beside a program', () => {
  test('are left as they were, whatever it writes', async () => {
    const program = saved({
      'a.py': pythonWith('open("notes.txt", "w").write("lost"); open("new.txt", "w")'),
      'notes.txt': 'kept',
    });
    expect(await resultOf(program)).toEqual(FOLLOWED);
    expect(readdirSync(dirname(program))).toEqual(['a.py', 'notes.txt']);
    expect(readFileSync(join(dirname(program), 'notes.txt'), 'utf8')).toBe('kept');
  });

  test('do not count towards the limit on its size, which it is refused past', async () => {
    expect(
      await runApart(['debug', saved({ 'a.py': `${PYTHON}# ${'x'.repeat(3e6)}` })]),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('2 MB'),
    });
  });

  test('are not overwritten by --html, unless they are our reports', async () => {
    const program = saved({ 'a.py': PYTHON, 'index.html': '<!doctype html>Mine' });
    const saveAs = (name) => runApart(['debug', program, '--html', join(dirname(program), name)]);
    expect((await saveAs('index.html')).stderr).toContain('not one of our reports');
    expect(readFileSync(join(dirname(program), 'index.html'), 'utf8')).toBe('<!doctype html>Mine');
    for (const time of [1, 2]) expect((await saveAs('run.html')).status, `time ${time}`).toBe(0);
  });
});

describe('no process or folder is left', () => {
  /** By the temporary folder that a recorder is started with. An ended process has no arguments. */
  const recordersIn = (folder) =>
    readdirSync('/proc').filter((pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(join(folder, 'sudoku-rewind'));
      } catch {
        return false;
      }
    });

  test.each([
    ['SIGINT', 'pass'],
    ['SIGTERM', 'pass'],
    ['SIGQUIT', 'pass'],
    ['a limit', 'print("x" * 1000)'],
  ])('after %s', async (ending, body) => {
    const TMPDIR = newFolder();
    const program = saved({
      'a.py': `import os, signal\nif os.fork() == 0: signal.pause()\nwhile True: ${body}`,
    });
    const child = start(['debug', program, '--hints', '0'], { TMPDIR });
    const closed = once(child, 'close');
    await vi.waitUntil(() => recordersIn(TMPDIR).length > 1, { timeout: 30_000, interval: 10 });
    if (ending.startsWith('SIG')) child.kill(ending);
    await closed;
    await vi.waitFor(() => expect(recordersIn(TMPDIR)).toEqual([]), 5000);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });
});

// To fill a gigabyte can outlast the limit on time, so each of these passes the limit at a stroke.
const MAPS_ONE_FILE_OFTEN = `import mmap
        with open("hoard", "wb+") as file:
            file.write(b"x" * 10**7)
            flags = mmap.MAP_SHARED | mmap.MAP_POPULATE
            hoard = [mmap.mmap(file.fileno(), 0, flags) for _ in range(120)]
        while True: pass`;

test.each([
  ['a.py', pythonWith(MAPS_ONE_FILE_OFTEN)],
  ['a.js', JAVASCRIPT.replace('solve(board, 0);', 'new ArrayBuffer(2 ** 50);')],
  ['A.java', JAVA.replace('solve(board, 0);', 'var hoard = new long[999_999_999];')],
])('%s is stopped when it fills its memory', async (name, text) => {
  expect(await wordsOf(saved({ [name]: text }))).toMatch(/^Unfinished.*limit of its memory/);
});

describe('a language that is not run', () => {
  test('gets the lines that print a log, unless it is a validator', async () => {
    const adviceOn = async (code) =>
      (await debug(saved({ 'a.cpp': `#include <vector>\n${code}` }))).stderr;
    expect(await adviceOn('int main() {}')).toContain('void show(vector<vector<char>>& board)');
    expect(await adviceOn('bool isValidSudoku(vector<vector<char>>& board) {}')).toMatch(
      /^[^{]*A validator writes nothing/,
    );
  });

  test('has a recipe for Java that prints characters and numbers alike', () => {
    const program = saved({
      'Main.java': `class Main { ${LOG_RECIPES.java}
        public static void main(String[] args) {
          show(new char[][] {{'5', '.'}, {' ', '3'}});
          show(new int[][] {{5, 0}, {-1, 3}});
        } }`,
    });
    expect(output('java', program)).toBe('5..3\n50.3');
  });
});

test('a temporary folder that cannot be used is named, and is no fault of the program', async () => {
  const TMPDIR = join(newFolder(), 'absent');
  expect(await debug(saved({ 'a.py': PYTHON }), [], { TMPDIR })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^The temporary folder .*absent.* cannot be used[^\n]*\n$/),
  });
});

test('a huge message is cut short, and so is a huge line', async () => {
  const line = `raise ValueError("x" * 10**6)  # ${'y'.repeat(1e5)}`;
  const words = await wordsOf(saved({ 'a.py': pythonWith(line) }));
  expect(words).toMatch(/ValueError: x+…/);
  expect(words.length).toBeLessThan(3000);
});

test('the help says that the program runs with the user’s rights', async () => {
  expect((await runApart(['debug', '--help'])).stdout).toContain('with your own rights');
});
