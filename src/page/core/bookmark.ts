import { firstFrameOf, isSameRun } from '../../player/identity.ts';
import { problemOf } from '../../problems/problems.ts';
import { parseLine, toLine, type Board } from '../../sudoku/board.ts';
import type { Catalogue } from './catalogue.ts';
import { Keys, oneOf } from './keys.ts';
import { modeEntries, parsePlace, placeEntries } from './place-keys.ts';
import type { Place } from './place.ts';
import { PARTS, STAGES, SWITCH, TABS, type Settings, type Tab } from './settings.ts';

export const LESSON_NAMES = ['tour', 'guide'] as const;
export type LessonName = (typeof LESSON_NAMES)[number];

export interface Bookmark {
  readonly place: Place;
  readonly caption: string;
  /** Where it does not say, the panel stays as it is. */
  readonly tab?: Tab;
  readonly code?: Settings['code'];
  readonly stage?: Settings['stage'];
  /** Where it names a tab and no part, that is the first. */
  readonly part?: Settings['part'];
}

/** The settings at a bookmark. */
export function settingsAt(mark: Bookmark, settings: Settings): Settings {
  const { tab = settings.tab, code = settings.code, stage = settings.stage } = mark;
  const part = mark.part ?? (mark.tab ? '1' : settings.part);
  return { ...settings, tab, code, stage, part };
}

/** A cover is another place than the step that it covers. */
export function isAt(here: Place, { place }: Bookmark): boolean {
  return (
    here.step === place.step &&
    here.substep === place.substep &&
    isSameRun(here.run, place.run) &&
    JSON.stringify(here.cover) === JSON.stringify(place.cover)
  );
}

/**
 * Each is `key:value;key:value;caption:text`. The caption is last, so that it may hold any
 * character. A Sudoku's bookmark that names no puzzle has the last that was named.
 */
export function parseBookmarks(
  texts: string[],
  firstBoard: Board,
  catalogue: Catalogue,
  problems: string[],
): Bookmark[] {
  let board: Board | null = firstBoard;
  return texts.flatMap((text, index) => {
    const [, fields, caption = ''] = /^(.*?)(?:(?:^|;)caption:(.*))?$/s.exec(text)!;
    const values = new URLSearchParams(fields.replaceAll(';', '&').replaceAll(':', '='));
    const faults: string[] = [];
    const keys = new Keys(values, (fault) => faults.push(fault));
    if (keys.has('puzzle')) board = keys.read('puzzle', parseLine) ?? null;

    const parsed = parsePlace(keys, board ?? firstBoard, catalogue);
    const place = board || problemOf(parsed.run).sizes ? parsed : null;
    if (!place) faults.push('puzzle is that of a damaged bookmark.');
    if (!keys.has('step')) faults.push('step is missing.');
    const tab = keys.read('tab', oneOf(TABS));
    const code = keys.read('code', oneOf(SWITCH));
    const stage = keys.read('stage', oneOf(STAGES));
    const part = keys.read('part', oneOf(PARTS));
    if (place && faults.length === 0) return [{ place, caption, tab, code, stage, part }];
    problems.push(`Bookmark ${index + 1} (“${caption}”) is left out. Its ${faults[0]}`);
    return [];
  });
}

export function printBookmark(mark: Bookmark, catalogue: Catalogue, before?: Bookmark): string {
  const { place, caption, tab, code, stage, part = '1' } = mark;
  const implied: Record<string, string | undefined> = {
    puzzle:
      before && !problemOf(before.place.run).sizes
        ? toLine(firstFrameOf(before.place.run).board)
        : undefined,
    algorithm: 'in-order',
    part: '1',
  };
  const fields = [
    ...placeEntries(place, catalogue),
    ...Object.entries({ tab, code, stage, part }),
    ...modeEntries(place),
  ]
    .filter(([key, value]) => value !== implied[key])
    .map(([key, value]) => `${key}:${value!.replace(/[%&+:;]/g, encodeURIComponent)}`);
  return [...fields, `caption:${caption}`].join(';');
}
