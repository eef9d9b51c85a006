import {
  isSameRun,
  isSolverRun,
  movesOf,
  plainRun,
  startingBoard,
  type SolverRun,
} from '../../player/run.ts';
import type { Trial } from '../../sudoku/hand/opening.ts';
import { hasPredict, placeIn, withComparison, type Place } from '../address/place.ts';
import { EMPTY } from '../../sudoku/board.ts';
import type { Compared } from './comparison.ts';
import { standingBranches } from '../../search/branches.ts';
import type { App } from '../app.svelte.ts';
import { playStretch } from '../hand/hand.svelte.ts';

/** A cell that holds a guess is compared as it was just before that guess. A given is not. */
export function compareCell(app: App, cell: number): void {
  const { puzzle, trial } = app.run;
  if (puzzle[cell] !== EMPTY) return;
  const guess = standingBranches(app.frame).find((branch) => branch.cell === cell);
  if (trial && app.frame.board[cell] !== EMPTY && !guess?.placedAt) {
    app.abandonFor(originOf(app, trial));
    if (cell !== trial.from.cell) app.cursor.thenDo(() => compareCell(app, cell));
    return;
  }
  app.compare({ cell, digits: null }, guess && guess.placedAt - 1);
}

/**
 * The run in which the strategy on screen goes on from the board on screen, with one more guess. A
 * broken solver's board is no place to go on from.
 */
export function trialOf(
  { run, frame }: App,
  { cell, pair }: Compared,
  digit: number,
): SolverRun | null {
  if (run.mistake) return null;
  const algorithm = isSolverRun(run) ? run.algorithm : 'in-order';
  const origin = { algorithm: run.algorithm, step: frame.step, cell, digits: pair };
  const trial = { board: frame.board.with(cell, digit), cell, from: run.trial?.from ?? origin };
  return { ...plainRun(run, algorithm), trial };
}

export function startTrial(app: App, run: SolverRun): void {
  app.goTo(placeIn(run, 0));
  playStretch(app, 0);
}

/** A trial that was begun within another goes back there, for as long as the page remembers it. */
export function leaveTrial(app: App, trial: Trial): void {
  const last = app.viewsLeft.find(
    ({ place }) => place.view === 'compare' && !isSameRun(place.run, app.run),
  )?.place;
  const isWithin =
    last &&
    movesOf(last.run) &&
    startingBoard(last.run).every((digit, cell) => digit === EMPTY || digit === trial.board[cell]);
  app.abandonFor(isWithin ? last : originOf(app, trial, last && hasPredict(last)));
}

function originOf({ run: { puzzle, title } }: App, { from }: Trial, isPredicting?: boolean): Place {
  const { algorithm, step, cell, digits } = from;
  return withComparison(placeIn({ puzzle, title, algorithm }, step, isPredicting), {
    cell,
    digits,
  });
}
