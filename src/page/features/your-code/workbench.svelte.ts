import { untrack } from 'svelte';
import { printCall } from '../../../debugger/exercises/calls.ts';
import { exerciseNamed, type Exercise } from '../../../debugger/exercises/exercises.ts';
import type { MendedProgram } from '../../../debugger/explain/cause.ts';
import type { Examination } from '../../../debugger/judge/examine.ts';
import { isRunnable } from '../../../debugger/languages.ts';
import {
  isPartOf,
  mentionsSudoku,
  programOf,
  seemsToDefine,
  type Program,
} from '../../../debugger/program.ts';
import { stepCount } from '../../../debugger/record/recording.ts';
import { searchOf } from '../../../debugger/recursion/search.ts';
import { decisive, type Report } from '../../../debugger/report.ts';
import { named, printReport, type NamedReport } from '../../../debugger/saved-report.ts';
import { titleOfPuzzle } from '../../../debugger/words/verdicts.ts';
import { runOf } from '../../../player/reports.ts';
import { programRun, recursionRun } from '../../../player/run.ts';
import { sudokuIn, sudokuOf, type Sudoku } from '../../../problems/problems.ts';
import { toLine, type Board } from '../../../sudoku/board.ts';
import { CLASSIC } from '../../../sudoku/examples.ts';
import { placeIn } from '../../core/place.ts';
import type { App } from '../../core/app.svelte.ts';
import type { Assignment } from './assignment.ts';
import { CallLine } from './call-line.svelte.ts';
import { Examining } from './examining.svelte.ts';
import type { ProgramDraft } from './program-draft.svelte.ts';
import { skeletonOf } from './recursion/skeletons.ts';
import { SavedWork } from './saved-reports.ts';
import { loadRunner } from './side-scripts.svelte.ts';

/** A longer recording would not fit in the tab's storage, and does not survive a reload. */
const MOST_STORED_STEPS = 300_000;

/** Your code: the draft, and running it. Nothing but `run` runs a program. */
export class Workbench {
  /** Reads a log that is pasted into the editor. The feature that reads what is pasted sets it. */
  readLog?: (text: string) => void;
  readonly examining = new Examining(this);
  readonly callLine = new CallLine(this);
  /** It changes when a report gains its cause. */
  private revision = $state(0);
  private assigned = $state.raw<Assignment | null>(null);
  /** It is decided when a run comes on screen, so that to edit a bookmarked program does not hide it. */
  private readonly isOthersCode = $derived.by(() => {
    const { report, draft } = this;
    const isStop = report?.program && this.app.workers.reports.isStop(report);
    return Boolean(isStop && untrack(() => !isPartOf(report.program!, draft.program)));
  });
  private readonly shown = new WeakMap<Report, NamedReport>();
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get draft(): ProgramDraft {
    return this.assignment?.draft ?? this.app.stateOf(SavedWork).draft;
  }

  get assignment(): Assignment | null {
    return this.assigned;
  }

  /** What is known of the recording on screen. */
  get report(): Report | undefined {
    void this.revision;
    return this.app.workers.reports.of(this.app.run);
  }

  /** How far the search for the cause of the report on screen has got, if it is going on. */
  get editsTried(): number | null {
    const { search } = this.examining;
    const isOfReport = search && [search.report, decisive(search.report)].includes(this.report!);
    return isOfReport ? search.editsTried : null;
  }

  get hints(): number {
    return Number(this.app.settings.hints);
  }

  get showsBothRuns(): boolean {
    return this.hints === 3 && !this.isByLine && this.report?.cause?.mend?.change !== undefined;
  }

  /** A link or a bookmark may point at a line, whatever size of step was chosen. */
  get isByLine(): boolean {
    const { settings, cursor } = this.app;
    return Boolean(this.report?.program) && (settings.stride === 'line' || cursor.substep > 0);
  }

  /** Whether it can be stepped over and out of. A Sudoku's moves cannot, as calls come between them. */
  get hasJumps(): boolean {
    return this.isByLine || this.report?.recording.tree !== undefined;
  }

  get marksRepeats(): boolean {
    const tree = this.report?.recording.tree;
    return this.app.settings.repeats === 'on' && Boolean(tree && searchOf(tree).repeatCount);
  }

  /** A link or Back may lead to an exercise while the editor has some other program. */
  get missingExercise(): Exercise | undefined {
    const { run } = this.app;
    const exercise = run.kind === 'recursion' ? exerciseNamed(run.exercise ?? '') : undefined;
    return exercise && !this.assignment && !seemsToDefine(this.draft.program, exercise.name)
      ? exercise
      : undefined;
  }

  /** A lesson's recording is shown with its own code, and the draft is left alone. */
  get isExample(): boolean {
    return this.isOthersCode;
  }

  /** Whether the recording on screen is of the code in the editor, so that its lines can be marked. */
  get isCurrent(): boolean {
    const program = this.report?.program;
    return this.isExample || Boolean(program && isPartOf(program, this.draft.program));
  }

  /** Whether Run would run the code of the recording on screen. */
  get canRunAgain(): boolean {
    return this.isCurrent && !this.isExample && isRunnable(this.draft.program.language);
  }

  goByLine(isOn: boolean): void {
    const { app } = this;
    app.choose(isOn ? { stride: 'line', tab: 'code' } : { stride: 'check' });
    if (!isOn) app.player.seek(app.place.step);
  }

  /** Python takes seconds to start, which the user can spend on writing. */
  async warmUp(): Promise<void> {
    if (this.draft.program.language === 'python') (await loadRunner()).warmUp();
  }

  assign(assignment: Assignment | null): void {
    this.examining.abandon();
    this.assigned = assignment;
  }

  /** Back returns to the task. */
  leaveTask(): void {
    this.assign(null);
    this.showDraft();
  }

  /** Leaves the recording on screen. */
  showDraft(): void {
    const run = mentionsSudoku(this.draft.program) ? programRun : recursionRun;
    this.app.begin(placeIn(run(this.usersRun), 0));
    this.app.choose({ tab: 'code', stride: 'check' });
  }

  /** Puts a program in the editor, with the puzzle on screen. */
  open(program: Program, call: string = ''): void {
    this.examining.abandon();
    this.draft.replace(program, call);
    if (this.assignment) this.showDraft();
    else this.clearBoard();
  }

  /** The same for a program that is not about Sudoku. */
  openRecursion(program: Program, call: string = '', exercise?: string): void {
    this.examining.abandon();
    this.draft.replace(program, call);
    this.app.begin(placeIn(recursionRun(this.usersRun, exercise), 0));
    this.app.choose({ tab: 'code' });
  }

  /** It opens with the user's latest work on it, if there is any. */
  openExercise(exercise: Exercise): void {
    this.assign(null);
    const language = this.draft.runnableLanguage;
    const { program, call } = this.draft.latestThatDefines(exercise.name) ?? {
      program: programOf(language, skeletonOf(exercise, language)),
      call: printCall(exercise, exercise.example, language),
    };
    this.openRecursion(program, call, exercise.name);
  }

  /** Shows a report from its first step, or with no moves at its fault. */
  show(report: Report): void {
    const { app } = this;
    const saved = named(report);
    this.shown.set(report, saved);
    const { puzzle } = report.recording;
    const steps = stepCount(report.recording);
    const title = toLine(puzzle) === toLine(app.run.puzzle) ? app.run.title : titleOfPuzzle(report);
    app.workers.reports.add(saved);
    // Going by line folds the diagnosis, and a new one must be read whole.
    if (app.settings.stride === 'line') app.choose({ stride: 'check' });
    app.choose({ hints: '0' });
    app.begin(placeIn(runOf(saved, title), steps === 0 && report.fault ? 1 : 0));
    this.store(saved);
  }

  /** With a `chosen` puzzle, the result is about that one, even for a script that has its own. */
  async run(chosen?: Board, wants: Examination['wants'] = 'either'): Promise<void> {
    const { program } = this.draft;
    if (this.examining.stage || !isRunnable(program.language)) return;
    if (this.assignment && wants !== 'calls') return this.runTrial();
    this.app.player.pause();
    // A call that we suggest is for a verdict, and a script has its own calls to watch.
    const call = (wants === 'calls' ? this.draft.call : this.callLine.text).trim();
    if (call) this.draft.setCall(call);
    await this.examining.start({
      program,
      call: call || undefined,
      puzzle: chosen ?? this.usersRun.puzzle,
      chosen: chosen && [chosen],
      wants,
      keepsLines: true,
    });
  }

  /** Judges the draft by the task, and shows this trial, or else the first that it fails. */
  async runTrial(plays?: number, onShown?: () => void): Promise<void> {
    const { task, id: taskId } = this.assignment!;
    if (this.examining.stage) return;
    this.app.player.pause();
    await this.examining.start(
      { program: this.draft.program, task, taskId, plays, keepsLines: true },
      onShown,
    );
  }

  /** Makes a change and runs it. The user's own text stays among the earlier drafts. */
  takeUp({ file, text }: MendedProgram): void {
    const { program, call } = this.draft;
    const { name } = this.report!.program!.files[file];
    const files = program.files.map((each, at) =>
      (file === 0 ? at === 0 : each.name === name) ? { ...each, text } : each,
    );
    this.draft.replace({ ...program, files }, call);
    this.run();
  }

  /** Wherever a verdict was shown, the same report with its cause takes its place. */
  renew(first: Report, whole: Report): void {
    for (const [old, report] of [
      [decisive(first), decisive(whole)],
      [first, whole],
    ]) {
      const saved = this.shown.get(old);
      if (!saved) continue;
      const isOnScreen = this.report === old;
      this.app.workers.reports.renew({ id: saved.id, report });
      if (isOnScreen) this.store({ id: saved.id, report });
    }
    this.revision++;
  }

  private store(saved: NamedReport): void {
    if (stepCount(saved.report.recording) <= MOST_STORED_STEPS)
      void printReport(saved).then(this.app.stateOf(SavedWork).lastReport.write);
  }

  /** A board that a validator has failed on is no puzzle for the next one. */
  private get usersRun(): Sudoku {
    const { report } = this;
    return report?.boardsTried && report.verdict !== 'right'
      ? sudokuOf(CLASSIC)
      : sudokuIn(this.app.run);
  }

  private clearBoard(): void {
    this.app.goTo(placeIn(programRun(this.usersRun), 0));
    this.app.choose({ tab: 'code' });
  }
}
