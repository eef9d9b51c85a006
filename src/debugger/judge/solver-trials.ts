// The quick trials on which edits of a faulty solver are tried.
import { cellsWhere, EMPTY, sizeOf, type Board } from '../../sudoku/board.ts';
import { chunks, count } from '../../sudoku/lists.ts';
import { PASSED, type Trial, type TrialsFor } from '../mend/trial.ts';
import { boardAfter, moveCount } from '../record/recording.ts';
import { Tape } from '../record/tape.ts';
import { digitIn } from '../record/follower.ts';
import { judge } from './judge.ts';
import { nearlySolved, solutionOf, trialsOf } from './trial-puzzles.ts';
import type { Way } from './ways.ts';

/** For the puzzle that it was seen to fail, which may be a hard one. */
const STEPS_FOR_ANY = 5_000_000;
const MOST_SHRINKINGS = 30;

/** With no way to give it `others`, there is only the puzzle that it has `failed`. */
export function solverTrials(own: Way, others: Way | null, failed: Board): TrialsFor {
  if (!others) return async () => [{ ...trialOf(own, [failed], true), steps: STEPS_FOR_ANY }];
  const size = sizeOf(failed);
  const standard = trialsOf(size);
  const small = [nearlySolved(size), ...[0.25, 0.5].map((share) => withShare(standard[0], share))];

  return async (passes) => {
    // A script that does not print its board must be watched.
    const full = trialOf(others, [solutionOf(standard[0])!], false);
    const isWatched = others.answer === 'anywhere' && !(await passes(full));
    const on = (...puzzles: Board[]): Trial => trialOf(others, puzzles, isWatched);
    // Turned on their sides, these send a solver down other paths than those of its verdict.
    const rest = [...small, ...standard.map(transposed)].map((puzzle) => on(puzzle));
    const repeated = others.answer === 'in-place' ? [on(small[1], small[0], small[2])] : [];

    for (const puzzle of [...small, ...standard]) {
      if (await passes(on(puzzle))) continue;
      const smallest = await shrunk(puzzle, (each) => passes(on(each)));
      return [on(smallest), ...rest.toSpliced(small.length, 0, on(puzzle), ...repeated)];
    }
    return [...repeated, { ...on(failed), steps: STEPS_FOR_ANY }, ...rest];
  };
}

function trialOf(way: Way, puzzles: Board[], isWatched: boolean): Trial {
  const last = puzzles.at(-1)!;
  const solution = solutionOf(last);
  const empty = cellsWhere(last, (digit) => digit === EMPTY);

  /** A wrong answer is marked by its share of right digits. */
  function mark(tape: Tape): number {
    const recording = tape.recording(last);
    const answer = tape.answers.at(puzzles.length - 1);
    if (!answer && recording.ending.reason !== 'returned' && !tape.isAsking) return 0;
    const { verdict } = judge(recording, { ...answer, place: way.answer, isAsking: tape.isAsking });
    if (verdict === 'right') return PASSED;
    const left = answer?.cells.length
      ? answer.cells.map((value) => digitIn(value, sizeOf(last)))
      : boardAfter(recording, moveCount(recording));
    return (1 + count(empty, (cell) => left[cell] === solution?.[cell])) / (empty.length + 2);
  }

  return {
    orders: { ...way.orders(puzzles), isWatched },
    steps: puzzles.reduce((total, puzzle) => total + stepsFor(puzzle), 0),
    mark,
    newTape: () => new Tape(isWatched ? last : null),
  };
}

/** Several times what the slowest of the usual solvers takes on our trial puzzles. */
function stepsFor(puzzle: Board): number {
  return 10_000 + 10 * count(puzzle, (digit) => digit === EMPTY) ** 3;
}

/** Fills in more and more of the solution, for as long as the program still fails. */
async function shrunk(puzzle: Board, passes: (puzzle: Board) => Promise<boolean>): Promise<Board> {
  const solution = solutionOf(puzzle)!;
  let tries = 0;
  for (let length = emptyIn(puzzle).length >> 1; length >= 2; length >>= 1)
    for (const cells of chunks(emptyIn(puzzle), length)) {
      const fuller = puzzle.map((digit, cell) => (cells.includes(cell) ? solution[cell] : digit));
      const isWorthTrying = emptyIn(fuller).length >= 3 && tries++ < MOST_SHRINKINGS;
      if (isWorthTrying && !(await passes(fuller))) puzzle = fuller;
    }
  return puzzle;
}

/** With only the first of its empty cells left empty. */
function withShare(puzzle: Board, share: number): Board {
  const empty = emptyIn(puzzle);
  const kept = empty.slice(0, empty.length * share);
  return solutionOf(puzzle)!.map((digit, cell) => (kept.includes(cell) ? EMPTY : digit));
}

function emptyIn(puzzle: Board): number[] {
  return cellsWhere(puzzle, (digit) => digit === EMPTY);
}

/** A 6×6 has oblong boxes, so it is turned upside down. */
function transposed(puzzle: Board): Board {
  const size = sizeOf(puzzle);
  if (!Number.isInteger(Math.sqrt(size))) return puzzle.toReversed();
  return puzzle.map((_, cell) => puzzle[(cell % size) * size + Math.floor(cell / size)]);
}
