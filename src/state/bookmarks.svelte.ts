import type { Bookmark } from '../links/link.ts';
import { neighbourOf, positionIn } from '../links/lesson.ts';
import type { Direction } from '../timeline/moves.ts';
import type { App } from './app.svelte.ts';

/** The user's own bookmarks, which make a lesson, and those that the run comes with. */
export class Bookmarks {
  own = $state.raw<readonly Bookmark[]>([]);
  removed = $state.raw<{ index: number; mark: Bookmark } | null>(null);
  private visited = $state(-1);
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get builtIn(): Bookmark[] {
    const { run, trial, view, isPredicting } = this.app;
    // They would give away what Predict asks.
    if (view === 'validate' || isPredicting) return [];
    const { puzzle, algorithm } = run;
    return run.highlights.map(({ step, caption }) => ({
      place: { puzzle, algorithm, step, comparison: null, trial },
      caption,
    }));
  }

  /** What "next bookmark" goes through. */
  get route(): readonly Bookmark[] {
    return this.own.length > 0 ? this.own : this.builtIn;
  }

  /** Where the page is on the route: a bookmark's index, or halfway between two. */
  get position(): number {
    return positionIn(this.route, this.app.place, this.visited);
  }

  /** Adds one for the place on screen, where that falls in the lesson. */
  add(caption: string): void {
    const index = neighbourOf(positionIn(this.own, this.app.place, this.visited), 1);
    const { place, tab, isPredicting } = this.app;
    const predict = isPredicting ? 'on' : undefined;
    this.own = this.own.toSpliced(index, 0, { place, caption, tab, predict });
    this.visited = index;
  }

  remove(index: number): void {
    this.removed = { index, mark: this.own[index] };
    this.own = this.own.toSpliced(index, 1);
  }

  putBack(): void {
    if (this.removed) this.own = this.own.toSpliced(this.removed.index, 0, this.removed.mark);
    this.removed = null;
  }

  moveUp(index: number): void {
    this.own = this.own.toSpliced(index - 1, 2, this.own[index], this.own[index - 1]);
  }

  visit(mark: Bookmark): void {
    this.visited = this.own.includes(mark) ? this.own.indexOf(mark) : this.visited;
    const { settings } = this.app;
    settings.tab = mark.tab ?? settings.tab;
    settings.predict = mark.predict ?? 'off';
    this.app.goTo(mark.place);
  }

  neighbour(direction: Direction): Bookmark | undefined {
    return this.route[neighbourOf(this.position, direction)];
  }

  step(direction: Direction): void {
    const mark = this.neighbour(direction);
    if (mark) this.visit(mark);
  }
}
