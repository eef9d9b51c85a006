// What stands around a puzzle, and texts that are no puzzle at all.
import { describe, expect, test } from 'vitest';
import { readPuzzles } from '../../../../src/sudoku/read/read.ts';
import {
  cellsOf,
  expectRead,
  expectRefused,
  FOUR,
  grid,
  NINE,
  notesOn,
  OTHER,
  SOLVED,
} from './boards.ts';

const numbers = (line) => cellsOf(line, '0').map((row) => row.map(Number));
const lists = (rows) => rows.map((row) => `[${row.join(', ')}]`).join(',\n');
const titlesIn = (text) => readPuzzles(text).puzzles.map(({ title }) => title);

describe.each(['20260305', '4100200300', '05/03/26', '5.3.26', '2026 03 05', '305'])(
  '%s is a title',
  (title) => {
    test.each([
      ['bare rows', (line) => grid(line)],
      ['rows with zeros', (line) => grid(line, '', '0')],
      ['spaced rows', (line) => grid(line, ' ')],
      ['lists', (line) => lists(numbers(line))],
      ['commas', (line) => grid(line, ',', '')],
      ['tabs', (line) => grid(line, '\t', '').replace(/\t+$/gm, '')],
    ])('above %s', (_, write) => {
      const text = `${title}\n${write(NINE)}\n${title}\n${write(OTHER)}`;
      expectRead(text, NINE, OTHER);
      expect(titlesIn(text)).toEqual([title, title]);
    });

    test('above a 4×4, or a line', () => {
      expectRead(`${title}\n\n${grid(FOUR)}`, FOUR);
      expectRead(`${title}\n${NINE}`, NINE);
    });
  },
);

test('a broken row is not taken for the title of the grid below it', () => {
  const [first, second] = [NINE, OTHER].map((line) => grid(line, '', '0'));
  expectRefused(`${first.slice(0, -1)}\n${second}`, /Row 9 .* 8 cells/, OTHER);
  expectRefused(`${first.slice(1)}\n${second}`, /Row 1 .* 8 cells/, OTHER);
  expectRefused(`410020030\n${first}`, /10 rows/);
});

describe.each([0, 2, '\t'])('JSON that is indented by %j', (indent) => {
  const json = (value) => JSON.stringify(value, null, indent);
  const record = {
    id: 4100200300410020,
    date: '20260305',
    size: [9, 9],
    tags: [1, 2, 3, 4],
    times: Array(20).fill(12),
    name: 'Mine',
    board: numbers(NINE),
    moves: Array.from({ length: 12 }, (_, move) => [move % 9, move % 4, 5]),
    solution: numbers(SOLVED),
  };

  test('has fields that are no rows', () => {
    const text = json([record, { ...record, board: OTHER, solution: null }]);
    expectRead(text, NINE, OTHER);
    expect(titlesIn(text)).toEqual(['Mine', 'Mine']);
  });

  test('may have its boards deep in lists of objects', () => {
    const grids = [NINE, OTHER].map((line) => ({ value: numbers(line), difficulty: 'Easy' }));
    expectRead(json({ grids: grids.slice(0, 1), results: 1 }), NINE);
    expectRead(json({ newboard: { grids, results: 2, message: 'All Ok' } }), NINE, OTHER);
    expectRead(json({ packs: [[{ grids }]], results: 2 }), NINE, OTHER);
  });

  test('may have a field for each row', () => {
    const rows = numbers(NINE).map((row, index) => [`row${index + 1}`, row]);
    expectRead(json(Object.fromEntries(rows)), NINE);
  });

  test('has its broken boards named', () => {
    expectRefused(json({ id: 12345678, board: numbers(NINE).slice(1) }), /8 rows of 9/);
    expectRefused(json({ id: 12, board: numbers(FOUR).slice(1) }), /3 rows of 4/);
    expectRefused(json([{ cells: FOUR }, { cells: FOUR.slice(1) }]), /15 cells/, FOUR);
  });
});

describe.each([',', ';', '\t'])('with %j between the cells', (separator) => {
  const full = grid(NINE, separator, '');

  test.each([FOUR, NINE, OTHER])('the rows of %s may lack their last empty ones', (line) => {
    const rows = grid(line, separator, '').replace(new RegExp(`${separator}+$`, 'gm'), '');
    expectRead(rows, line);
    expectRead(`Week 3\n${rows}\n`, line);
  });

  test('one short row among full ones has lost a cell', () => {
    expectRefused(full.replace(`8${separator}${separator}`, `8${separator}`), /Row 3 .* 8 cells/);
  });
});

test.each([
  ['', ''],
  ['Input: board = ', `\nOutput: ${JSON.stringify(cellsOf(SOLVED))}`],
  ['', `\n\n${grid(OTHER)}`, OTHER],
])('a board that has lost its first bracket is told so: %j', (before, after, ...others) => {
  const board = JSON.stringify(cellsOf(NINE)).slice(2);
  for (const text of [board, board.replaceAll('],', '],\n')])
    expectRefused(before + text + after, /^Line 1 .* opening bracket, “\[”\.$/, ...others);
});

test.each([
  [NINE, 4, /line 3 has 5 rows of 9/],
  [FOUR, 1, /line 3 has 3 rows of 4/],
])('a board with too few rows in a program has its line named', (line, lost, says) => {
  const program = `import numpy as np\n\ngrid = np.array([${lists(numbers(line).slice(lost))}])`;
  expectRefused(program, says);
  expectRead(`${program}\nother = "${OTHER}"`, OTHER);
});

test('one number in a cell is a slip, and many are pencil marks', () => {
  expectRefused(grid(NINE, ',').replace('5', '12'), /“12” at r1c1, which is neither/);
  expectRefused(grid(NINE, ' ', '124'), /pencil marks/);
});

test('a full table of clashing digits is left out only beside a puzzle', () => {
  const rowNumbers = SOLVED.replace(/./g, (_, cell) => String(Math.floor(cell / 9) + 1));
  const text = `${grid(rowNumbers)}\n\n${grid(NINE)}`;
  expectRead(text, NINE);
  expect(notesOn(text)).toMatch(/clash .* left out/);
  expectRead(grid(rowNumbers), rowNumbers);
});

test.each([
  '3.14159265358979323846',
  '0123 456 7890',
  '1, 2, 3, 4, 5',
  '1,2\n3,4\n5,6',
  '192.168.0.1\n10.0.0.1\n10.0.0.2',
  '1,5.5,100\n2,6.25,200\n3,7,300\n4,8,400\n5,9,1',
  'name,age,score\nAnn,12,88',
])('%j is quoted, and has no cells counted', (text) => {
  const [{ message }, ...others] = readPuzzles(text).problems;
  expect(others).toEqual([]);
  expect(message).toContain(`“${text.split('\n')[0]}”`);
  expect(message).not.toMatch(/has \d+ (cell|row)/);
});
