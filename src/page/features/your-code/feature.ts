import { programRun } from '../../../player/run.ts';
import { isSudoku, sudokuIn } from '../../../problems/problems.ts';
import type { Jump } from '../../../search/jumps.ts';
import type { App } from '../../core/app.svelte.ts';
import type { Feature, Shortcut } from '../../core/feature.ts';
import { bothRuns } from './hints/both-runs.ts';
import { readProgramRun } from './kind.ts';
import { keepStop, packedStops } from './lesson-stops.ts';
import LineMoves from './LineMoves.svelte';
import { landingIn } from './lines/stepping.ts';
import Exercises from './recursion/Exercises.svelte';
import RestoreProblems from './RestoreProblems.svelte';
import { restoreWork } from './saved-reports.ts';
import { Workbench } from './workbench.svelte.ts';

/** The keys that step over and out of a solver's calls do so for the program's. */
function jumpInProgram(keys: Shortcut<App>['keys'], jump: Jump): Shortcut<App> {
  return {
    keys,
    when: (app) => app.stateOf(Workbench).hasJumps,
    run: (app, direction) => app.player.jump(jump, direction),
  };
}

/** The view in which the user's own program is run, judged and gone through by line. */
export const YOUR_CODE: Feature<App> = {
  view: {
    name: 'program',
    label: 'Your code',
    isOffered: isSudoku,
    entrance: ({ run }, left) => left.resume('program', programRun(sudokuIn(run))),
  },
  readRun: readProgramRun,
  prepare: ({ reports }) => restoreWork(reports),
  start: (app) => new Workbench(app),
  onBookmark: keepStop,
  saved: packedStops,
  slots: { moves: LineMoves, overlay: RestoreProblems, puzzleMenu: Exercises },
  shortcuts: [jumpInProgram([['o'], ['O']], 'over'), jumpInProgram([['u'], ['U']], 'out')],
  known: (app) => ({
    report: app.stateOf(Workbench).report,
    marksRepeats: app.stateOf(Workbench).marksRepeats,
    hasTask: app.stateOf(Workbench).assignment !== null,
    hints: app.stateOf(Workbench).hints,
  }),
  figure: (app) => (app.stateOf(Workbench).showsBothRuns ? bothRuns(app) : null),
  topic: (app) => app.stateOf(Workbench).examining.stage,
  layout: ({ view }) =>
    view === 'program' ? { phoneRest: 16.5, hasWideCard: true, hasTallCard: true } : null,

  // The search has the sandbox, in which the lines of a move are fetched.
  wait(app) {
    const { examining, isByLine } = app.stateOf(Workbench);
    if (!examining.search || !isByLine || !app.cursor.isBusy) return null;
    const text = 'This line comes when the search for a cure ends. Cancel ends the search.';
    return { text, cancel: () => examining.stopSearch() };
  },

  playRules(app) {
    const { report, hasJumps, isByLine } = app.stateOf(Workbench);
    if (!report || !hasJumps) return null;
    return { stride: app.stride, land: landingIn(report, app.cursor, isByLine) };
  },
};
