// The tree of any recursion, and the exercises, in each language's own runtime.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonOf, parseReport } from '../../src/debugger/saved-report.ts';
import { debug, resultOf, saved, tree, wordsOf } from './command.ts';

const starter = (name) => readFileSync(`static/starters/${name}`, 'utf8');
const recordsOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

const FIBONACCI = {
  'a.py': 'def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n',
  'a.js': 'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\n',
  'A.java': 'class A { static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } }',
};

const SUBSETS_IN_JAVA = `import java.util.*;
class Solution {
  List<List<Integer>> found = new ArrayList<>();
  public List<List<Integer>> subsets(int[] nums) {
    search(nums, 0, new ArrayList<>());
    return found;
  }
  void search(int[] nums, int start, List<Integer> path) {
    found.add(new ArrayList<>(path));
    for (int i = start; i < nums.length; i++) {
      path.add(nums[i]);
      search(nums, i + 1, path);
      path.remove(path.size() - 1);
    }
  }
}`;

describe('tree', () => {
  test.each(Object.entries(FIBONACCI))('gives the calls and returns of %s', async (name, text) => {
    const call = name === 'A.java' ? 'A.fib(2)' : 'fib(2)';
    const ran = await tree(saved({ [name]: text }), ['--call', call, '--json']);
    expect(recordsOf(ran)).toEqual([
      { type: 'call', name: 'fib', depth: 0, args: { n: 2 } },
      { type: 'call', name: 'fib', depth: 1, args: { n: 1 } },
      { type: 'return', name: 'fib', depth: 1, value: 1 },
      { type: 'call', name: 'fib', depth: 1, args: { n: 0 } },
      { type: 'return', name: 'fib', depth: 1, value: 0 },
      { type: 'return', name: 'fib', depth: 0, value: 1 },
    ]);
    expect(ran.status).toBe(0);
  });

  test.each([
    ['fib(2', 'The call does not parse.'],
    ['fob(2)', 'The call names something that the program does not have.'],
  ])('refuses the call %s, and says why', async (call, words) => {
    const { stderr, status } = await tree(saved({ 'a.py': FIBONACCI['a.py'] }), ['--call', call]);
    expect([stderr, status]).toEqual([expect.stringContaining(words), 2]);
  });

  test('keeps the calls before a crash', async () => {
    const source = 'def f(n):\n    return 1 // n + f(n - 1)\nf(2)\n';
    const { stdout, stderr, status } = await tree(saved({ 'a.py': source }));
    expect([stdout, status]).toEqual(['f(n=2)\n  f(n=1)\n    f(n=0)\n', 1]);
    expect(stderr).toContain('It crashed at line 2, after 3 calls.');
  });

  test('shows a value without running its code, and cuts a circular one short', async () => {
    const source = `class Loud:
    def __repr__(self):
        raise SystemExit("asked")
def f(n, loud, ring):
    return n and f(n - 1, loud, ring)
ring = []
ring.append(ring)
f(1, Loud(), ring)
`;
    const { stdout, status } = await tree(saved({ 'a.py': source }));
    expect([stdout.split('\n')[0], status]).toEqual(['f(n=1, loud=Loud, ring=[(itself)]) → 0', 0]);
  });
});

describe('an exercise', () => {
  test.each(['subsets.py', 'permutations.py'])('that we offer is right: %s', async (name) => {
    const result = await resultOf(saved({ [name]: starter(name) }));
    expect(result).toMatchObject({ verdict: 'right', puzzle: null });
  });

  test.each([
    ['a.py', starter('subsets.py'), 'path[:]', 'path'],
    ['Solution.java', SUBSETS_IN_JAVA, 'new ArrayList<>(path)', 'path'],
  ])('in %s that stores its path itself is told so', async (name, right, copy, same) => {
    const words = await wordsOf(saved({ [name]: right.replace(copy, same) }));
    expect(words).toContain('It lacks the answer [1].');
    expect(words).toContain('An answer changed after it was stored.');
  });

  // To renew the file, run this test with -u.
  test('is recorded in the lesson as it would be today', async () => {
    const file = saved({ 'subsets.py': starter('subsets.py') });
    const page = join(dirname(file), 'run.html');
    await debug(file, ['--html', page]);
    const [, text] = /<script id="saved-report" type="text\/plain">([\w+/=]+)</.exec(
      readFileSync(page, 'utf8'),
    );
    const { report } = await parseReport(text);
    const recording = { ...report.recording, request: { ...report.recording.request, seconds: 0 } };
    const kept = { id: 'example', report: { ...report, recording, traces: [] } };
    await expect(jsonOf(kept)).toMatchFileSnapshot('../../static/recorded-subsets.json');
  });
});
