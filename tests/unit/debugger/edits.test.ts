import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { languageOfFile } from '../../../src/debugger/languages.ts';
import { linesBefore } from '../../../src/debugger/mend/difference.ts';
import { editsOf } from '../../../src/debugger/mend/edits/edits.ts';
import { Source } from '../../../src/debugger/mend/source.ts';
import { parse } from '../../../src/debugger/mend/syntax.ts';

async function editsIn(text, language) {
  return editsOf(new Source(await parse(text, language), text, language, []));
}

const inPython = (body) => `def f(grid, row, col, path):\n${body.replace(/^/gm, '    ')}\n`;
const inJavaScript = (body) =>
  `function f(grid, row, col, path) {\n${body.replace(/^/gm, '  ')}\n}\n`;
const inJava = (body) =>
  `class A {\nboolean f(int[][] grid, int row, int col, List<Integer> path) {\n${body.replace(/^/gm, '  ')}\n}\n}\n`;
const AROUND = {
  python: inPython,
  javascript: inJavaScript,
  typescript: inJavaScript,
  java: inJava,
};

test.each([
  ['python', 'return row // 3', 'return row // 3 * 3'],
  ['python', 'return not row and col', 'return row and col'],
  ['python', 'return grid[col][row]', 'return grid[row][col]'],
  ['python', 'return row / 3, col / 3', 'return row // 3, col // 3'],
  [
    'python',
    'for k in path:\n    row += k\n    return row',
    'for k in path:\n    row += k\nreturn row',
  ],
  [
    'python',
    'path.append(row)  # why\nf(grid, row, col, path)',
    'path.append(row)  # why\nf(grid, row, col, path)\npath.pop()',
  ],
  ['python', 'while row < 9:\n    path.pop()', 'while row < 9:\n    path.pop()\n    row += 1'],
  ['javascript', 'return row || col || 1;', 'return row | col | 1;'],
  ['javascript', 'f(grid, row++, col, path);', 'f(grid, row + 1, col, path);'],
  ['javascript', 'if (row) path.pop();', 'if (row) { path.pop(); return; }'],
  ['typescript', 'const top: number = row / 3;', 'const top: number = Math.floor(row / 3);'],
  ['java', 'f(grid, row, col, path);', 'if (f(grid, row, col, path)) return true;'],
  [
    'java',
    'path.add(row);\nf(grid, row, col, path);',
    'path.add(row);\nf(grid, row, col, path);\npath.remove(path.size() - 1);',
  ],
])('in %s, %j can become %j', async (language, before, after) => {
  const edits = await editsIn(AROUND[language](before), language);
  expect(edits.map(({ text }) => text)).toContain(AROUND[language](after));
});

test('a puzzle and a print are never edited', async () => {
  const kept = 'grid = [1, 2, 3, 4, 5, 6, 7, 8, 9]\nprint(grid[0] + 1)\n';
  const edits = await editsIn(`${kept}last = 8\n`, 'python');
  expect(edits.length).toBeGreaterThan(0);
  expect(
    edits.filter(
      ({ text }) => /1, 2, 3, 4, 5, 6, 7, 8, 9/.test(text) && !text.includes('grid[0] + 1'),
    ),
  ).toEqual([]);
});

test('methods with no class around them are read', async () => {
  const edits = await editsIn('int size = 8;\nvoid main() {\n  solve(size < 9);\n}\n', 'java');
  expect(edits.find(({ text }) => text.includes('size <= 9')).lines).toEqual([3]);
});

test('every sample program has edits, each of a few lines that it has', async () => {
  const paths = ['tests/fixtures/verdicts', 'tests/fixtures/causes'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  for (const path of paths.filter((path) => languageOfFile(path) && !path.endsWith('bugs.ts'))) {
    const text = readFileSync(path, 'utf8');
    const lines = (await editsIn(text, languageOfFile(path))).flatMap(({ lines }) => lines);
    expect(Math.min(...lines), path).toBeGreaterThan(0);
    expect(Math.max(1, ...lines), path).toBeLessThanOrEqual(text.split('\n').length);
  }
});

test('an edited line keeps its number, and a new one has none of its own', () => {
  expect(linesBefore('a\nb\nc', 'a\nB\nnew\nc')).toEqual([0, 1, 2, -2, 3]);
});
