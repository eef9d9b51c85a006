import { isSameRun, isSolverRun, type SolverRun } from '../algorithms/run.ts';
import type { Trial } from '../algorithms/trial.ts';
import { hasPredict, placeIn, withComparison, type Place } from '../links/place.ts';
import { EMPTY } from '../sudoku/board.ts';
import type { Compared } from '../teaching/comparison.ts';
import { standingBranches } from '../timeline/branches.ts';
import type { App } from './app.svelte.ts';

/** How long “Watch it fail” takes: at the opening speed it could take hours. */
const TRIAL_SECONDS = 12;

/** A cell that holds a guess is compared as it was just before that guess. A given is not. */
export function compareCell(app: App, cell: number): void {
  const { puzzle, trial } = app.run;
  if (puzzle[cell] !== EMPTY) return;
  if (trial && trial.board[cell] !== EMPTY) {
    app.abandonFor(originOf(app, trial));
    if (cell !== trial.from.cell) app.cursor.thenDo(() => compareCell(app, cell));
    return;
  }
  const guess = standingBranches(app.frame).find((branch) => branch.cell === cell);
  app.compare({ cell, digits: null }, guess && guess.placedAt - 1);
}

/** The run of the strategy on screen, from the board on screen with one more guess. */
export function trialOf({ run, frame }: App, { cell, pair }: Compared, digit: number): SolverRun {
  const from = run.trial?.from ?? {
    algorithm: run.algorithm,
    step: frame.step,
    cell,
    digits: pair,
  };
  const trial = { board: frame.board.with(cell, digit), cell, from };
  return { ...run, algorithm: isSolverRun(run) ? run.algorithm : 'in-order', trial };
}

export function startTrial(app: App, run: SolverRun): void {
  app.goTo(placeIn(run, 0));
  const { player, cursor } = app;
  const slowest = player.speed;
  player.playAt(() => Math.max(slowest, cursor.remote.progress.steps / TRIAL_SECONDS));
}

/** A trial that was begun within another goes back to that one, for as long as the page remembers it. */
export function leaveTrial(app: App, trial: Trial): void {
  const last = app.viewsLeft.find(
    ({ place }) => place.view === 'compare' && !isSameRun(place.run, app.run),
  )?.place;
  const isWithin = last?.run.trial?.board.every(
    (digit, cell) => digit === EMPTY || digit === trial.board[cell],
  );
  app.abandonFor(last && isWithin ? last : originOf(app, trial, last && hasPredict(last)));
}

function originOf({ run: { puzzle, title } }: App, { from }: Trial, isPredicting?: boolean): Place {
  const { algorithm, step, cell, digits } = from;
  return withComparison(placeIn({ puzzle, title, algorithm }, step, isPredicting), {
    cell,
    digits,
  });
}
