import { firstFrameOf, isSameRun } from '../../../player/identity.ts';
import {
  correctRun,
  leftToSolver,
  plainRun,
  type Run,
  type SolvingRun,
} from '../../../player/run.ts';
import { isSamePuzzle, sudokuIn } from '../../../problems/problems.ts';
import { standingBranches } from '../../../search/branches.ts';
import type { Algorithm } from '../../../sudoku/algorithms.ts';
import { EMPTY } from '../../../sudoku/board.ts';
import type { Opening } from '../../../sudoku/hand/opening.ts';
import { placeIn, type Place } from '../../core/place.ts';
import type { App } from '../../core/app.svelte.ts';
import { playStretch } from '../hand/hand.svelte.ts';
import type { Compared } from './comparison.ts';
import { COMPARE_VIEW, comparisonOf, withComparison, type Comparison } from './view.ts';

export function compare(app: App, comparison: Comparison, step: number = app.place.step): void {
  app.goTo({ ...withComparison(app.place, comparison), step });
}

/** A cell that holds a guess is compared as it was just before that guess. A given is not. */
export function compareCell(app: App, cell: number, digit?: number): void {
  const { opening } = app.definition;
  if (app.run.puzzle[cell] !== EMPTY) return;
  const guess = standingBranches(app.frame).find((branch) => branch.cell === cell);
  if (opening && guess?.placedAt === 0) {
    app.abandonFor(originOf(app, opening));
    if (cell !== opening.origin.cell) app.cursor.thenDo(() => compareCell(app, cell));
  } else
    compare(
      app,
      { cell, digits: digit ? pairWith(app, cell, digit) : null },
      guess && guess.placedAt - 1,
    );
}

/** A square that is picked is compared with the last one chosen in its cell, or else with its neighbour. */
function pairWith({ activity, terms }: App, cell: number, digit: number): [number, number] | null {
  const comparison = comparisonOf(activity);
  const shown = comparison?.cell === cell ? comparison.digits : null;
  if (shown?.includes(digit)) return shown;
  const other = shown?.[0] ?? (digit % terms.digits) + 1;
  return other === digit ? null : [digit, other];
}

/** The run in which a correct solver goes on from the board on screen, with one more guess. */
export function runWithGuess(app: App, { cell, pair }: Compared, digit: number): SolvingRun | null {
  const { run, frame, definition } = app;
  if (!definition.solver) return definition.fromBoard?.(frame.board.with(cell, digit)) ?? null;
  const guesses = [...standingBranches(frame), { cell, digit }].map(({ cell, digit }) => ({
    cell,
    digit,
  }));
  const algorithm = definition.keys.algorithm as Algorithm;
  const origin = definition.opening?.origin ?? { algorithm, step: frame.step, cell, digits: pair };
  return leftToSolver(sudokuIn(run), definition.solver, { guesses, origin });
}

export function watchItFail(app: App, run: Run): void {
  app.goTo(placeIn(run, 0));
  playStretch(app, 0);
}

/** An opening that was made within another goes back there, for as long as the page remembers it. */
export function leaveOpening(app: App, opening: Opening): void {
  const last = app.viewsLeft.newest(
    ({ view, place }) => view === 'compare' && !isSameRun(place.run, app.run),
  )?.place;
  const { board } = firstFrameOf(app.run);
  const isWithin =
    last?.run.kind === app.run.kind &&
    firstFrameOf(last.run).board.every((digit, cell) => digit === EMPTY || digit === board[cell]);
  app.abandonFor(isWithin ? last : originOf(app, opening, last?.mode));
}

/** For a search that began with guesses on an empty board: the comparison that made the last of them. */
export function comparisonBefore({ run, terms, view, viewsLeft }: App): Place | null {
  const { problem, puzzle } = run;
  const isOrigin = ({ run: left }: Place): boolean =>
    left.problem === problem && left.puzzle.length === puzzle.length && !isSamePuzzle(left, run);
  const left = viewsLeft.newest(({ view, place }) => view === 'compare' && isOrigin(place));
  if (left) return left.place;
  if (view === 'compare' || !COMPARE_VIEW.isOffered(run)) return null;
  // A link holds only the board, from which that comparison is made again.
  const cell = puzzle.findLastIndex((digit) => digit !== EMPTY);
  const before = correctRun({ problem, puzzle: puzzle.with(cell, EMPTY) });
  const digits: [number, number] = [puzzle[cell], (puzzle[cell] % terms.digits) + 1];
  return withComparison(placeIn(before, 0), { cell, digits });
}

function originOf({ run }: App, { origin }: Opening, mode?: string): Place {
  const { algorithm, step, cell, digits } = origin;
  return withComparison(placeIn(plainRun(sudokuIn(run), algorithm), step, mode), { cell, digits });
}
