import { describe, expect, test } from 'vitest';
import {
  cellsOf,
  eachLine,
  emptyRow,
  expectRead,
  expectRefused,
  FOUR,
  grid,
  NINE,
  notesOn,
  OTHER,
  SIX,
  SIXTEEN,
  SOLVED,
} from './boards.ts';
import { chunks } from '../../../../src/sudoku/lists.ts';
import { readPuzzles } from '../../../../src/sudoku/read/read.ts';
import { STYLES } from './styles.ts';

describe.each(Object.entries(STYLES))('%s', (_, write) => {
  const text = (line: string) => write(cellsOf(line));

  test.each([
    FOUR,
    SIX,
    NINE,
    SIXTEEN,
    SOLVED,
    emptyRow(NINE, 0),
    emptyRow(NINE, 4),
    emptyRow(NINE, 8),
  ])('reads %s', (line) => {
    expectRead(text(line), line);
    expectRead(`Week 12, puzzle 3 of 40\n${text(line)}\nSet on 2024-01-05\n`, line);
  });

  test.each(['\n\n', '\nGrid 02\n', '\n\n2.\n', '\n# next\n'])(
    'reads two with %j between',
    (between) => {
      expectRead(text(NINE) + between + text(OTHER), NINE, OTHER);
    },
  );

  test('drops the solution', () => {
    expectRead(`${text(NINE)}\nSolution:\n${text(SOLVED)}`, NINE);
  });

  test.each([0, 4, 8])('refuses a missing row, or a stray symbol, at index %i', (index) => {
    const rows = cellsOf(NINE);
    expectRefused(write(rows.toSpliced(index, 1)), /8 rows|row 1/i);
    expectRefused(
      write(rows.with(index, rows[index].with(2, '?'))),
      new RegExp(`Row ${index + 1} .*“\\?`),
    );
  });

  test.each([0, 4, 8])('refuses a long row at index %i', (index) => {
    const rows = cellsOf(NINE);
    expectRefused(write(rows.with(index, [...rows[index], '1'])), /Row \d.* has \d+ cells/);
  });
});

describe('rows are never pooled or supplied', () => {
  test('four rows of 9 are a broken 9×9', () => {
    expectRefused(grid(NINE).slice(0, 39), /4 rows of 9/);
    expectRefused(JSON.stringify(cellsOf(NINE).slice(0, 4)), /4 rows of 9/);
  });

  test('lines of 16 are 4×4s unless a symbol is above 4', () => {
    for (const count of [9, 16]) expectRead(`${FOUR}\n`.repeat(count), ...Array(count).fill(FOUR));
    expectRead(grid('5'.padEnd(256, '.')), '5'.padEnd(256, '.'));
    expectRefused(grid(SIXTEEN).slice(17), /15 rows/);
    expectRefused(grid(SIXTEEN).slice(1), /Row 1 .*15 cells/);
  });

  test('grids may touch, but not if a row is missing', () => {
    expectRead(`${grid(NINE)}\n${grid(OTHER)}`, NINE, OTHER);
    expectRefused(`${grid(NINE).slice(10)}\n${grid(OTHER)}`, /17 rows/);
  });

  test.each(['\n\n', '\n=====\n', '\nNext\n'])(
    'a broken grid costs no other, with %j between',
    (between) => {
      expectRefused(
        [grid(NINE).slice(10), grid(OTHER), `${grid(NINE)}\n.........`].join(between),
        /8 rows[^]*10 rows/,
        OTHER,
      );
    },
  );

  test('short grids are not run together', () => {
    expectRefused(`${grid(FOUR).slice(5)}\n\n`.repeat(4), /3 rows/);
  });

  test('a gap that is not between bands is noted', () => {
    const text = eachLine(grid(NINE), (row, index) => (index === 4 ? `\n${row}` : row));
    expectRead(text, NINE);
    expect(notesOn(text)).toMatch(/gap above line 6/);
  });

  test('a header that is ruled off is not the missing row', () => {
    expectRefused(`123456789\n=========\n${grid(NINE).slice(10)}`, /8 rows/);
  });

  test('a short row is not padded', () => {
    for (const separator of ['', ' ', ',', '\t'])
      expectRefused(grid(NINE, separator).slice(0, -1 - separator.length), /Row 9 .*8 cells/);
    expectRefused(grid(NINE, ',', '').replace(',\n', '\n'), /Row 1 .*8 cells/);
  });

  test('a border is not the missing row', () => {
    expectRefused(`---------\n${grid(NINE).slice(10)}`, /8 rows/);
  });
});

describe('titles and labels', () => {
  test.each([
    'Grid 01',
    '12',
    '2024',
    '9x9',
    '9 9',
    'No. 123456',
    '2024-01-05',
    'Puzzle 123456789',
    '[Puzzle]',
    'Sudoku 1 - 4',
    '=== 7 ===',
    '第１問',
    'Exported 20240105120000',
    'Day 1 (2, 3, 4)',
  ])('%s holds no cells', (title) => {
    expectRead(`${title}\n${grid(NINE)}`, NINE);
    expectRefused(`${title}\n${grid(NINE).slice(10)}`, /8 rows/);
  });

  test('a title names the grid below it, as text', () => {
    const { puzzles } = readPuzzles(`Grid 01\n${grid(NINE)}\nTom & <b>Jo</b>\n\n${grid(OTHER)}`);
    expect(puzzles.map((puzzle) => puzzle.title)).toEqual(['Grid 01', 'Tom & <b>Jo</b>']);
  });

  test('a long row of a 4×4 is not taken for a labelled one', () => {
    expectRefused('4. 23.\n.2 4.\n34 12\n2. 34', /Row 1 .*5 cells/);
  });

  test('labels out of order are cells', () => {
    expectRefused(
      eachLine(grid(NINE, ' '), (row, index) => `${'124356789'[index]} ${row}`),
      /10 cells/,
    );
  });

  test('a first row of 1 to 9 is noted either way', () => {
    const line = '123456789' + NINE.slice(9);
    expectRead(grid(line), line);
    expect(notesOn(grid(line))).toMatch(/part of the puzzle/);
    expectRead(`123456789\n${grid(NINE)}`, NINE);
    expect(notesOn(`123456789\n${grid(NINE)}`)).toMatch(/column labels/);
  });

  test('a first column of 1 to 9 is noted', () => {
    expect(notesOn(eachLine(grid(NINE), (row, index) => `${index + 1} | ${row.slice(1)}`))).toMatch(
      /a column is missing/,
    );
  });

  test('a 6×6 drawn with upright boxes is noted', () => {
    expect(notesOn(grid(SIX).replace(/(..)(..)(..)/g, '$1|$2|$3'))).toMatch(/2 rows by 3 columns/);
  });

  test('pencil marks are refused by name', () => {
    expectRefused(grid(NINE, ' ', '1248'), /pencil marks/);
    expectRefused(grid(NINE, ',', '124'), /pencil marks/);
  });
});

test('the saved progress in an .sdk file is not a second puzzle', () => {
  const { puzzles, notes } = readPuzzles(
    '[Puzzle]\n.2..\n4..2\n.3.4\n..13\n[State]\n32..\n4..2\n.3.4\n..13',
  );
  expect(puzzles.map(({ line }) => line)).toEqual(['.2..4..2.3.4..13']);
  expect(notes).toEqual([expect.stringContaining('[State]')]);
});

test.each(['Markdown, empty header', 'Markdown, named columns', 'Markdown, labels'])(
  '%s may have a stray comma anywhere in its rule',
  (style) => {
    for (const line of [FOUR, NINE]) {
      const [header, rule, ...rows] = STYLES[style](cellsOf(line)).split('\n');
      for (let at = 0; at <= rule.length; at++)
        expectRead([header, `${rule.slice(0, at)},${rule.slice(at)}`, ...rows].join('\n'), line);
    }
  },
);

describe.each([
  [
    'Samurai',
    21,
    [
      [0, 0],
      [0, 12],
      [6, 6],
      [12, 0],
      [12, 12],
    ],
  ],
  [
    'twins',
    15,
    [
      [0, 0],
      [6, 6],
    ],
  ],
  [
    'close twins',
    12,
    [
      [0, 0],
      [3, 3],
    ],
  ],
] as const)('%s are named as overlapping', (_, side, corners) => {
  const covers = (row, column) =>
    corners.some(
      ([top, left]) => row >= top && row < top + 9 && column >= left && column < left + 9,
    );
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) =>
      covers(row, column) ? NINE[(row % 9) * 9 + (column % 9)] : ' ',
    ),
  );

  test.each([
    ['', ''],
    ['', ' '],
    ['', '|'],
    [' ', ' '],
    [' ', '  '],
    [' ', ' | '],
    ['  ', '  '],
    ['\t', '\t'],
  ])('with %j between cells and %j between boxes', (inBox, betweenBoxes) => {
    const lines = rows.map((row) =>
      chunks(row, 3)
        .map((box) => box.join(inBox))
        .join(betweenBoxes)
        .trimEnd(),
    );
    for (const betweenBands of ['\n', '\n\n', '\n------+------\n'])
      for (const blank of '.0')
        expectRefused(
          chunks(lines, 3)
            .map((band) => band.join('\n'))
            .join(betweenBands)
            .replaceAll('.', blank),
          /overlap/,
        );
  });
});

test.each([FOUR, SIX, NINE, OTHER])('spaces for blanks are named: %s', (line) => {
  expectRefused(`Monday\n${grid(line, '', ' ')}`, /spaces for blanks/);
  expectRefused(grid(line, ' ', ' ').replace(/ +$/gm, ''), /spaces for blanks/);
});

test('spaces for blanks are named on one line, and not in a full grid that is broken', () => {
  expectRefused(NINE.replaceAll('.', ' '), /spaces for blanks/);
  expectRefused(grid(SOLVED, '   ').slice(4), /Row 1 .*8 cells/);
});
