import { isSolver, type Algorithm } from '../algorithms/names.ts';
import { startOf, type Comparison, type Place, type Trial } from '../links/place.ts';
import type { Link, Settings, Tab } from '../links/link.ts';
import type { Board } from '../sudoku/board.ts';
import { isSameRun } from '../links/lesson.ts';
import { questionAt, type Question } from '../teaching/questions.ts';
import { standingGuess, type Frame } from '../timeline/frame.ts';
import { Bookmarks } from './bookmarks.svelte.ts';
import { Cursor } from '../playback/cursor.svelte.ts';
import { Player, type PlayRules } from '../playback/player.svelte.ts';
import { Quiz } from './quiz.svelte.ts';
import { Run } from '../playback/remote-run.svelte.ts';
import { workerEvents } from '../worker/threads.ts';

export type View = 'solve' | 'validate' | 'compare';

export interface Notice {
  kind: 'problem' | 'note';
  lines: string[];
}

const SOLVER_TABS: Tab[] = ['code', 'stack', 'tree', 'strategies'];
const VALIDATOR_TABS: Tab[] = ['structure', 'code'];

/** How long “Watch it fail” takes: at the opening speed it could take hours. */
const TRIAL_SECONDS = 12;

const NO_WORKER =
  'The solver’s background worker could not run. This site may forbid workers: save the offline file from Share, and open that.';

/** The state on screen. All that a link holds can be read from it and given to it. */
export class App {
  readonly cursor: Cursor;
  readonly player: Player;
  readonly quiz: Quiz;
  readonly bookmarks = new Bookmarks(this);
  readonly settings: Settings;
  comparison = $state.raw<Comparison | null>(null);
  trial = $state.raw<Trial | null>(null);
  notice = $state.raw<Notice | null>(null);
  /** A cell that the user is pointing at from a panel. */
  pointed = $state<number | null>(null);
  private beforeTrial: { cell: number; pair: [number, number] } | null = null;

  constructor(link: Link) {
    this.settings = $state({ ...link.settings });
    this.cursor = new Cursor(new Run(link.place.puzzle, link.place.algorithm, 'main'));
    this.player = new Player(this.cursor, () => this.playRules());
    this.quiz = new Quiz(this.cursor);
    this.open(link);
    workerEvents.addEventListener(
      'error',
      () => (this.notice = { kind: 'problem', lines: [NO_WORKER] }),
    );
  }

  get frame(): Frame {
    return this.cursor.frame;
  }

  get run(): Run {
    return this.cursor.run;
  }

  /** Where the page is, or is on its way to. */
  get place(): Place {
    const { puzzle, algorithm } = this.run;
    const step = this.cursor.destination ?? this.frame.step;
    return { puzzle, algorithm, step, comparison: this.comparison, trial: this.trial };
  }

  get link(): Link {
    return { place: this.place, settings: { ...this.settings }, bookmarks: this.bookmarks.own };
  }

  get view(): View {
    return this.comparison ? 'compare' : isSolver(this.run.algorithm) ? 'solve' : 'validate';
  }

  /** The panel's tabs, which depend on the algorithm. */
  get tabs(): readonly Tab[] {
    return isSolver(this.run.algorithm) ? SOLVER_TABS : VALIDATOR_TABS;
  }

  get tab(): Tab {
    const { tab } = this.settings;
    return tab === 'none' || (tab && this.tabs.includes(tab)) ? tab : this.tabs[0];
  }

  get isPredicting(): boolean {
    return this.settings.predict === 'on' && this.view === 'solve';
  }

  get question(): Question | null {
    return this.isPredicting ? this.quiz.question : null;
  }

  open({ place, settings, bookmarks }: Link): void {
    Object.assign(this.settings, settings);
    this.bookmarks.own = bookmarks;
    this.goTo(place);
  }

  goTo(place: Place): void {
    if (!isSameRun(place, this.place)) {
      this.player.settleSpeed();
      this.cursor.open(place.puzzle, place.algorithm);
    }
    this.comparison = place.comparison;
    this.trial = place.trial;
    this.pointed = null;
    this.player.seek(place.step);
  }

  /** Starts on another puzzle, by default with the same algorithm. */
  load(puzzle: Board, algorithm: Algorithm = this.run.algorithm): void {
    this.notice = null;
    this.goTo(startOf(puzzle, algorithm));
  }

  setAlgorithm(algorithm: Algorithm): void {
    this.goTo({ ...this.place, algorithm, step: 0, comparison: null });
  }

  show(view: View): void {
    if (view === this.view) return;
    if (view === 'compare') return this.compare(null);
    if (isSolver(this.run.algorithm) === (view === 'solve')) return void (this.comparison = null);
    if (this.settings.tab !== 'none') this.settings.tab = null;
    this.setAlgorithm(view === 'solve' ? 'in-order' : 'three-pass');
  }

  /** A cell that holds a guess is compared as it was just before that guess. */
  compare(cell: number | null): void {
    const call = this.frame.calls.find((call) => call.cell === cell);
    const guess = call && standingGuess(call);
    this.player.seek(guess ? guess.placedAt - 1 : this.place.step);
    this.comparison = { cell, digits: null };
  }

  /** Plays the `in-order` run of the board on screen, with one more digit given. */
  startTrial(cell: number, digit: number, pair: [number, number], steps: number): void {
    const { puzzle, algorithm, step } = this.place;
    const from = { puzzle, algorithm, step };
    this.beforeTrial = { cell, pair };
    this.goTo({ ...startOf(this.frame.board.with(cell, digit)), trial: { cell, from } });
    this.player.playAt(Math.max(this.player.speed, steps / TRIAL_SECONDS));
  }

  leaveTrial({ cell, from }: Trial): void {
    const digits = this.beforeTrial?.cell === cell ? this.beforeTrial.pair : null;
    this.goTo({ ...from, comparison: { cell, digits }, trial: null });
  }

  togglePredict(): void {
    const turnsOn = !this.isPredicting;
    this.settings.predict = turnsOn ? 'on' : 'off';
    if (!turnsOn) return;
    this.show('solve');
    this.player.pause();
    this.quiz.next();
  }

  /** Play belongs to the run, so it leaves the comparison. */
  togglePlay(): void {
    this.comparison = null;
    this.player.toggle();
  }

  toggleRewind(): void {
    this.comparison = null;
    if (this.player.direction < 0) this.player.pause();
    else this.player.play(-1);
  }

  private playRules(): PlayRules {
    if (this.isPredicting)
      return { stride: 'check', haltsAt: (frame) => questionAt(frame) !== null };
    return { stride: isSolver(this.run.algorithm) ? this.settings.stride : 'check' };
  }
}
