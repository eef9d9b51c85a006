import { describe, expect, test } from 'vitest';
import { CLASSIC, debug, FOLLOWED, PYTHON, resultOf, saved, wordsOf } from './command.ts';

const sample = (name) => `tests/fixtures/programs/${name}`;
const file = (source) => saved({ 'my solver.py': source });
const withFirstLine = (line) => PYTHON.replace('self.solve(board)', `${line}; self.solve(board)`);
const BARE = PYTHON.replace('solveSudoku', 'start');
const BOARD = `board = [list("${CLASSIC}"[at : at + 9]) for at in range(0, 81, 9)]`;

describe('a Python program', () => {
  test.each([
    ['is the one that Your code opens with', PYTHON],
    ['has a byte-order mark and CRLF', `\uFEFF${PYTHON.replaceAll('\n', '\r\n')}`],
    ['is in a Markdown fence', `Here it is:\n\`\`\`python\n${PYTHON}\`\`\`\nGood luck!`],
    ['is indented as a whole', PYTHON.replace(/^/gm, '    ')],
    [
      'writes through a row',
      PYTHON.replace('board[r][c] = digit', 'row = board[r]; row[c] = digit'),
    ],
    ['writes in a tuple', PYTHON.replace('board[r][c] = digit', 'board[r][c], _ = digit, 0')],
    ['prints and sleeps', withFirstLine('print("{}"); import time; time.sleep(60)')],
    ['asks about its output', withFirstLine('import sys; "é".encode(sys.stdout.encoding)')],
    [
      'keeps a table of flags',
      PYTHON.replace(
        'r, c = divmod(at, 9)',
        'r, c = divmod(at, 9); t = [[0] * 9] * 9; t[r][c] = 1',
      ),
    ],
    [
      'uses NumPy',
      `import numpy\n${PYTHON}\nSolution().solveSudoku(numpy.array(list("${CLASSIC}")).reshape(9, 9))`.replace(
        'board[r][c] = digit',
        'board[r, c] = digit',
      ),
    ],
    [
      'runs under asyncio',
      `import asyncio\n${BARE}\n${BOARD}\nasync def main():\n  await asyncio.sleep(0)\n  Solution().start(board)\nasyncio.run(main())`,
    ],
    [
      'reads nine lines from standard input',
      `${BARE}\nboard = [list(input()) for _ in range(9)]\nSolution().start(board)\nprint(board)`,
    ],
    [
      'reads a file that was not handed in',
      `${BARE}\nboard = [line.strip().split(",") for line in open("data/grid.csv")]\nSolution().start(board)`,
    ],
  ])('is followed move by move if it %s', async (_, source) => {
    expect(await resultOf(file(source))).toEqual(FOLLOWED);
  });

  test('has a fault in a module of a package named with its file', async () => {
    const main = saved({
      'main.py': `from game.search import Solution\n${BOARD}\nSolution().start(board)`,
      'game/__init__.py': '',
      'game/search.py': BARE.replace('board[r][c] = "."', 'pass'),
    });
    expect(await wordsOf(main)).toContain('Line 18 of game/search.py wrote 9 in r1c8');
  });

  test.each([
    ['line numbers', PYTHON.replace(/^(?=.)/gm, '12 ')],
    ['smart quotes', PYTHON.replace('"."', '“.”')],
    ['non-breaking spaces', PYTHON.replaceAll('    ', '\u00a0\u00a0  ')],
    ['Python 2', `${BARE}\nrows = raw_input()`],
  ])('with %s is told so', async (what, source) => {
    expect(await wordsOf(file(source))).toMatch(new RegExp(`^Not run\\. .*${what}`));
  });

  test('that keeps its guesses in sets, and never erases, is not said to break a rule', async () => {
    expect(await wordsOf(sample('right-stale-digits.py'))).toMatch(/^Right.*trial puzzles\.\n/);
  });

  test('that prints for ever is stopped', async () => {
    const source = 'while True: print("x" * 1000)';
    expect(await wordsOf(file(source))).toContain('limit of 10,000,000 printed characters');
  });

  test('has the function called that the user names', async () => {
    const path = file(`${BARE}\nrows = input()`);
    expect(await resultOf(path, ['--entry', 'start'])).toEqual(FOLLOWED);
    expect(await wordsOf(path, ['--entry', 'absent'])).toMatch(
      /^Not run\. It has no function of that name.*\n.*--call "game = Solution\(\); game\.start\(board\)"/,
    );
  });

  test.each(['sys.stdin.buffer.read()', 'open(0).read()', 'next(sys.stdin)'])(
    'is not blamed for %s',
    async (read) => {
      const source = `import sys\nsys.stdout.reconfigure(encoding="utf8")\nsys.stdout.buffer.write(b"?")\n${read}[80]`;
      expect(await wordsOf(file(source))).toMatch(/^Not run\. Line 4 asks for input/);
    },
  );

  test('with a global board gets the puzzle that is asked for', async () => {
    const on = (puzzle) => resultOf(sample('right-global-prints.py'), ['--puzzle', puzzle]);
    expect(await on(CLASSIC.replaceAll('.', '-'))).toEqual(FOLLOWED);
    expect((await on('.2..4..2.3.4..13')).verdict).toBe('not-run');
  });

  test('that keeps a table on its class is told of both puzzles', async () => {
    const source = PYTHON.replace('class Solution:', 'class Solution:\n    done = []').replace(
      'self.solve(board)',
      'self.done or self.done.append(self.solve(board))',
    );
    expect(await wordsOf(file(source))).toMatch(
      /^Wrong: it fails when it is called again.*“[\d.]{81}” alone.*“[\d.]{81}”/,
    );
  });

  test('shows its own line in an error, and none of our frames', async () => {
    const { stdout, stderr } = await debug(sample('crash.py'), ['--hints', '1']);
    expect(stdout).toMatch(
      /Line 21 crashed\. IndexError: list index out of range\n.*`k` = 9.*Look at line 20: /s,
    );
    expect(stdout + stderr).not.toMatch(/harness|Traceback/);
  });
});
