import fc from 'fast-check';
import { generate } from '../../../src/sudoku/generator.ts';
import { chunks } from '../../../src/sudoku/lists.ts';

const shuffled = (length) => fc.shuffledSubarray([...Array(length).keys()], { minLength: length });

/** A 6×6 with one solution, and a way to write a correct solver for it. */
export const plans = fc.record({
  puzzle: fc
    .integer({ min: 1, max: 12 })
    .map((seed) => (puzzles[seed] ??= generate(6, 'some', seed))),
  cells: fc.oneof(fc.constant([...Array(36).keys()]), shuffled(36)),
  choosesFewest: fc.boolean(),
  digits: shuffled(6).map((digits) => digits.map((digit) => digit + 1)),
  blank: fc.constantFrom('.', 0, -1),
  style: fc.constantFrom(
    'erases',
    'overwrites',
    'writes first',
    'leaves stale',
    'copies',
    'prints and erases',
  ),
  holder: fc.constantFrom('passed', 'global', 'field'),
  write: fc.constantFrom('directly', 'through a row', 'by a helper'),
});
const puzzles = {};

/** The JavaScript of a plan, perhaps with one thing wrong. */
export function solverOf(plan, mistake = '') {
  const { puzzle, cells, choosesFewest, digits, blank, style, holder, write } = plan;
  const valueOf = (digit) => (digit === 0 ? blank : blank === '.' ? String(digit) : digit);
  const text = JSON.stringify;
  const set = (grid, value) =>
    ({
      directly: `${grid}[r][c] = ${value};`,
      'through a row': `{ const row = ${grid}[r]; row[c] = ${value}; }`,
      'by a helper': `put(${grid}, r, c, ${value});`,
    })[write];
  const erase =
    mistake === 'no undo' ? '' : set('grid', mistake === 'wrong blank' ? "'#'" : 'BLANK');
  const recurse =
    mistake === 'no stop'
      ? 'go(grid);'
      : mistake === 'no retry'
        ? 'return go(grid);'
        : 'if (go(grid)) return true;';
  const tries = {
    erases: `if (fits(grid, r, c, d)) {\n${set('grid', 'd')}\n${recurse}\n${erase}\n}`,
    overwrites: `if (fits(grid, r, c, d)) { ${set('grid', 'd')} ${recurse} }`,
    'writes first': `${set('grid', 'd')} if (fits(grid, r, c, d)) { ${recurse} }`,
    'leaves stale': `if (fits(grid, r, c, d)) { ${set('grid', 'd')} live.add(at); ${recurse} live.delete(at); }`,
    copies: `if (fits(grid, r, c, d)) { const copy = grid.map((row) => [...row]); ${set('copy', 'd')} const found = go(copy); if (found) return found; }`,
    'prints and erases': `if (fits(grid, r, c, d)) { ${set('grid', 'd')} go(grid); ${erase} }`,
  }[style];
  const literal = text(chunks(puzzle.map(valueOf), 6));
  const start = {
    passed: `function solve(board) { begin(board); return go(board); }`,
    global: `const board = ${literal}; begin(board); console.log(go(board));`,
    field: `class Game { board = ${literal}; play() { begin(this.board); console.log(go(this.board)); } } new Game().play();`,
  }[holder];

  return `const BLANK = ${text(blank)}, DIGITS = ${text(digits.map(valueOf))}, CELLS = ${text(cells)};
const live = new Set();
function begin(grid) { for (const at of CELLS) if (grid[at / 6 | 0][at % 6] !== BLANK) live.add(at); }
const read = (grid, r, c) => ${style === 'leaves stale' ? 'live.has(r * 6 + c) ? grid[r][c] : BLANK' : 'grid[r][c]'};
function put(grid, r, c, value) { ${write === 'by a helper' ? 'grid[r][c] = value;' : ''} }
function fits(grid, r, c, d) {
  for (let k = 0; k < 6; k++)
    for (const [y, x] of [[r, k], [k, c], [r - r % 2 + (k / 3 | 0), c - c % 3 + k % 3]].slice(0, ${mistake === 'no box' ? 2 : 3}))
      if ((y !== r || x !== c) && read(grid, y, x) === d) return false;
  return true;
}
function go(grid) {
  const options = (at) => DIGITS.filter((d) => fits(grid, at / 6 | 0, at % 6, d)).length;
  const empty = CELLS.filter((at) => read(grid, at / 6 | 0, at % 6) === BLANK);
  const [at] = ${choosesFewest ? 'empty.sort((a, b) => options(a) - options(b))' : 'empty'};
  if (at === undefined) { ${style === 'prints and erases' ? 'console.log(grid.join("\\n"));' : ''} return grid; }
  const r = at / 6 | 0, c = at % 6;
  for (const d of DIGITS${mistake === 'one digit short' ? '.slice(1)' : ''}) { ${tries} }
  ${style === 'overwrites' || style === 'writes first' ? erase : ''}
  return false;
}
${start}`;
}
