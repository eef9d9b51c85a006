import { Cursor } from '../../player/cursor.svelte.ts';
import { isSameRun, keyOf } from '../../player/identity.ts';
import { Player, type NextFrame, type PlayRules, type Tempo } from '../../player/player.svelte.ts';
import { plainRun, type Run } from '../../player/run.ts';
import { wholeRunPace } from '../../player/whole-run.ts';
import type { Workers } from '../../player/workers.svelte.ts';
import { isSamePuzzle, sudokuIn, sudokuOf, termsOf } from '../../problems/problems.ts';
import type { Frame } from '../../search/frame.ts';
import type { Direction, Stride } from '../../search/jumps.ts';
import type { Terms } from '../../search/terms.ts';
import { isSolver, type Algorithm } from '../../sudoku/algorithms.ts';
import type { Board } from '../../sudoku/board.ts';
import type { Message } from '../common/message.ts';
import type { stored } from '../common/storage.ts';
import type { Catalogue } from './catalogue.ts';
import { figureOfStep, type Definition, type Known } from './definition.ts';
import type { Feature } from './feature.ts';
import type { Layout } from './layout.ts';
import { LeftViews, type Entrance } from './left-views.ts';
import type { Link } from './link.ts';
import { placeIn, withoutCover, type Activity, type Place } from './place.ts';
import type { Figure } from './scene.ts';
import type { Settings, Tab } from './settings.ts';
import type { Mode } from './view.ts';

/** What the page needs from the browser. A test gives its own. */
export interface Platform {
  workers: Workers;
  nextFrame: NextFrame;
  stored: typeof stored;
  /** What the features have prepared. */
  prepared: readonly object[];
}

/** Where the user is and what they have chosen. It knows features only as entries of a list. */
export class App {
  readonly catalogue: Catalogue<Feature<App>>;
  readonly workers: Workers;
  readonly stored: typeof stored;
  readonly cursor: Cursor;
  readonly player: Player;
  /** The name of the dialog that is open. */
  dialog = $state<string | null>(null);
  /** The step is not here: the cursor has it. */
  private current: Activity;
  private chosen: Settings;
  private departures = $state(0);
  private openedLink = 0;
  private left = $state.raw(new LeftViews());
  private shownNotice = $state.raw<Message | null>(null);
  private readonly states: object[];

  constructor(catalogue: Catalogue<Feature<App>>, link: Link, platform: Platform) {
    const { run, mode, cover } = link.place;
    this.catalogue = catalogue;
    this.workers = platform.workers;
    this.stored = platform.stored;
    this.current = $state.raw({ run, mode, cover });
    this.chosen = $state.raw(link.settings);
    this.cursor = new Cursor(this.workers.runs, run, () => this.playRules().lookAhead ?? 0);
    this.player = new Player(this.cursor, () => this.playRules(), platform.nextFrame);
    this.states = [...platform.prepared];
    for (const feature of this.features) if (feature.start) this.states.push(feature.start(this));
    this.open(link);
  }

  get features(): readonly Feature<App>[] {
    return this.catalogue.features;
  }

  get activity(): Activity {
    return this.current;
  }

  get run(): Run {
    return this.current.run;
  }

  get definition(): Definition {
    return this.catalogue.definitionOf(this.run);
  }

  get terms(): Terms {
    return termsOf(this.run);
  }

  get frame(): Frame {
    return this.cursor.frame;
  }

  /** Where the page is, or is on its way to. */
  get place(): Place {
    const { destination, wantedSubstep } = this.cursor;
    const step = destination ?? this.frame.step;
    return { ...this.current, step, substep: wantedSubstep || undefined };
  }

  get settings(): Settings {
    return this.chosen;
  }

  get link(): Link {
    const link = { place: this.place, settings: this.chosen, bookmarks: [], stop: 0 };
    for (const feature of this.features) Object.assign(link, feature.link?.(this));
    return link;
  }

  /** It stays the same until another link is opened. */
  get linkId(): number {
    return this.openedLink;
  }

  /** It goes up whenever the user leaves a place that the browser's Back must return to. */
  get entry(): number {
    return this.departures;
  }

  get viewsLeft(): LeftViews {
    return this.left;
  }

  get view(): string {
    return this.catalogue.viewOf(this.current);
  }

  /** The mode that is on, unless a view covers it. */
  get mode(): Mode | undefined {
    return this.current.cover ? undefined : this.catalogue.modeOf(this.current);
  }

  get tab(): Tab {
    const { tab } = this.chosen;
    const { tabs, needsPanel } = this.definition;
    const isClosed = tab === 'none' && !needsPanel;
    if (isClosed && this.chosen.code === 'on') return 'code';
    return tab && (isClosed || tabs.includes(tab)) ? tab : tabs[0];
  }

  /** Whether the code is shown over another tab. */
  get hasCodeToo(): boolean {
    return this.chosen.code === 'on' && this.tab !== 'code';
  }

  get hasPanel(): boolean {
    return this.tab !== 'none';
  }

  /** The size of a step in a solver's run. */
  get stride(): Stride {
    const { stride } = this.chosen;
    return this.definition.hasChecksAndCalls && stride !== 'line' ? stride : 'check';
  }

  get known(): Known {
    const known = { hidesFuture: this.mode?.hidesFuture, substep: this.cursor.substep };
    for (const feature of this.features) Object.assign(known, feature.known?.(this));
    return known;
  }

  /** The boards and the sentence, for the screen and for saved pictures alike. */
  get figure(): Figure {
    const own = this.ask((feature) => feature.figure?.(this));
    return own ?? figureOfStep(this.definition, this.frame, this.known);
  }

  get layout(): Layout {
    return Object.assign({}, ...this.features.map((feature) => feature.layout?.(this)));
  }

  get notice(): Message | null {
    return this.shownNotice;
  }

  /** What a feature's `prepare` or `start` has made. */
  stateOf<State>(type: new (...args: never[]) => State): State {
    return this.states.find((state) => state instanceof type) as State;
  }

  /** The first answer that a feature gives. */
  ask<Answer>(question: (feature: Feature<App>) => Answer | null | undefined): Answer | null {
    for (const feature of this.features) {
      const answer = question(feature) ?? null;
      if (answer !== null) return answer;
    }
    return null;
  }

  choose(settings: Partial<Settings>): void {
    // Another tab opens on its first part.
    const part = 'tab' in settings && settings.tab !== this.chosen.tab ? '1' : this.chosen.part;
    this.chosen = { ...this.chosen, part, ...settings };
  }

  toggleCode(): void {
    this.choose({ code: this.chosen.code === 'on' ? 'off' : 'on' });
  }

  /** With no lines, the notice is dismissed. */
  notify(kind: Message['kind'], lines: string[]): void {
    this.shownNotice = lines.length > 0 ? { kind, lines } : null;
  }

  open(link: Link, viewsLeft?: LeftViews, linkId: number = Math.random()): void {
    this.begin(link.place);
    this.chosen = unlessSame(this.chosen, link.settings);
    this.left = viewsLeft ?? this.left;
    this.openedLink = linkId;
    for (const feature of this.features) feature.onOpen?.(this, link);
  }

  /** A run that only grows is the same place in the history, and `keepsFrame` on screen. */
  goTo(place: Place, keepsFrame: boolean = false): void {
    const { run, cover } = place;
    const leavesRun = !keyOf(run).startsWith(keyOf(this.run));
    if (leavesRun || this.catalogue.viewOf(place) !== this.view) this.depart();
    if (!isSameRun(run, this.run)) {
      this.player.settleSpeed();
      this.cursor.open(run, keepsFrame);
    }
    const mode = this.catalogue.modeOf(place)?.name;
    this.current = { run: unlessSame(this.run, run), mode, cover };
    this.player.seek(place.step, place.substep);
  }

  /** Starts afresh at a place. Back returns from there, even within one run. */
  begin(place: Place): void {
    this.departures++;
    this.shownNotice = null;
    this.goTo(place);
  }

  /** Starts a run of another puzzle. The mode stays on. */
  start(chosen: Run): void {
    const { view } = this;
    const run = this.definition.insteadOf?.(chosen) ?? chosen;
    this.begin(placeIn(run, 0, this.current.mode));
    if (this.view !== view && this.definition.opensOnFirstTab) this.choose({ tab: null });
  }

  /** Opens a puzzle with the algorithm on screen, unless it is the one that is open. */
  load(puzzle: Board, title?: string): void {
    const { place, run } = this;
    const sudoku = sudokuOf(puzzle, title);
    const isOpen = isSamePuzzle(sudoku, run) && !this.definition.subject;
    if (!isOpen) return this.start(this.definition.withPuzzle(sudoku));
    if (title) this.goTo({ ...place, run: { ...run, title } });
    this.notify('note', ['That puzzle is already open, so you are where you were.']);
  }

  setAlgorithm(algorithm: Algorithm): void {
    const own = isSolver(algorithm) && this.definition.withAlgorithm?.(algorithm);
    this.switchTo(own || plainRun(sudokuIn(this.run), algorithm));
  }

  /** Goes to another run of the same puzzle, at the step where that was left. */
  switchTo(run: Run): void {
    if (run === unlessSame(run, this.run)) return;
    const left = this.left.newest(({ place }) => isSameRun(place.run, run));
    const step = isSameRun(run, this.run) ? this.place.step : (left?.place.step ?? 0);
    this.goTo(placeIn(run, step));
  }

  /** Leaves a run that the user is done with, so that no view opens on it again. */
  abandonFor(place: Place): void {
    const { run } = this;
    this.goTo(place);
    this.left = this.left.without(run);
  }

  show(view: string): void {
    if (view === this.view) return;
    const { place, tab } = this.entranceTo(view);
    const isOtherRun = !isSameRun(place.run, this.run);
    this.goTo(place);
    if (isOtherRun) this.choose({ tab: tab ?? null });
  }

  /** Play belongs to the run, so it takes any cover off. */
  togglePlay(direction: Direction): void {
    const { player } = this;
    if (direction > 0 ? player.direction !== 0 : player.direction < 0) return player.pause();
    if (this.current.cover) this.goTo(withoutCover(this.place));
    if (direction > 0) for (const feature of this.features) feature.onPlay?.(this);
    player.play(direction);
  }

  watchWholeRun(): void {
    const start = placeIn(this.run, 0);
    if (this.place.step > 0) this.begin(start);
    else this.goTo(start);
    if (!this.hasPanel && this.definition.tabs.includes('whole')) this.choose({ tab: 'whole' });
    this.player.playAt(this.wholeRunTempo);
  }

  readonly wholeRunTempo: Tempo = (step) => wholeRunPace(step, this.cursor.remote.progress);

  /** Remembers the view that is left, and the view under it if it is a cover. */
  private depart(): void {
    const { place, view, tab } = this;
    if (place.cover)
      this.left = this.left.with({ view: this.definition.view, place: this.uncovered(), tab });
    this.left = this.left.with({ view, place, tab });
    this.departures++;
  }

  private entranceTo(view: string): Entrance {
    if (view === this.definition.view) return { place: this.uncovered() };
    return this.catalogue.viewNamed(view)!.entrance(this.place, this.left);
  }

  /** A cover may have gone back some steps, but a line of play must go on from where it was. */
  private uncovered(): Place {
    const here = withoutCover(this.place);
    if (!this.definition.isPlayedByHand) return here;
    const played = this.left.newest(({ place }) => !place.cover && isSameRun(place.run, here.run));
    return { ...here, step: played?.place.step ?? here.step };
  }

  private playRules(): PlayRules {
    return this.ask((feature) => feature.playRules?.(this)) ?? { stride: this.stride };
  }
}

/** A link is read afresh each time. Keeping a value that has not changed spares redrawing all that uses it. */
function unlessSame<T>(old: T, fresh: T): T {
  return JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
}
