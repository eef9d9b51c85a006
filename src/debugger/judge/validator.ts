import { CLASSIC, exampleNamed } from '../../puzzles/examples.ts';
import {
  cellsWhere,
  EMPTY,
  emptyBoard,
  parseLine,
  toLine,
  type Board,
} from '../../sudoku/board.ts';
import { isValid } from '../../sudoku/rules.ts';
import { findSolutions } from '../../sudoku/solutions.ts';
import { unitCells, unitIndex, UNITS } from '../../sudoku/units.ts';
import { attemptOf, type Attempt, type Call, type Session } from './session.ts';
import type { Tape } from '../record/tape.ts';

const SIZE = 9;
const EMPTY_BOARD = emptyBoard(SIZE);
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

  const [solution] = findSolutions(CLASSIC).found;
  const examples = ['Valid but unsolvable', 'Two clashes', 'A clash in a box alone'].map(
    (name) => exampleNamed(name).puzzle,
  );
  const filled = (board: Board): number => cellsWhere(board, (digit) => digit !== EMPTY).length;
  return [
    EMPTY_BOARD,
    ...[0, 8, 40, 80].map((cell) => EMPTY_BOARD.with(cell, (cell % SIZE) + 1)),
    ...[1, 3, 9, 10, 27].map((cell) => pair(0, cell, 1)),
    ...[...clashes, ...apart].map(([a, b]) => pair(a, b)),
    ...[STUCK, CLASSIC, ...examples, solution, solution.with(80, solution[79])],
  ].sort((a, b) => filled(a) - filled(b));
}

/** It is given the benefit of any form of board. `puzzle` stays on screen unless a board is misjudged. */
export async function tryValidator(
  session: Session,
  calls: Call[],
  puzzle: Board = CLASSIC,
): Promise<Attempt & { boardsTried: number }> {
  const boards = validatorBoards();
  const lines = boards.map(toLine);
  let best!: { tape: Tape; call: Call; passed: number };
  for (const call of calls) {
    const tape = await session.record({
      entry: call.entry,
      form: call.form,
      isWatched: false,
      boards: lines,
    });
    const isMissed = (board: Board, index: number): boolean =>
      truthOf(tape.answers[index]?.returned) !== isValid(board);
    const passed = boards.some(isMissed) ? boards.findIndex(isMissed) : boards.length;
    if (!best || passed > best.passed) best = { tape, call, passed };
    if (
      passed === boards.length ||
      call.mustSolveInPlace ||
      !['returned', 'crash'].includes(tape.ending!.cause)
    )
      break;
  }

  const { tape, call, passed } = best;
  const on = (board: Board): Attempt & { boardsTried: number } => ({
    ...attemptOf(tape, call, board),
    isUnsolvable: false,
    boardsTried: boards.length,
  });
  if (passed === boards.length) return { ...on(puzzle), verdict: 'right', fault: null };
  // One that fails even the empty board may want full boards, or a form that we have not thought of.
  if (passed === 0 && !calls[0].mustSolveInPlace)
    return { ...on(puzzle), verdict: 'not-run', fault: null, obstacle: 'no-validator' };
  const [board, answer] = [boards[passed], tape.answers.at(passed)];
  if (!answer) return on(board);
  const { returned } = answer;
  return {
    ...on(board),
    verdict: 'wrong',
    fault: {
      kind: 'wrong-answer',
      move: null,
      cell: null,
      line: null,
      isValid: isValid(board),
      returned,
    },
  };
}

function truthOf(returned: string = ''): boolean | null {
  if (/^((np\.)?true_?|1)$/i.test(returned)) return true;
  return /^((np\.)?false_?|0)$/i.test(returned) ? false : null;
}
