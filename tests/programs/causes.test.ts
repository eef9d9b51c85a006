// The search is tested on JavaScript, in the unit tests. These show that the other recorders serve it.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SEEDED_BUGS } from '../fixtures/causes/bugs.ts';
import { JAVASCRIPT, PYTHON, resultOf, saved, wordsOf } from './command.ts';

const seeded = (program, line) =>
  SEEDED_BUGS.find((bug) => bug.program === program && bug.line === line).source;
const causeOf = async (files) => (await resultOf(saved(files), ['--hints', '2'])).cause;

describe('a cause', () => {
  test.each([
    ['options.py', 5, '`top` is 1. It needed to be 3.'],
    ['slices.py', 11, '`x0` is'],
    ['chars.java', 27, 'needed to come out true.'],
  ])('is mended in %s, on line %i', async (file, line, says) => {
    const cause = await causeOf({ [file]: seeded(file, line) });
    expect(cause).toMatchObject({ file, lines: [line], text: expect.stringContaining(says) });
    expect(cause.mended).toEqual(expect.any(String));
  });

  test('is at the line of a while loop’s test', async () => {
    const source = PYTHON.replace('for k in range(9):', 'k = 0\n        while k < 8:').replace(
      / {16}return False\n/,
      '$&            k += 1\n',
    );
    expect((await causeOf({ 'a.py': source })).text).toContain(
      '`k < 8` is false here, with `k` = 8.',
    );
  });

  test('is mended in a Java exercise of bare methods', async () => {
    const source = `public List<List<Integer>> subsets(int[] nums) {
  List<List<Integer>> all = new ArrayList<>();
  go(nums, 0, new ArrayList<>(), all);
  return all;
}
void go(int[] nums, int start, List<Integer> path, List<List<Integer>> all) {
  all.add(new ArrayList<>(path));
  for (int i = start; i < nums.length; i++) {
    path.add(nums[i]);
    go(nums, i + 1, path, all);
  }
}`;
    const { lines, mended } = await causeOf({ 'Solution.java': source });
    expect([lines, mended]).toEqual([
      [9],
      expect.stringContaining('path.remove(path.size() - 1);'),
    ]);
  });

  test('names the file that it is in, as the fault does', async () => {
    const [solver, check] = seeded('options.py', 5)
      .split(/(?=def next_blank)/)
      .reverse();
    const files = { 'main.py': `from rules import options\n${solver}`, 'rules.py': check };
    const { fault, cause } = await resultOf(saved(files), ['--hints', '1']);
    expect([fault.file, cause.file, cause.lines]).toEqual(['main.py', 'rules.py', [5]]);
    expect(cause.mended).toMatch(/^def options[^]*r \/\/ 3 \* 3/);
  });

  test('is printed a hint at a time', async () => {
    const file = saved({ 'a.py': PYTHON.replace('c - c % 3', 'c % 3') });
    const first = await wordsOf(file, ['--hints', '1']);
    const last = await wordsOf(file, ['--hints', '3']);
    expect(first).toContain('Why: Your function `fits` refused 1 in r1c3, where that digit fits.');
    expect(first).toContain('Look at line 26:  in_box = board[');
    expect(first).toContain('[1]');
    expect(first).not.toMatch(/c - c % 3|It needed/);
    expect(last).toMatch(/The value: .*It needed[^]*\n\+ .*c - c % 3/);
  });

  test.each([
    ['a.py', `open("note.txt", "w").write("x")\n${PYTHON.replace('123456789', '12345678')}`],
    [
      'a.js',
      `require("fs").writeFileSync("note.txt", "x");\n${JAVASCRIPT.replace('123456789', '12345678')}`,
    ],
  ])('is sought in %s with the edits contained as it is', async (name, source) => {
    const file = saved({ [name]: source });
    const { cause } = await resultOf(file, ['--hints', '1']);
    expect([cause.mended, existsSync(join(dirname(file), 'note.txt'))]).toEqual([
      expect.stringContaining('123456789'),
      false,
    ]);
  });
});
