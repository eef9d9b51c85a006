import { chunks } from '../../../../src/sudoku/lists.ts';
import { SIZES } from '../../../../src/sudoku/board.ts';
import { BOX_SHAPES } from '../../../../src/sudoku/units.ts';
import { eachLine } from './boards.ts';

type Rows = string[][];
const shape = (rows: Rows) =>
  BOX_SHAPES[
    SIZES.find((size) => Math.abs(size - rows[1].length) <= 1 && Math.abs(size - rows.length) <= 1)!
  ];
const blanks = (rows: Rows, blank: string) =>
  rows.map((row) => row.map((cell) => (cell === '.' ? blank : cell)));
const numbers = (rows: Rows) =>
  rows.map((row) => row.map((cell) => (/[A-G]/.test(cell) ? `${parseInt(cell, 17)}` : cell)));
const joined = (rows: Rows, separator: string, open = '', close = '') =>
  rows.map((row) => open + row.join(separator) + close).join('\n');
const quoted = (rows: Rows, quote: string) =>
  rows.map((row) => row.map((cell) => quote + cell + quote));
const labelled = (rows: Rows, label: (index: number) => string) =>
  rows.map((row, index) => [label(index), ...row]);
const counting = (rows: Rows, from = 1) => rows[1].map((_, index) => `${index + from}`);
const letter = (index: number) => 'ABCDEFGHIJKLMNOP'[index];

function boxed(rows: Rows, gap: string, bar: string, border: string, framed = true): string {
  const box = shape(rows);
  const lines = rows.map((row) => {
    const inside = chunks(row, box.columns)
      .map((run) => run.join(gap))
      .join(gap + bar + gap);
    return framed ? bar + gap + inside + gap + bar : inside;
  });
  const rule = border.repeat(lines[1].length);
  const bands = chunks(lines, box.rows)
    .map((band) => band.join('\n'))
    .join(`\n${rule}\n`);
  return framed ? `${rule}\n${bands}\n${rule}` : bands;
}

function markdown(header: string[], rows: Rows): string {
  return joined([header, header.map(() => ':-:'), ...blanks(rows, ' ')], ' | ', '| ', ' |');
}

/** Ways of writing a grid. Each also writes broken ones, so it takes rows rather than a board. */
export const STYLES: Record<string, (rows: Rows) => string> = {
  bare: (rows) => joined(rows, ''),
  zeros: (rows) => joined(blanks(rows, '0'), ''),
  'middle dots': (rows) => joined(blanks(rows, '·'), ' '),
  underscores: (rows) => joined(blanks(rows, '_'), ' '),
  dashes: (rows) => joined(blanks(rows, '-'), ''),
  stars: (rows) => joined(blanks(rows, '*'), ' '),
  crosses: (rows) => joined(blanks(rows, 'X'), ''),
  numbers: (rows) => joined(numbers(blanks(rows, '0')), '  ', '  '),
  'indented with a tab': (rows) => joined(rows, ' ', '\t'),
  'double-spaced': (rows) => joined(rows, ' ').replaceAll('\n', '\n\n'),
  'gaps between boxes': (rows) => boxed(rows, '', ' ', '', false),
  'ASCII borders': (rows) => boxed(rows, ' ', '|', '-'),
  'inner borders': (rows) => boxed(rows, '', '|', '-', false),
  'dashes in borders': (rows) => boxed(blanks(rows, '-'), ' ', '|', '-', false),
  'box drawing': (rows) => boxed(rows, ' ', '║', '═'),
  'spaces in borders': (rows) => boxed(blanks(rows, ' '), ' ', '│', '─'),
  'a border round each cell': (rows) => joined(blanks(rows, ' '), ' | ', '| ', ' |\n+---+---+---+'),
  'Markdown, empty header': (rows) =>
    markdown(
      rows[1].map(() => ' '),
      rows,
    ),
  'Markdown, named columns': (rows) =>
    markdown(
      counting(rows).map((number) => `c${number}`),
      rows,
    ),
  'Markdown, labels': (rows) =>
    markdown(
      [' ', ...counting(rows)],
      labelled(rows, (index) => `**${letter(index)}**`),
    ),
  'number labels': (rows) =>
    joined([[' ', ...counting(rows)], ...labelled(rows, (index) => `${index + 1}`)], ' '),
  'letter labels': (rows) =>
    joined([[' ', ...counting(rows)], ...labelled(rows, (index) => `${letter(index)} |`)], ' '),
  'Row n:': (rows) =>
    joined(
      labelled(rows, (index) => `Row ${index + 1}:`),
      ' ',
    ),
  'numbered lines': (rows) =>
    joined(
      labelled(rows, (index) => `${index + 1}. `),
      '',
    ),
  commas: (rows) => joined(numbers(blanks(rows, '')), ','),
  'commas and zeros, one after each': (rows) => joined(blanks(rows, '0'), ', ', '', ','),
  'quoted semicolons': (rows) => joined(quoted(blanks(rows, ''), '"'), ';'),
  tabs: (rows) => joined(blanks(rows, ''), '\t'),
  'a sheet with a margin': (rows) => joined(blanks(rows, ''), ',', ','),
  'pandas CSV': (rows) =>
    joined([['', ...counting(rows, 0)], ...labelled(numbers(blanks(rows, '')), String)], ','),
  'pandas printout': (rows) =>
    joined([counting(rows, 0), ...labelled(numbers(blanks(rows, 'NaN')), String)], '   '),
  Python: (rows) =>
    `grid = [  # 9 rows\n${joined(numbers(blanks(rows, 'None')), ', ', '  [', '],')}\n]`,
  'printed lists': (rows) => joined(quoted(blanks(rows, ' '), "'"), ', ', '[', ']'),
  tuples: (rows) => `(${joined(blanks(rows, '0'), ',', '(', '),')})`,
  'wrapped NumPy': (rows) =>
    `array([${joined(numbers(blanks(rows, '0')), '.,\n  ', '[', '.],')}], dtype=float32)`,
  'NumPy scalars': (rows) => joined(numbers(blanks(rows, '0')), '), np.int64(', '[np.int64(', ')]'),
  'C++': (rows) =>
    `/* 4 5 6\n7 8 9 1 */ vector<vector<char>> b{\n${joined(quoted(rows, "'"), ',', '{', '},')}};`,
  'Java lists': (rows) =>
    `List.of(\n${joined(numbers(blanks(rows, '0')), ', ', 'Arrays.asList(', '),')});`,
  'Java rows': (rows) =>
    eachLine(
      joined(blanks(rows, '0'), ',', '{', '};'),
      (row, index) => `b[${index}] = new int[]${row}`,
    ),
  JSON: (rows) => JSON.stringify({ id: 7, name: 'Puzzle #7 (easy)', board: blanks(rows, '') }),
  'indented JSON': (rows) =>
    JSON.stringify(
      {
        board: numbers(rows).map((row) => row.map((cell) => (cell === '?' ? cell : Number(cell)))),
      },
      null,
      2,
    ),
  strings: (rows) => JSON.stringify(rows.map((row) => row.join(''))),
  'Java strings': (rows) => `String[] rows = {\n${joined(rows, '', '  "', '",')}\n};`,
  toCharArray: (rows) => `char[][] b = {\n${joined(rows, '', '"', '".toCharArray(),')}\n};`,
  'a quoted message': (rows) => joined(rows, ' ', '> '),
  'a long string': (rows) => `puzzle = """${joined(rows, '')}"""`,
  MATLAB: (rows) => `A = [${joined(numbers(blanks(rows, '0')), ' ', '', ';')}];`,
};
