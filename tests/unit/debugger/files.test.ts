import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bytesOf, fileOfBytes } from '../../../src/debugger/data-files.ts';
import { programOfFiles, withFiles } from '../../../src/debugger/dropped.ts';
import { tidied } from '../../../src/debugger/pasted.ts';
import { programOf } from '../../../src/debugger/program.ts';
import { callsAt, moveCount } from '../../../src/debugger/record/recording.ts';
import { named, parseReport, printReport } from '../../../src/debugger/saved-report.ts';
import { CLASSIC } from '../../../src/sudoku/examples.ts';
import { toLine } from '../../../src/sudoku/board.ts';
import { startersIn } from '../../../src/page/features/your-code/starters.ts';
import { examined, faultWords, verdictWords } from './in-process.ts';

const SOLVER = startersIn('javascript')['A working solver'];
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));

describe('pasted code', () => {
  test.each([
    ['Try this:\n```python\nx = 1\n```\nIt prints:\n```\n1\n```', '\n\nx = 1\n\n\n\n\n'],
    ['```py\na\n```\n```sh\nb\n```\n```py\nc\n```', '\na\n\n\n\n\n\nc\n'],
    ['    if x:\n        y = 1', 'if x:\n    y = 1'],
    [
      'def a(self):\n        pass\n    def b(self):\n        pass',
      'def a(self):\n    pass\ndef b(self):\n    pass',
    ],
    ['"""\n```\nkept\n```\n"""', '"""\n```\nkept\n```\n"""'],
  ])('%j is tidied, and keeps its line numbers', (text, tidy) => {
    expect(tidied(programOf('python', text)).files[0].text).toBe(tidy);
  });

  test.each([
    [
      'line-numbers',
      SOLVER.split('\n')
        .map((line, at) => `${at + 1} ${line}`)
        .join('\n'),
    ],
    ['smart-quotes', SOLVER.replace("'.'", '‘.’')],
  ])('with %s is not run, and says so', async (obstacle, source) => {
    expect(await examined(source)).toMatchObject({ verdict: 'not-run', obstacle });
  });
});

describe('several files', () => {
  const FILES = {
    'grid.txt': toLine(CLASSIC),
    'search.js': `${SOLVER.replace('solveSudoku', 'start')}module.exports = start;`,
    'lab.js': `const text = require('fs').readFileSync('grid.txt', 'utf8');
      require('./search')(text.match(/.{9}/g).map((row) => [...row]));`,
  };
  const { files } = programOfFiles(filesOf(FILES));
  const run = (change = (text) => text) =>
    examined(Object.fromEntries(files.map(({ name, text }) => [name, change(text)])));

  test('start from the one that brings in the others, and are followed', async () => {
    expect(files.map(({ name }) => name)).toEqual(['lab.js', 'grid.txt', 'search.js']);
    const { verdict, recording } = await run();
    expect([verdict, moveCount(recording)]).toEqual(['right', 8365]);
  });

  test('have a fault named by its file', async () => {
    const report = await run((text) => text.replace("board[r][c] = '.';", ''));
    expect(faultWords(report)).toMatch(/^Line 11 of search\.js wrote 9 in r1c8\./);
  });

  test('are kept in the report only if they were used, and never if they are hidden', async () => {
    const { program, recording } = await examined({
      'lab.js': `require('fs').readFileSync('.env'); console.log('marks.csv');${FILES['lab.js']}`,
      'marks.csv': 'secret',
      '.env': 'secret',
      'unused.js': 'secret',
      'search.js': FILES['search.js'],
      'grid.txt': FILES['grid.txt'],
    });
    expect(program.files.map(({ name }) => name)).toEqual(['lab.js', 'grid.txt', 'search.js']);
    expect(JSON.stringify(recording.request)).not.toContain('secret');
  });

  test.each([
    ['CRLF and a byte-order mark', [0xef, 0xbb, 0xbf, 53, 13, 10]],
    ['Windows-1252', [0xfc, 0x80, 13]],
    ['UTF-16', [0xff, 0xfe, 53, 0]],
  ])('keep their data byte for byte: %s', (_, bytes) => {
    expect([...bytesOf(fileOfBytes('a.csv', new Uint8Array(bytes)))]).toEqual(bytes);
  });

  test('take in a file that they name, and no other', () => {
    const program = { language: 'javascript', files: files.slice(0, 1) };
    expect(withFiles(program, files.slice(1)).files).toEqual(files);
    expect(withFiles(program, filesOf({ 'other.txt': '' }))).toBeNull();
    expect(withFiles({ ...program, files }, files.slice(0, 1))).toBeNull();
  });

  test('are another program if they are in another language', () => {
    const java = { language: 'java', files: filesOf({ 'Fib.java': 'int fib(int n) {}' }) };
    expect(withFiles(java, filesOf({ 'fib.js': '' }))).toBeNull();
  });
});

describe('a saved report', () => {
  test('is read back whole', async () => {
    const saved = named(await examined(fixture('programs/no-undo.js')));
    expect(await parseReport(await printReport(saved))).toEqual(saved);
  });

  test('of version 1 has its code, its fault and its calls', async () => {
    const { report } = await parseReport(fixture('released/report-v1-no-undo.txt'));
    expect(report.program).toEqual(programOf('javascript', fixture('programs/no-undo.js')));
    expect(verdictWords(report)).toBe('Wrong: a failed guess is not undone. ');
    expect(faultWords(report)).toMatch(/^Line 16 wrote 9 in r1c8\. That call returned false/);
    expect([...callsAt(report.recording, 2)].map(({ line, move }) => [line, move])).toEqual([
      [16, 2],
      [16, 1],
      [9, null],
      [9, null],
      [1, null],
    ]);
  });

  test('of version 1 has a validator’s misjudged board', async () => {
    const { report } = await parseReport(fixture('released/report-v1-validator-merged-boxes.txt'));
    expect(faultWords(report)).toMatch(/^It returned False for this valid board\./);
  });

  test('of version 2 has its verdict, its cause and its moves', async () => {
    const { report } = await parseReport(fixture('released/report-v2-no-undo.txt'));
    expect(report).toMatchObject({ verdict: 'wrong', cause: { lines: [16, 19, 17] } });
    expect(faultWords(report)).toMatch(/^Line 16 wrote 9 in r1c8\. That call returned false/);
    const other = await parseReport(fixture('released/report-v2-queens.txt'));
    expect(verdictWords(other.report)).toMatch(/^Not run\. We saw it solve no Sudoku/);
  });

  test('that is cut short says so', async () => {
    const text = fixture('released/report-v1-no-undo.txt').slice(0, 600);
    await expect(parseReport(text)).rejects.toThrow('cut short');
  });
});
