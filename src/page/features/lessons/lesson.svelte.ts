import type { Run } from '../../../player/run.ts';
import type { Bookmark, LessonName } from '../../core/bookmark.ts';
import type { Catalogue } from '../../core/catalogue.ts';
import type { Link } from '../../core/link.ts';
import type { Place } from '../../core/place.ts';
import type { LastLesson } from './last-lesson.ts';
import { captionAt, LESSONS, type Stop } from './lessons.ts';
import type { Notes } from './notes.svelte.ts';
import type { Direction } from '../../../search/jumps.ts';

/** The user's own bookmarks, or a lesson of the page's own, and the stop that the class has reached. */
export class Lesson {
  /** The run that was played from the opening screen. */
  firstPlayed = $state.raw<Run>();
  readonly notes: Notes;
  readonly last: LastLesson;
  private marks = $state.raw<readonly Bookmark[]>([]);
  private name = $state<LessonName>();
  /** The bookmark itself, so that it stays the stop however the list is changed. */
  private reached = $state.raw<Stop | null>(null);
  private removals = $state.raw<readonly { index: number; mark: Bookmark }[]>([]);
  private readonly catalogue: Catalogue;

  constructor(catalogue: Catalogue, notes: Notes, last: LastLesson) {
    this.catalogue = catalogue;
    this.notes = notes;
    this.last = last;
  }

  get bookmarks(): readonly Bookmark[] {
    return this.marks;
  }

  get builtIn(): LessonName | undefined {
    return this.name;
  }

  /** What “next bookmark” goes through. A stop that needs a feature which the page lacks is left out. */
  get stops(): readonly Stop[] {
    if (!this.name) return this.marks;
    return LESSONS[this.name].filter(({ place }) => this.catalogue.offers(place));
  }

  get current(): Stop | null {
    return this.reached;
  }

  /** The current bookmark's number, or 0 before the first. */
  get stop(): number {
    return this.reached ? this.stops.indexOf(this.reached) + 1 : 0;
  }

  get hasNotes(): boolean {
    return this.marks.some((mark) => this.notes.of(mark) !== '');
  }

  get lastRemoved(): Bookmark | undefined {
    return this.removals.at(-1)?.mark;
  }

  open({ bookmarks, lesson, stop }: Pick<Link, 'bookmarks' | 'lesson' | 'stop'>): void {
    this.marks = bookmarks;
    this.removals = [];
    this.follow(lesson);
    this.reached = this.stops[Math.min(stop, this.stops.length) - 1] ?? null;
  }

  /** Turns to one of the page's lessons, or with none back to the user's. */
  follow(name?: LessonName): void {
    this.name = name;
    this.reached = null;
  }

  /** A run's own bookmarks are no part of the lesson, and leave its stop as it is. */
  reach(mark: Bookmark): void {
    if (this.marks.includes(mark)) this.follow();
    if (this.stops.includes(mark)) this.reached = mark;
  }

  /** From where the stop's caption no longer holds, going back first returns to it. */
  neighbour(here: Place, direction: Direction): Stop | undefined {
    const { reached } = this;
    if (direction < 0 && reached && captionAt(reached, here) === null) return reached;
    return this.stops[this.stop - 1 + direction];
  }

  /** It goes last. A lesson that is under way keeps its stop. */
  add(mark: Bookmark): void {
    if (!this.name && this.stop === this.marks.length) this.reached = mark;
    this.change([...this.marks, mark]);
  }

  /** The stops of the teaching guide join the user's own, to be changed like them. */
  copyGuide(): void {
    const copies = LESSONS.guide
      .filter(({ place }) => this.catalogue.offers(place))
      .map((stop) => ({ ...stop }));
    const reached = this.name === 'guide' ? copies[this.stop - 1] : undefined;
    this.change([...this.marks, ...copies]);
    if (this.name) this.follow();
    this.reached = reached ?? this.reached;
  }

  edit(index: number, caption: string, note: string): void {
    const renamed = { ...this.marks[index], caption };
    this.notes.set(renamed, note);
    if (this.reached === this.marks[index]) this.reached = renamed;
    this.change(this.marks.with(index, renamed));
  }

  move(index: number, direction: Direction): void {
    const { marks } = this;
    if (index + direction in marks)
      this.change(marks.toSpliced(index, 1).toSpliced(index + direction, 0, marks[index]));
  }

  remove(index: number): void {
    if (this.reached === this.marks[index]) this.reached = this.marks[index - 1] ?? null;
    this.removals = [...this.removals, { index, mark: this.marks[index] }];
    this.change(this.marks.toSpliced(index, 1));
  }

  putBack(): void {
    const last = this.removals.at(-1);
    if (last) this.change(this.marks.toSpliced(last.index, 0, last.mark));
    this.removals = this.removals.slice(0, -1);
  }

  bringBackLast(): void {
    this.marks = this.last.read();
  }

  private change(marks: readonly Bookmark[]): void {
    this.marks = marks;
    this.last.write(marks);
  }
}
