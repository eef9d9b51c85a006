import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMS, printPuzzle } from '../../../../src/sudoku/print.ts';
import { readPuzzles } from '../../../../src/sudoku/read/read.ts';
import { emptyBoard, parseLine, SIZES, toLine } from '../../../../src/sudoku/board.ts';
import { expectRead, expectRefused, FOUR, NINE, SIXTEEN_SOLVED, SOLVED } from './boards.ts';

const SEEDED = { seed: 37, numRuns: 300 };

/** From empty to full, with or without the higher digits, and mostly clashing. */
const boards = fc
  .tuple(fc.constantFrom(...SIZES), fc.constantFrom(-60, -8, 0, 1), fc.constantFrom(1, 4, 16))
  .chain(([size, min, max]) =>
    fc.array(
      fc.integer({ min, max: Math.min(max, size) }).map((digit) => Math.max(digit, 0)),
      { minLength: size * size, maxLength: size * size },
    ),
  );

test.each(FORMS)('every board reads back from its %s', (form) => {
  const counting = SIZES.flatMap((size) => [
    emptyBoard(size).map((_, cell) => (cell % size) + 1),
    emptyBoard(size).map((_, cell) => (cell % size ? 0 : cell / size + 1)),
    emptyBoard(size).map((_, cell) => (cell < size ? cell + 1 : 0)),
  ]);
  const examples = [
    ...SIZES.map(emptyBoard),
    ...counting,
    parseLine(SOLVED),
    parseLine(SIXTEEN_SOLVED),
  ];
  for (const board of examples) expectRead(printPuzzle(board, form), toLine(board));
  fc.assert(
    fc.property(boards, (board) => expectRead(printPuzzle(board, form), toLine(board))),
    SEEDED,
  );
});

test('the literals have the shape of LeetCode 36 and 37', () => {
  const starts = FORMS.slice(2).map((form) => printPuzzle(parseLine(FOUR), form).split('\n', 2));
  expect(starts).toEqual([
    ['board = [', '    ["4", ".", "2", "."],'],
    ['char[][] board = {', "    {'4', '.', '2', '.'},"],
    ['const board = [', '  ["4", ".", "2", "."],'],
  ]);
});

function expectAnAnswer(input: string | Uint8Array): void {
  const { puzzles, problems } = readPuzzles(input);
  expect(puzzles.length + problems.length).toBeGreaterThan(0);
  for (const { line } of puzzles) expect(toLine(parseLine(line))).toBe(line);
}

test('any input gets boards or a reason', () => {
  const pieces = fc.constantFrom(
    ...'0123459.-|+,;\t\n\n []{}()"#A',
    '1 2 3 4\n',
    '1\t\t2\n',
    ',,,\n',
    '|   |   |\n',
    '/*',
    '*/',
    '?puzzle=',
    FOUR,
    NINE,
  );
  const inputs = fc.oneof(
    fc.string({ unit: pieces, maxLength: 80, size: 'max' }),
    fc.string({ unit: 'binary' }),
    fc.uint8Array(),
  );
  fc.assert(fc.property(inputs, expectAnAnswer), { ...SEEDED, numRuns: 3000 });
});

test('one slip in a printed puzzle changes at most one cell, or is refused', () => {
  const slips = fc.tuple(
    fc.constantFrom(...FORMS),
    fc.nat(),
    fc.nat(1),
    fc.constantFrom('', ...'7.l?, \n|#'),
  );
  fc.assert(
    fc.property(slips, ([form, place, deleted, typed]) => {
      const text = [...printPuzzle(parseLine(NINE), form)];
      const { puzzles, problems } = readPuzzles(
        text.toSpliced(place % text.length, deleted, typed).join(''),
      );
      expect(puzzles.length > 0 || problems.length > 0).toBe(true);
      for (const { line } of puzzles)
        expect([...line].filter((symbol, cell) => symbol !== NINE[cell]).length).toBeLessThan(2);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test.each(['[', '[{(', ']', '[1,', '"', '1', '1,', ' ', '|', '\t', '\n', 'a', '/*', '<', '?a='])(
  'a great many of %j are refused',
  (piece) => {
    expectRefused(piece.repeat(100_000), /./);
  },
);

test('a puzzle is found at any depth', () => {
  expectRead(`${'['.repeat(100_000)}"${NINE}"${']'.repeat(100_000)}`, NINE);
});
