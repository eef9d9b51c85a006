import { firstFrameOf } from '../../player/identity.ts';
import { problemOf } from '../../problems/problems.ts';
import { CLASSIC } from '../../sudoku/examples.ts';
import {
  isAt,
  LESSON_NAMES,
  parseBookmarks,
  printBookmark,
  type Bookmark,
  type LessonName,
} from './bookmark.ts';
import type { Catalogue } from './catalogue.ts';
import { Keys, oneOf } from './keys.ts';
import { modeEntries, parsePlace, placeEntries } from './place-keys.ts';
import type { Place } from './place.ts';
import { DEFAULT_SETTINGS, parseSettings, settingEntries, type Settings } from './settings.ts';

export interface Link {
  place: Place;
  settings: Settings;
  bookmarks: readonly Bookmark[];
  /** A lesson of the page's own that is under way. The bookmarks then wait until it is over. */
  lesson?: LessonName;
  /** The bookmark that the lesson has reached, counting from 1, or 0 before the first. */
  stop: number;
  /** The homework that is open. Only its feature reads it. */
  task?: string;
}

/** Reads all that it can of a fragment, and names each part that it cannot. */
export function parseLink(
  fragment: string,
  catalogue: Catalogue,
): { link: Link; problems: string[] } {
  const problems: string[] = [];
  const values = new URLSearchParams(fragment.replace(/^#/, ''));
  const keys = new Keys(values, (problem) => problems.push(`The link’s ${problem}`));

  keys.read('v', (version) => {
    if (version !== '1') throw new SyntaxError('this copy of the page reads links of version 1');
  });
  const place = parsePlace(keys, CLASSIC, catalogue);
  // A newcomer, who has no link, meets the board before the code.
  const settings: Settings =
    values.size > 0 ? parseSettings(keys) : { ...DEFAULT_SETTINGS, tab: 'none' };
  const firstBoard = problemOf(place.run).sizes ? CLASSIC : firstFrameOf(place.run).board;
  const bookmarks = parseBookmarks(values.getAll('mark'), firstBoard, catalogue, problems);
  const lesson = keys.read('lesson', oneOf(LESSON_NAMES));
  const stop = keys.read('stop', (text) => {
    if (/^\d+$/.test(text) && (lesson || Number(text) <= bookmarks.length)) return Number(text);
    throw new SyntaxError(`it must be a number from 0 to ${bookmarks.length}, the last bookmark`);
  });
  return {
    link: {
      place,
      settings,
      bookmarks,
      lesson,
      task: values.get('task') ?? undefined,
      stop: stop ?? impliedStop(place, lesson ? [] : bookmarks),
    },
    problems,
  };
}

export function printLink(
  { place, settings, bookmarks, lesson, stop, task }: Link,
  catalogue: Catalogue,
): string {
  const values = new URLSearchParams([
    ['v', '1'],
    ...placeEntries(place, catalogue),
    ...settingEntries(settings),
    ...modeEntries(place),
  ]);
  if (lesson) values.append('lesson', lesson);
  if (stop !== impliedStop(place, lesson ? [] : bookmarks)) values.append('stop', String(stop));
  bookmarks.forEach((mark, index) =>
    values.append('mark', printBookmark(mark, catalogue, bookmarks[index - 1])),
  );
  // It comes last, so that a link which is cut short is known to be.
  if (task) values.append('task', task);
  // A fragment may hold these three as they are, which keeps a lesson's address readable.
  return `#${values.toString().replace(/%(3A|3B|2C)/g, decodeURIComponent)}`;
}

/** The fragment of a text that is one of this page's own links, and nothing else. */
export function fragmentOf(text: string): string | undefined {
  return /^\s*[^\s#]*(#(?:\S*&)?(?:v=1\b|algorithm=|step=|mark=|lesson=|problem=|task=|view=program)\S*)\s*$/.exec(
    text,
  )?.[1];
}

/** With no `stop`, a link is at the bookmark that it opens on. */
function impliedStop(place: Place, bookmarks: readonly Bookmark[]): number {
  return bookmarks.findIndex((mark) => isAt(place, mark)) + 1;
}
