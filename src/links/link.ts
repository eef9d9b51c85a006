import { parseLine, toLine, type Board } from '../sudoku/board.ts';
import { STRIDES, type Stride } from '../timeline/moves.ts';
import { LANGUAGES, type Language } from './languages.ts';
import { Keys, oneOf } from './keys.ts';
import { parsePlace, placeEntries, type Place } from './place.ts';

const TABS = ['code', 'stack', 'tree', 'strategies', 'structure', 'none'] as const;
export type Tab = (typeof TABS)[number];

export interface Settings {
  /** `null` is the view's first tab, and `none` a closed panel. */
  tab: Tab | null;
  language: Language;
  stride: Stride;
  layout: 'full' | 'present' | 'embed';
  /** What a clicker's keys move by, while presenting. */
  clicker: 'step' | 'mark';
  predict: 'on' | 'off';
}

export const DEFAULT_SETTINGS: Settings = {
  tab: null,
  language: 'python',
  stride: 'check',
  layout: 'full',
  clicker: 'step',
  predict: 'off',
};

const SETTING_VALUES: { [Key in keyof Settings]: readonly NonNullable<Settings[Key]>[] } = {
  tab: TABS,
  language: LANGUAGES,
  stride: STRIDES,
  layout: ['full', 'present', 'embed'],
  clicker: ['step', 'mark'],
  predict: ['on', 'off'],
};

export interface Bookmark {
  place: Place;
  caption: string;
  /** With none, the panel stays as it is. */
  tab?: Tab;
  predict?: 'on';
}

export interface Link {
  place: Place;
  settings: Settings;
  bookmarks: readonly Bookmark[];
}

/** Reads all that it can of a fragment, and names each part that it cannot. */
export function parseLink(
  fragment: string,
  defaultPuzzle: Board,
): { link: Link; problems: string[] } {
  const problems: string[] = [];
  const values = new URLSearchParams(fragment.replace(/^#/, ''));
  const keys = new Keys(values, (problem) => problems.push(`The link’s ${problem}`));

  keys.read('v', (version) => {
    if (version !== '1') throw new SyntaxError('this copy of the page reads links of version 1');
  });
  const place = parsePlace(keys, defaultPuzzle);
  const settings = { ...DEFAULT_SETTINGS };
  for (const [key, choices] of Object.entries(SETTING_VALUES)) {
    const value = keys.read(key, oneOf<string>(choices));
    if (value) Object.assign(settings, { [key]: value });
  }

  const bookmarks = parseBookmarks(values.getAll('mark'), place.puzzle, problems);
  return { link: { place, settings, bookmarks }, problems };
}

export function printLink({ place, settings, bookmarks }: Link): string {
  const changed = Object.entries(settings).filter(
    ([key, value]) => value !== DEFAULT_SETTINGS[key as keyof Settings],
  );
  const marks = bookmarks.map((bookmark, index) => [
    'mark',
    printBookmark(bookmark, bookmarks[index - 1]?.place.puzzle),
  ]);
  const values = new URLSearchParams([['v', '1'], ...placeEntries(place), ...changed, ...marks]);
  // A fragment may hold these three as they are, which keeps a lesson's address readable.
  return `#${values.toString().replace(/%(3A|3B|2C)/g, decodeURIComponent)}`;
}

/**
 * Each is `key:value;key:value;caption:text`. The caption is last, so that it may hold any
 * character. A bookmark that names no puzzle has that of the one before it.
 */
function parseBookmarks(texts: string[], firstPuzzle: Board, problems: string[]): Bookmark[] {
  let puzzle: Board | null = firstPuzzle;
  return texts.flatMap((text, index) => {
    const [, fields, caption = ''] = /^(.*?)(?:(?:^|;)caption:(.*))?$/s.exec(text)!;
    const values = new URLSearchParams(fields.replaceAll(';', '&').replaceAll(':', '='));
    const faults: string[] = [];
    const keys = new Keys(values, (fault) => faults.push(fault));
    if (keys.has('puzzle')) puzzle = keys.read('puzzle', parseLine) ?? null;

    const place = puzzle && parsePlace(keys, puzzle);
    if (!place) faults.push('puzzle is that of a damaged bookmark.');
    if (!keys.has('step')) faults.push('step is missing.');
    const tab = keys.read('tab', oneOf(TABS));
    const predict = keys.read('predict', oneOf(SETTING_VALUES.predict)) === 'on' ? 'on' : undefined;
    if (place && faults.length === 0) return [{ place, caption, tab, predict }];
    problems.push(`Bookmark ${index + 1} (“${caption}”) is left out. Its ${faults[0]}`);
    return [];
  });
}

function printBookmark({ place, caption, tab, predict }: Bookmark, puzzleBefore?: Board): string {
  const implied: Record<string, string | undefined> = {
    puzzle: puzzleBefore && toLine(puzzleBefore),
    algorithm: 'in-order',
  };
  const entries = [...placeEntries(place), ...Object.entries({ tab, predict })].filter(
    ([key, value]) => value !== implied[key],
  );
  return [...entries, ['caption', caption]].map((entry) => entry.join(':')).join(';');
}
