import { CLASSIC, exampleNamed } from '../../sudoku/examples.ts';
import { cellsWhere, EMPTY, emptyBoard, parseLine, type Board } from '../../sudoku/board.ts';
import { chunks } from '../../sudoku/lists.ts';
import { conflictsOf } from '../../sudoku/rules.ts';
import { unitCells, unitIndex, UNITS } from '../../sudoku/units.ts';
import { solutionOf, trialsOf } from './trial-puzzles.ts';

export const SIZE = 9;
export const EMPTY_BOARD = emptyBoard(SIZE);
const SOLUTION = solutionOf(CLASSIC)!;
/** A valid one, and one that is not. */
export const FULL_BOARDS = [SOLUTION, SOLUTION.with(80, SOLUTION[79])];
/** r1c9 has no digit left. */
const STUCK = parseLine(`12345678.........9${'.'.repeat(63)}`);

/** The boards that a validator is tried on, those with the fewest digits first. */
export function validatorBoards(): Board[] {
  const cells = [...EMPTY_BOARD.keys()];
  const shared = (a: number, b: number): number =>
    UNITS.filter((unit) => unitIndex(unit, a, SIZE) === unitIndex(unit, b, SIZE)).length;
  const pair = (a: number, b: number, shift: number = 0): Board =>
    EMPTY_BOARD.with(a, (a % SIZE) + 1).with(b, ((a + shift) % SIZE) + 1);
  const pairs = cells.flatMap((a) => cells.slice(a + 1).map((b) => [a, b]));

  // Every two cells that share a unit, those that share just one first.
  const clashes = [1, 2].flatMap((units) => pairs.filter(([a, b]) => shared(a, b) === units));
  // The same digit in every two boxes, and in the first box with every cell that it does not see.
  const inBox = (box: number): number => unitCells('box', box, SIZE)[box];
  const isChosen = (cell: number): boolean => inBox(unitIndex('box', cell, SIZE)) === cell;
  const apart = pairs.filter(
    ([a, b]) => shared(a, b) === 0 && (a === 0 || (isChosen(a) && isChosen(b))),
  );

  const examples = ['Valid but unsolvable', 'Two clashes', 'A clash in a box alone'].map(
    (name) => exampleNamed(name).puzzle,
  );
  const filled = (board: Board): number => cellsWhere(board, (digit) => digit !== EMPTY).length;
  return [
    EMPTY_BOARD,
    ...[0, 8, 40, 80].map((cell) => EMPTY_BOARD.with(cell, (cell % SIZE) + 1)),
    ...[1, 3, 9, 10, 27].map((cell) => pair(0, cell, 1)),
    ...[...clashes, ...apart].map(([a, b]) => pair(a, b)),
    ...trialsOf(SIZE).flatMap(withAndWithoutClashes),
    ...[STUCK, CLASSIC, ...examples, ...FULL_BOARDS],
  ].sort((a, b) => filled(a) - filled(b));
}

/** A crowded board, and then that board with one more digit, which clashes in one kind of unit alone. */
function withAndWithoutClashes(puzzle: Board, order: number): Board[] {
  const placements = cellsWhere(puzzle, (digit) => digit === EMPTY).flatMap((cell) =>
    SOLUTION.slice(0, SIZE).map((digit) => ({ cell, digit })),
  );
  const clashing = UNITS.flatMap((unit) => {
    const inUnitAlone = placements.filter(({ cell, digit }) => {
      const conflicts = conflictsOf(puzzle, cell, digit);
      return conflicts.length === 1 && conflicts[0].unit === unit;
    });
    return inUnitAlone[Math.floor((inUnitAlone.length * order) / trialsOf(SIZE).length)] ?? [];
  });
  return [puzzle, ...clashing.map(({ cell, digit }) => puzzle.with(cell, digit))];
}

/** For a validator that takes no empty cell. Each kind of unit is broken alone, all over the board. */
export function fullBoards(): Board[] {
  const swapped = <T>(list: readonly T[], a: number, b: number): T[] =>
    list.with(a, list[b]).with(b, list[a]);
  const cells = [...SOLUTION.keys()];
  const inRows = cells.filter((cell) => cell % 3 < 2);
  const inColumns = cells.filter((cell) => Math.floor(cell / SIZE) % 3 < 2);
  const rows = chunks(SOLUTION, SIZE);
  return [
    ...FULL_BOARDS,
    ...trialsOf(SIZE).map((puzzle) => solutionOf(puzzle)!),
    ...inRows.map((cell) => swapped(SOLUTION, cell, cell + 1)),
    ...inColumns.map((cell) => swapped(SOLUTION, cell, cell + SIZE)),
    ...[0, 3, 6].map((row) => swapped(rows, row, (row + 3) % SIZE).flat()),
    // Their units all add up to 45, and in the second even the squares add up as they should.
    SOLUTION.map(() => 5),
    SOLUTION.map((digit) => ({ 1: 2, 5: 3, 6: 7 })[digit] ?? digit),
  ];
}
