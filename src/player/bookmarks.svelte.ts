import type { Bookmark } from '../formats/link.ts';
import { isAt, neighbourOf, positionIn } from '../teaching/lesson.ts';
import type { Direction } from '../timeline/moves.ts';
import type { App } from './app.svelte.ts';

/** The user's own bookmarks, which make a lesson, and those that the run comes with. */
export class Bookmarks {
  own = $state.raw<readonly Bookmark[]>([]);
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

  get current(): Bookmark | undefined {
    const here = this.app.place;
    return this.route[this.position()] ?? this.builtIn.find((mark) => isAt(here, mark));
  }

  /** Adds one for the place on screen, where that falls in the lesson. */
  add(caption: string): void {
    const index = neighbourOf(positionIn(this.own, this.app.place, this.visited), 1);
    this.own = this.own.toSpliced(index, 0, { place: this.app.place, caption });
    this.visited = index;
  }

  remove(index: number): void {
    this.own = this.own.toSpliced(index, 1);
  }

  moveUp(index: number): void {
    this.own = this.own.toSpliced(index - 1, 2, this.own[index], this.own[index - 1]);
  }

  visit(mark: Bookmark): void {
    this.visited = this.own.includes(mark) ? this.own.indexOf(mark) : this.visited;
    this.app.goTo(mark.place);
  }

  neighbour(direction: Direction): Bookmark | undefined {
    return this.route[neighbourOf(this.position(), direction)];
  }

  step(direction: Direction): void {
    const mark = this.neighbour(direction);
    if (mark) this.visit(mark);
  }

  private position(): number {
    return positionIn(this.route, this.app.place, this.visited);
  }
}
