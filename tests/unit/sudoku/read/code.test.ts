import { describe, expect, test } from 'vitest';
import {
  cellsOf,
  emptyRow,
  expectRead,
  expectRefused,
  FOUR,
  grid,
  NINE,
  notesOn,
  OTHER,
  SIX,
} from './boards.ts';

const array = (line: string) =>
  `[\n${cellsOf(line, '0')
    .map((row) => `  [${row.join(', ')}],\n`)
    .join('')}]`;

describe('a table in code', () => {
  const BOXES = NINE.replace(
    /./g,
    (_, cell) => `${Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)}`,
  );
  const TABLES = {
    boxes: array(BOXES),
    'flat boxes': `[${[...BOXES]}]`,
    givens: array(NINE.replace(/\d/g, '1')),
    indices: JSON.stringify(
      cellsOf(NINE).map((row, at) => row.map((_, column) => at * 9 + column)),
    ),
    work: array('.'.repeat(81)),
  };

  test.each(Object.entries(TABLES))('of %s is no puzzle', (_, table) => {
    for (const write of [
      (name, value) => `${name} = ${value}\n`,
      (name, value) => `const ${name} = ${value};\n`,
      (name, value) => `${name} = np.array(${value})\n`,
      (name, value) =>
        `int[][] ${name} = new int[][] ${value.replaceAll('[', '{').replaceAll(']', '}')};\n`,
    ]) {
      expectRead(write('table', table) + write('board', array(NINE)), NINE);
      expectRead(write('board', array(NINE)) + write('table', table), NINE);
    }
    expectRead(`table = ${table}\nsolve(${array(NINE)})`, NINE);
    expectRead(`table = ${table}\nboard = "${NINE}"`, NINE);
  });

  test('is left out with a note, and never loads in place of a board', () => {
    const text = `table = ${TABLES.boxes}\nboard = ${array(NINE).replace('5, 3,', '5,')}`;
    expectRefused(text, /line 13\) has 8 cells/);
    expect(notesOn(text)).toMatch(/lookup table/);
  });

  test('is neither a second puzzle nor a board with one clash', () => {
    const clashing = '55'.padEnd(81, '.');
    expectRead(
      `a = ${array(NINE)}\nb = ${array(OTHER)}\nc = ${array(clashing)}`,
      NINE,
      OTHER,
      clashing,
    );
  });
});

test.each([
  'fits(0, 1, #)',
  'assert fits(0, #, 4)',
  'print(fits(#, 1, 4))',
  'put(0, 1, 2, #);',
  'b[0][#] = 4',
])('calls such as %s are no grid beside a puzzle', (call) => {
  for (const times of [1, 2, 4, 5]) {
    const calls = Array.from({ length: times }, (_, at) => call.replace('#', `${at}`)).join('\n');
    for (const puzzle of [NINE, grid(NINE), `board = ${array(NINE)}`]) {
      expectRead(`${puzzle}\n${calls}`, NINE);
      expectRead(`${calls}\n${puzzle}`, NINE);
    }
  }
});

test.each([FOUR, SIX, NINE])('a short or long row in a program is named: %s', (line) => {
  const rows = cellsOf(line, '0');
  for (const row of [rows[1].slice(1), [...rows[1], '0']])
    for (const write of [(row) => `[${row}],`, (row) => `"${row.join('')}",`]) {
      const text = `import sys\nb = [\n${rows.with(1, row).map(write).join('\n')}\n]`;
      expectRefused(text, RegExp(`Row 2 \\(line 4\\) has ${row.length} cells`));
    }
});

test.each([0, 4, 8])('a tab-separated table among code may have the empty row %i', (row) => {
  const line = emptyRow(NINE, row);
  expectRead(`import sys\n${grid(line, '\t', '')}\nprint(board)`, line);
  expectRead(`def f():\n\ts = """\n${grid(line, '\t', '')}\n"""\n\t\t\t\n\treturn s`, line);
});

test('a line of indentation is no empty row', () => {
  expectRead(`import sys\nb = ${array(NINE).replaceAll('\n', '\n\t\t\t\n')}`, NINE);
});

test.each([FOUR, SIX, NINE])('a missing bracket is named, with its line: %s', (line) => {
  const lines = array(line).split('\n');
  for (const head of ['b = ', 'import sys; b = ']) {
    expectRefused(head + lines.with(2, lines[2].replace(']', '')).join('\n'), /Line 3 .* bracket/);
    expectRefused(head + lines.with(2, lines[2].replace('[', '')).join('\n'), /Line 3 .* bracket/);
    expectRefused(head + array(line).slice(0, -4), /bracket/);
  }
});
