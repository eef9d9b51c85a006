import type { Direction } from '../../../search/jumps.ts';
import { settingsAt, type LessonName } from '../../core/bookmark.ts';
import { placeIn } from '../../core/place.ts';
import type { App } from '../../core/app.svelte.ts';
import { runBookmarks } from '../../core/run-bookmarks.ts';
import { Lesson } from './lesson.svelte.ts';
import type { Stop } from './lessons.ts';

export function visit(app: App, mark: Stop): void {
  const lesson = app.stateOf(Lesson);
  lesson.reach(mark);
  // The browser's Back goes through a lesson's stops, even where they are in one run.
  if (lesson.current === mark) app.begin(mark.place);
  else app.goTo(mark.place);
  app.choose(settingsAt(mark, app.settings));
  if (mark.playsWholeRun) app.watchWholeRun();
}

export function startLesson(app: App, name: LessonName): void {
  const lesson = app.stateOf(Lesson);
  lesson.follow(name);
  visit(app, lesson.stops[0]);
}

/** A mode that the lesson has turned on ends with it. */
export function closeLesson(app: App): void {
  const lesson = app.stateOf(Lesson);
  const hadMode = lesson.current?.place.mode !== undefined;
  lesson.follow();
  if (hadMode && app.mode) app.goTo(placeIn(app.run, app.place.step));
}

/** The next or previous bookmark: the lesson's, or with no lesson the run's own. */
export function neighbour(app: App, direction: Direction): Stop | undefined {
  const { place } = app;
  const lesson = app.stateOf(Lesson);
  if (lesson.stops.length > 0) return lesson.neighbour(place, direction);
  const beyond = runBookmarks(app).filter((mark) => (mark.place.step - place.step) * direction > 0);
  return beyond.at(direction > 0 ? 0 : -1);
}

export function visitNeighbour(app: App, direction: Direction): void {
  const mark = neighbour(app, direction);
  if (mark) visit(app, mark);
}
