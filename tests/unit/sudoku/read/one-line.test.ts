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
  SIX,
  SIXTEEN,
  SIXTEEN_SOLVED,
  SOLVED,
} from './boards.ts';

const zeros = (line: string) => line.replaceAll('.', '0');

const STYLES: Record<string, (line: string) => string> = {
  bare: (line) => line,
  rated: (line) => `${line} 11.9`,
  'rated after a colon': (line) => `${line}:1`,
  numbered: (line) => `7. ${line}`,
  named: (line) => `Puzzle #7,${zeros(line)},easy`,
  commented: (line) => `${line} # was ${OTHER}`,
  'commented closely': (line) => `${line}#Medium`,
  hashed: (line) => `00ab183b305c ${zeros(line)}  1.2`,
  'with a UUID and a date': (line) =>
    `123e4567-e89b-12d3-a456-426614174000;${line};2024-01-05T10:00:00`,
  'with a long rating': (line) => `${line}\t0.30000000000000004`,
  declared: (line) => `String s = "${line}";`,
  called: (line) => `solve('${line}')`,
  XML: (line) => `<game created="1253000000000" data="${zeros(line)}" />`,
  'JSON Lines': (line) => JSON.stringify({ id: 3, puzzle: line }),
  Markdown: (line) => `| 1 | \`${line}\` | easy |`,
  'a flat array': (line) => `[${[...zeros(line)].join(', ')}]`,
  'a cell in each column': (line) => [...zeros(line)].join(','),
  address: (line) => `See https://example.org/2024/play?bd=${zeros(line)}&t=1700000000000`,
};

describe.each(Object.entries(STYLES))('%s', (_, write) => {
  test.each([FOUR, SIX, NINE, SIXTEEN])('reads %s, and keeps duplicates', (line) => {
    expectRead(write(line), line);
    expectRead(`${write(line)}\n`.repeat(9), ...Array(9).fill(line));
  });

  test('leaves out a line that is a cell short or long', () => {
    const text = [NINE, NINE.slice(1), OTHER, `${NINE}1`].map(write).join('\n');
    expectRefused(text, /Line 2 has 80 cells.*\nLine 4 has 82 cells/, NINE, OTHER);
  });
});

test('a list of 4×4s loads its good lines', () => {
  const lines = [FOUR, `${FOUR.slice(1)} 3`, FOUR, FOUR.replace('4', '5'), FOUR];
  expectRefused(lines.join('\n'), /Line 2 has 15 cells.*\nLine 4 has “5”/, FOUR, FOUR, FOUR);
});

test('sizes may be mixed', () => {
  expectRead([FOUR, SIX, NINE, FOUR, SIXTEEN].join('\n'), FOUR, SIX, NINE, FOUR, SIXTEEN);
});

test('a line may be written in groups', () => {
  expectRead(grid(NINE).replaceAll('\n', ' '), NINE);
  expectRead(grid(NINE).replaceAll('\n', ','), NINE);
  expectRefused(grid(NINE).replaceAll('\n', ' ').slice(1) + ' 1', /Line 1/);
});

test('a stray symbol is quoted', () => {
  expectRefused(NINE.replace('7', '?'), /Line 1 has “\?” at r1c5/);
});

test('JSON collections are read, with their names', () => {
  const objects = [
    { puzzle: NINE, solution: SOLVED, name: 'First' },
    { name: 'Second', grid: cellsOf(OTHER) },
  ];
  for (const indent of [0, 2]) {
    expectRead(JSON.stringify([NINE, OTHER], null, indent), NINE, OTHER);
    expect(readPuzzles(JSON.stringify(objects, null, indent)).puzzles).toEqual([
      { line: NINE, title: 'First' },
      { line: OTHER, title: 'Second' },
    ]);
  }
});

test('names beside a puzzle are kept, and a header is not one', () => {
  expect(readPuzzles(`id,name,puzzle\n1,,${OTHER}\n2,Anna’s best,${NINE}`).puzzles).toEqual([
    { line: OTHER },
    { line: NINE, title: "Anna's best" },
  ]);
});

describe('solutions', () => {
  test.each([',', '\t', ' ', ':1:', '\n'])('are dropped after %j', (between) => {
    expectRead(NINE + between + SOLVED, NINE);
    expectRead(SIXTEEN + between + SIXTEEN_SOLVED, SIXTEEN);
    expectRead(`${FOUR}${between}4321124334122134`, FOUR);
  });

  test('may come first in a table', () => {
    expectRead(`solution,puzzle\n${SOLVED},${NINE}`, NINE);
  });

  test('may come first in JSON', () => {
    for (const indent of [0, 2])
      expectRead(
        JSON.stringify({ solution: cellsOf(SOLVED), value: cellsOf(NINE) }, null, indent),
        NINE,
      );
  });

  test('are puzzles if they clash, change a given or follow a full grid', () => {
    const clashing = SOLVED.replace('534', '533');
    expectRead(`${NINE}\n${clashing}`, NINE, clashing);
    expectRead(`${OTHER}\n${SOLVED}`, OTHER, SOLVED);
    expectRead(`${SOLVED}\n${SOLVED}`, SOLVED, SOLVED);
  });

  test('do not stand in for a broken puzzle', () => {
    expectRefused(`${NINE.slice(1)},${SOLVED}`, /80 cells/);
    expectRefused(`${NINE.slice(30)},${SOLVED}`, /51 cells/);
    expectRefused(`${NINE},${SOLVED}\n,${SOLVED}`, /Line 2 has a solution/, NINE);
    expectRefused(`5.3007E+80,${SOLVED}`, /spreadsheet/);
    expectRefused(`Input:\n${grid(NINE).slice(1)}\nOutput:\n${grid(SOLVED)}`, /8 cells/);
  });

  test('that are wrong are noted', () => {
    expectRead(`${OTHER},${SOLVED}`, OTHER);
    expect(notesOn(`${OTHER},${SOLVED}`)).toMatch(/line 1 does not solve/);
  });
});

describe('16×16 written with 0 to F', () => {
  test.each([SIXTEEN, SIXTEEN_SOLVED])('is known in %s', (line) => {
    const text = `${line.replaceAll('G', '0').toLowerCase()}\n`.repeat(2);
    expectRead(text, line, line);
    expect(readPuzzles(text).notes).toEqual([expect.stringMatching(/0 became G/)]);
  });

  test('is refused if it also has G', () => {
    expectRefused(SIXTEEN.replace('.', '0'), /not clear what 0 means/);
  });
});

describe('our own links', () => {
  const extras = `from=${OTHER},${SOLVED}&mark=step:5;puzzle:${OTHER};caption:Look%20(here)`;

  test.each([FOUR, NINE, SIXTEEN])('give only their puzzle, %s', (line) => {
    for (const page of ['', 'file:///C:/class/index.html', 'http://localhost:8000/']) {
      expectRead(`${page}#v=1&puzzle=${line}&step=28&${extras}`, line);
      expectRead(`${page}#v=1&${extras}&puzzle=${line}`, line);
    }
  });

  test('give nothing without one', () => {
    expectRefused(`https://example.org/#v=1&${extras}`, /No puzzle/);
  });
});

test('comments are not read', () => {
  expectRead(
    `# ${OTHER}\n// ${OTHER}\n/*\n${OTHER}\n*/\n<!-- ${OTHER} -->\n#${OTHER}\n${NINE}`,
    NINE,
  );
  expectRefused(`${NINE}\n/* ${OTHER}`, /line 2 is never closed/, NINE);
});

test('only the first thousand problems are listed', () => {
  const { problems } = readPuzzles(`${NINE.slice(1)}\n`.repeat(1500));
  expect(problems).toHaveLength(1001);
  expect(problems[1000].message).toMatch(/500 more/);
});

test('a huge line is cut between its puzzles', () => {
  const lines = Array(30_000).fill(NINE);
  expectRead(lines.join(' '), ...lines);
});
