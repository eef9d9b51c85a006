import { describe, expect, test } from 'vitest';
import { printPuzzle } from '../../../../src/sudoku/print.ts';
import { readPuzzles } from '../../../../src/sudoku/read/read.ts';
import { parseLine } from '../../../../src/sudoku/board.ts';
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
import { STYLES } from './styles.ts';

const rowsOf = (line, open, close, separator = ', ') =>
  cellsOf(line, '0')
    .map((row) => open + row.join(separator) + close)
    .join('\n');
const titlesOf = (text) => readPuzzles(text).puzzles.map(({ title }) => title);

describe('a board in a program', () => {
  const PROGRAMS = {
    Python: (line) =>
      `import sys\nrows, cols = [0] * 9, [0] * 9\nboard = [\n${rowsOf(line, '\t[', '],')}\n]\nSTEPS = [(0, 1, 0), (1, 0, 0)]\ndef go(b):\n\tfor r in (0, 3, 6):\n\t\tx = r // 3\n\t\t\t\n\t\t\t\n\t\t\t\n\t\t\t\n\t\t1\n\treturn True`,
    'a docstring': (line) =>
      `def main():\n    text = """\n${grid(line, ' ')}\n    """\n    return 1e+10`,
    C: (line) =>
      `#include <stdio.h>\nint dx[] = {0, 1, 0, -1};\nint b[9][9] =\n{\n${rowsOf(line, '\t{', '},')}\n};\nint main(void) {\n\tlong big = 1000000000000000;\n${'\tput(0, 1, 2, 3);\n'.repeat(4)}\t}\n}`,
    Java: (line) =>
      `class A {\n\tstatic String HEX = "0123456789ABCDEF";\n\tvoid f() {\n${rowsOf(line, '\t\tb.add(Arrays.asList(', '));')}\n\t\tSystem.out.println("+-------+-------+");\n\t}\n}`,
    Go: (line) =>
      `func main() {\n\tb := [][]int{\n${rowsOf(line, '\t\t{', '},')}\n\t}\n\tfor i := 0; i < 9; i++ {\n\t\ti++\n\t}\n}`,
    Rust: (line) =>
      `fn main() {\n    let b = vec![\n${rowsOf(line, '        vec![', '],')}\n    ];\n    let seen = [[0; 9]; 9];\n}`,
    JavaScript: (line) =>
      `const BOXES = [[0, 1, 2, 9, 10, 11, 18, 19, 20]];\nfunction f() {\n  return solve('${line}');\n}`,
    'adjacent strings': (line) =>
      `public class A {\n\ts =\n${grid(line).replace(/.+/g, '\t\t"$&\\n"')};\n}`,
    'continued lines': (line) =>
      `fn main() {\n  let s = "\\\n${grid(line).replace(/.+/g, '    $&\\')}\n  ";\n}`,
    Lisp: (line) => `(defun go (b) b)\n(setq b\n  #2A(${rowsOf(line, '(', ')', ' ')}))`,
    OCaml: (line) => `let b = [|\n${rowsOf(line, '  [|', '|];', '; ')}\n|]`,
    'Lua, below a comment': (line) =>
      `--[[ old\n${rowsOf(OTHER, '{', '},')}\n]]\nb = {\n${rowsOf(line, '{', '},')}\n}`,
    'Haskell, below a comment': (line) =>
      `{- old\n${rowsOf(OTHER, '[', '],')}\n-}\nb = [\n${rowsOf(line, '[', '],')}\n]`,
    'C, between tables': (line) =>
      `#include <a.h>\nint bits[] = {0,1,1,2,1,2,2,3,1,2,2,3,2,3,3,4};\nint b[][] = {\n${rowsOf(line, '{', '},')}\n};\nint work[][] = {\n${rowsOf('.'.repeat(81), '{', '},')}\n};`,
    'joined strings': (line) =>
      `void f() {\n  s = ${grid(line).replace(/.+/g, '"$&\\n" +')} "";\n}`,
  };

  describe.each(Object.entries(PROGRAMS))('in %s', (_, write) => {
    test.each([FOUR, SIX, NINE, emptyRow(NINE, 4)])(
      'is read with no error and no title: %s',
      (line) => {
        expectRead(write(line), line);
        expect(titlesOf(write(line))).toEqual([undefined]);
      },
    );
  });

  test('that is broken is still refused at its place', () => {
    expectRefused(PROGRAMS.C(NINE).replace('{6, 0, 0,', '{6, 0,'), /Row 2 \(line 6\) has 8 cells/);
    expectRefused(PROGRAMS.JavaScript(NINE.slice(1)), /Line 3 has 80 cells/);
  });

  test('may have its solution before it', () => {
    expectRead(
      `def f():\n  solution = [${rowsOf(SOLVED, '[', '],')}]\n  board = [${rowsOf(NINE, '[', '],')}]`,
      NINE,
    );
  });

  test.each(['[0] * 9', '[0]*9', '[0; 9]', '["."] * 9'])('may have the row %s', (row) => {
    const line = emptyRow(NINE, 8);
    expectRead(`[${rowsOf(line, '[', '],').replace(/\[0(, 0){8}\],$/, row)}]`, line);
  });

  test.each([
    ['Just $&', 'Nothing'],
    ['Some($&)', 'None'],
    ['(Just $&)', 'Nothing'],
    ['Some $&', 'None'],
    ['Given($&)', 'Empty'],
  ])('may wrap its cells as %s', (digit, blank) => {
    expectRead(
      `[${rowsOf(NINE, '[', '],').replace(/[1-9]/g, digit).replaceAll('0', blank)}]`,
      NINE,
    );
  });

  test.each(['\\n', '\\r\\n'])('may be one string with %s between its rows', (end) => {
    for (const separator of ['', ' ', ',', '\\t']) {
      const text = grid(NINE, separator).replaceAll('\n', end);
      for (const around of ['$', '"$"', '{"id": 3, "task": "$"}', `print('$${end}')\nreturn`])
        expectRead(
          around.replace('$', () => text),
          NINE,
        );
    }
  });
});

describe('another symbol as the blank', () => {
  const styles = [
    'bare',
    'double-spaced',
    'ASCII borders',
    'quoted semicolons',
    'printed lists',
    'strings',
    'Java strings',
    'C++',
  ];

  describe.each([...'?B:o'])('%s', (blank) => {
    test.each([NINE, emptyRow(NINE, 4), SIX])('is read with a note in %s', (line) => {
      const rows = cellsOf(line, blank);
      for (const text of [rows.flat().join(''), ...styles.map((style) => STYLES[style](rows))]) {
        expectRead(text, line);
        expect(notesOn(text)).toContain(`“${blank}” was taken for an empty cell`);
      }
    });
  });

  test('may be a hash, where that can be no comment', () => {
    for (const separator of ['', ' ', ',']) expectRead(grid(NINE, separator, '#'), NINE);
  });

  test('must stand four times, beside no other blank, and be no digit', () => {
    expectRefused(SOLVED.replace(/^.../, '???'), /“\?” at r1c1/);
    expectRefused(NINE.replace(/\.{4}/, '????'), /“\?” at r1c6/);
    expectRead(SIXTEEN.replaceAll('.', 'B'), SIXTEEN.replaceAll('.', 'B'));
  });
});

describe('a list of clues', () => {
  const each = (write) =>
    [...NINE].flatMap((digit, cell) =>
      digit === '.' ? [] : write(Math.floor(cell / 9) + 1, (cell % 9) + 1, digit),
    );

  test.each([1, 14, 29])('is refused at a stray line after clue %i, and never cut there', (at) => {
    for (const stray of ['clue(1,2).', 'Lower half']) {
      const facts = each((...clue) => `clue(${clue}).`).toSpliced(at, 0, stray);
      expectRefused(facts.join('\n'), RegExp(`Line ${at + 1} is not a row`));
    }
  });

  test('is refused under a header that gives another order', () => {
    const lines = each((row, column, digit) => `${digit},${row},${column}`);
    expectRefused(['value,row,col', ...lines].join('\n'), /in that order, not “value row col”/);
  });

  test.each(["b[R][C] = 'D';", 'b[R, C] <- D', 'A(R,C) = D;', '(R, C): D,'])('as %s', (form) => {
    const lines = each((R, C, D) => form.replace(/[RCD]/g, (name) => ({ R, C, D })[name]));
    expectRead(lines.join('\n'), NINE);
  });

  const cluesOf = (line, base, write) => {
    const size = Math.sqrt(line.length);
    return [...line]
      .flatMap((digit, cell) =>
        digit === '.' ? [] : write(Math.floor(cell / size) + base, (cell % size) + base, digit),
      )
      .join('');
  };

  test.each([
    (r, c, d) => `${r} ${c} ${d}\n`,
    (r, c, d) => `${r},${c},${d}\n`,
    (r, c, d) => `${r}\t${c}\t${d}\n`,
    (r, c, d) => `given(${r}, ${c}, ${d}). `,
    (r, c, d) => `(${r}, ${c}, ${d}), `,
    (r, c, d) => `board[${r}][${c}] = ${d};\n`,
  ])('is read from 0 or from 1, with a note: %s', (write) => {
    for (const line of [NINE, SIX, FOUR])
      for (const base of [0, 1]) {
        expectRead(cluesOf(line, base, write), line);
        expect(notesOn(cluesOf(line, base, write))).toContain(`counting from ${base}`);
      }
  });

  const bare = (line) => cluesOf(line, 1, (...clue) => `${clue.join(' ')}\n`);

  test('may have a size, a count, a header or an end', () => {
    for (const head of ['9\n30\n', '9 3 3\n', '9 9 30\n', 'row col digit\n'])
      expectRead(`${head}${bare(NINE)}0 0 0\n`, NINE);
    expectRead(`30\n${bare(NINE)}21\n${bare(OTHER)}`, NINE, OTHER);
  });

  test('is refused if it repeats a cell, has a broken line, or counts from both 0 and 1', () => {
    expectRefused(`${bare(NINE)}1 1 6`, /repeats a cell on line 31/);
    expectRefused(`${bare(NINE)}0 2 6`, /from 0 or from 1/);
    expectRefused(bare(NINE).replace('5 4 8', '5 4'), /line 15/i);
    expectRefused(bare(NINE).replace('5 4 8', '5 4 8 1'), /line 15/i);
  });
});

test.each(['9 3 3', '9', '9 9', '3 3'])('the size line %s may stand before each grid', (size) => {
  expectRead(`${size}\n${grid(NINE, ' ')}\n${size}\n${grid(OTHER, ' ')}\n0 0 0`, NINE, OTHER);
  expectRead(`4 2 2\n${grid(FOUR, ' ')}\n16 4 4\n${grid(SIXTEEN, ' ')}`, FOUR, SIXTEEN);
});

test.each([
  'ASCII borders',
  'inner borders',
  'spaces in borders',
  'a border round each cell',
  'numbers',
  'bare',
])('text may stand beside a grid with %s', (style) => {
  const side = ['Keys', 'a - Go left', '', 'Time: 02:15', 'q - Leave'];
  expectRead(
    eachLine(STYLES[style](cellsOf(NINE)), (line, index) => `${line}    ${side[index % 5]}`),
    NINE,
  );
});

test('a player’s digits are left out with a note', () => {
  for (const text of [
    NINE.replace('..', '+4+6'),
    grid(NINE, ' ').replace('. .', '+4 +6'),
    grid(NINE).replace('..', '+4+6'),
  ]) {
    expectRead(text, NINE);
    expect(notesOn(text)).toMatch(/player’s/);
  }
});

test.each([
  'Puzzle 2024010512345678',
  'Seed 1234123412341234',
  '2024010512345678\n',
  'Monday: warm-up',
])('%j is a heading', (heading) => {
  expectRead(`${heading}\n${grid(NINE)}`, NINE);
  expect(titlesOf(`${heading}\n${grid(NINE)}`)[0]).toMatch(heading.slice(0, 4));
});

test('a statistic or a line of code is no title', () => {
  for (const line of ['Difficulty: Easy', 'Givens: 30', 'return True'])
    expect(titlesOf(`${line}\n${printPuzzle(parseLine(NINE), 'grid')}`)).toEqual([undefined]);
});

describe('a refusal names', () => {
  test('indented JSON with an object for each cell', () => {
    const rows = cellsOf(NINE, '0').map((row) => row.map((digit) => ({ value: Number(digit) })));
    expect(readPuzzles(JSON.stringify(rows, null, 2)).problems).toEqual([
      { message: 'This is JSON with an object for each cell. Give rows of digits.' },
    ]);
  });

  const square = (size) =>
    Array.from({ length: size }, (_, row) =>
      Array.from({ length: size }, (_, column) => (row + 3 * column) % 10),
    );

  test('a selection that is a column short', () => {
    for (const separator of ['\t', ','])
      expectRefused(
        cellsOf(NINE, '')
          .map((row) => row.slice(1).join(separator))
          .join('\n'),
        /9 rows of 8 cells/,
      );
  });

  test.each([5, 8, 12, 25])('the size %i', (size) => {
    for (const text of [
      square(size).join('\n'),
      JSON.stringify(square(size)),
      square(size).flat().join(''),
    ])
      expectRefused(text, new RegExp(`That is ${size}×${size}`));
  });

  test('overlapping grids', () => {
    expectRefused(square(21).join('\n'), /overlap/);
    expectRefused(
      square(15)
        .map((row, index) => row.slice(0, index < 6 || index > 8 ? 9 : 15).join(' '))
        .join('\n'),
      /overlap/,
    );
  });

  test('JSON with an object for each cell', () => {
    const cells = [...NINE].map((symbol, cell) => ({
      row: Math.floor(cell / 9),
      col: cell % 9,
      value: Number(symbol) || null,
    }));
    for (const indent of [0, 2])
      expectRefused(JSON.stringify({ cells }, null, indent), /object for each cell/);
  });

  test('a missing label', () => {
    const labelled = STYLES['letter labels'](cellsOf(NINE));
    expectRefused(labelled.replace('D |', '  |'), /label is missing/);
    expectRefused(labelled.replace(' 5 6', ' 6'), /label is missing/);
  });
});

test.each([
  [`Monday\n${grid(NINE).replace('98', '9?')}`, { line: 4, symbol: '?' }],
  [`Monday\n${grid(NINE).replace('98', '9')}`, { line: 4 }],
  [`Monday\n${grid(NINE).slice(10)}`, { line: 2 }],
  [`${NINE}\n${NINE.replace('98', '9?')}`, { line: 2, symbol: '?' }],
  [`${NINE}\n${NINE.slice(1)}`, { line: 2 }],
  ['puzzle\n5.3007E+80', { line: 2, symbol: '5.3007E+80' }],
  [`${NINE}\n/* old`, { line: 2 }],
  ['hello', {}],
])('a refusal carries its place as data: %j', (text, place) => {
  expect(readPuzzles(text).problems).toEqual([{ message: expect.any(String), ...place }]);
});
