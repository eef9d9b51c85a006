// The call that the user gives, the puzzles that they choose, and programs that use chance.
import { describe, expect, test } from 'vitest';
import { trialsOf } from '../../src/debugger/judge/trial-puzzles.ts';
import { toLine } from '../../src/sudoku/board.ts';
import {
  CLASSIC,
  debug,
  FOLLOWED,
  JAVA,
  JAVASCRIPT,
  PYTHON,
  resultOf,
  saved,
  wordsOf,
} from './command.ts';

/** Each gets its board by one method and solves it by another, and neither has a telling name. */
const TWO_STEPS = {
  'a.py': PYTHON.replace('solveSudoku', 'take').replace(
    'self.solve(board)',
    'self.cells = board\n    def go(self):\n        return self.solve(self.cells)',
  ),
  'a.js': `${JAVASCRIPT.replace('solveSudoku', 'take').replace('solve(board, 0);', 'cells = board;')}
    let cells;
    const go = () => solve(cells, 0);`,
  'A.java': JAVA.replace('solveSudoku', 'take').replace(
    'solve(board, 0);',
    'cells = board; } char[][] cells; boolean go() { return solve(cells, 0);',
  ),
};
const CALLS = {
  'a.py': 'game = Solution(); game.take(board); game.go()',
  'a.js': 'take(board); go()',
  'A.java': 'var game = new Solution(); game.take(board); game.go();',
};
const fileOf = (name, text = TWO_STEPS[name]) => saved({ [name]: text });

describe('--call', () => {
  test.each([
    ...Object.entries(CALLS),
    ['A.java', 'take(board); go()'],
    ['A.java', 'new Solution().solve(board, 0) ? "yes" : "no"'],
    ['A.java', 'for (int k = 0; k < 1; k++) { new Solution().solve(board, k); }'],
  ])('runs %s by %s', async (name, call) => {
    expect(await resultOf(fileOf(name), ['--call', call])).toEqual(FOLLOWED);
  });

  test('shows a fault, and the words name the call', async () => {
    const file = fileOf('a.py', TWO_STEPS['a.py'].replace('board[r][c] = "."', 'pass'));
    expect(await wordsOf(file, ['--call', CALLS['a.py']])).toContain(
      `Wrong: a failed guess is not undone. We ran “${CALLS['a.py']}”`,
    );
  });

  test.each([
    ['a.py', 'go(board', 'SyntaxError'],
    ['a.py', 'absent(board)', "NameError: name 'absent'"],
    ['a.py', 'absent()', "NameError: name 'absent'"],
    ['a.js', 'take(board', 'SyntaxError'],
    ['a.js', 'absent(board)', 'ReferenceError: absent'],
    ['A.java', 'take(board', 'expected'],
    ['A.java', 'take(board); absent()', 'cannot find symbol.*absent'],
  ])('that is itself at fault is no fault of %s: %s', async (name, call, error) => {
    expect(await wordsOf(fileOf(name), ['--call', call])).toMatch(
      new RegExp(`^Not run\\. The call itself fails\\. .*${error}`),
    );
  });

  test('with no board in it runs on the program’s own', async () => {
    const own = `\ngrid = [list("${CLASSIC}"[at : at + 9]) for at in range(0, 81, 9)]`;
    const words = await wordsOf(fileOf('a.py', TWO_STEPS['a.py'] + own), [
      '--call',
      'Solution().solve(grid)',
    ]);
    expect(words).toMatch(/^Right.*We ran “Solution\(\)\.solve\(grid\)” after it.*12 trial/);
  });

  test('whose answer is out of sight is told how to show it, and is no validator', async () => {
    const file = fileOf(
      'a.py',
      `def go(cells):
    gaps = [at for at in cells if not cells[at]]
    for digit in range(1, 10) if gaps else []:
        cells[gaps[0]] = 0
        if all(cells[at] != digit for at in cells if at // 9 == gaps[0] // 9):
            cells[gaps[0]] = digit
            if go(cells): return True
    return not gaps`,
    );
    expect(await wordsOf(file, ['--call', 'go(dict(enumerate(sum(board, []))))'])).toMatch(
      /^Not run\. .*end the call with an expression/,
    );
  });

  test('may be of a validator', async () => {
    const file = fileOf(
      'a.py',
      'def fine(x, rows):\n    return all(sum(map(bool, r)) == len(set(r) - {0}) for r in rows)',
    );
    expect(await resultOf(file, ['--call', 'fine(0, board)'])).toMatchObject({
      verdict: 'wrong',
      fault: { kind: 'wrong-answer' },
    });
  });
});

describe('--puzzle', () => {
  const OTHER = '..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..';
  const puzzles = () => saved({ 'two.txt': `${CLASSIC}\n${OTHER}\n` });

  test('is tried whole', async () => {
    expect(await wordsOf(fileOf('a.py', PYTHON), ['--puzzle', puzzles()])).toContain(
      'It is right on all your 2 puzzles',
    );
    const picky = PYTHON.replace('self.solve(board)', 'board[0][2] == "3" or $&');
    const { stdout, status } = await debug(fileOf('a.py', picky), [
      '--puzzle',
      puzzles(),
      '--json',
    ]);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { verdict: 'wrong' }]);
    expect([OTHER, ...trialsOf(9).map(toLine)]).toContain(JSON.parse(stdout).puzzle);
  });

  test('does not excuse a script that prints an answer which it has written out', async () => {
    const answer =
      '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
    const file = fileOf('a.py', `puzzle = "${CLASSIC}"\nprint("${answer}")`);
    expect(await resultOf(file, ['--puzzle', CLASSIC])).toMatchObject({ verdict: 'wrong' });
  });
});

describe('a solver that fails on one run in twenty is wrong, and alike each time', () => {
  const SOLVERS = { 'a.py': PYTHON, 'a.js': JAVASCRIPT, 'A.java': JAVA };
  test.each([
    ['a.py', 'import random, time; random.seed(time.time()); random.random() < 0.05 or $&'],
    ['a.py', 'import random; random.Random().random() < 0.05 or $&'],
    ['a.py', 'import numpy; numpy.random.default_rng().random() < 0.05 or $&'],
    ['a.js', 'if (Math.random() > 0.05) $&'],
    ['A.java', 'if (new Random(System.nanoTime()).nextInt(20) > 0) $&'],
    ['A.java', 'if (java.util.concurrent.ThreadLocalRandom.current().nextInt(0, 20) > 0) $&'],
  ])('%s: %s', async (name, line) => {
    const file = fileOf(
      name,
      SOLVERS[name].replace(/self\.solve\(board\)|solve\(board, 0\);/, line),
    );
    const words = await wordsOf(file);
    expect(words).toMatch(/^Wrong.*It uses random numbers/);
    expect(await wordsOf(file)).toBe(words);
  });
});

test('a library that draws random numbers as it loads makes no program random', async () => {
  const text = `import numpy\n${PYTHON.replace('board[r][c] = "."', 'pass')}`;
  expect(await wordsOf(fileOf('a.py', text))).toMatch(/^Wrong(?!.*random)/);
});

test('an exit status other than 0 is a remark', async () => {
  const script = `${PYTHON}\nrows = [list("${CLASSIC}"[at : at + 9]) for at in range(0, 81, 9)]\nSolution().solve(rows)\nexit(3)`;
  expect(await wordsOf(fileOf('a.py', script))).toMatch(/^Right.*exits with status 3/);
});
