// Which variables are drawn beside a tree of calls, and as what.
import type { ProgramLanguage } from '../../../../debugger/languages.ts';
import {
  entriesOf,
  isSet,
  isSimple,
  pairsOf,
  type Datum,
} from '../../../../debugger/record/datum.ts';
import { changedParts, sequenceOf } from '../../../../debugger/recursion/difference.ts';
import type { History } from '../../../../debugger/recursion/history.ts';
import type { Search } from '../../../../debugger/recursion/search.ts';
import { cutTo } from '../../../../debugger/words/values.ts';
import { compact } from './labels.ts';

const MOST_ROWS = 3;
const MOST_ANSWERS = 40;
const LONGEST_ANSWER = 30;
const LONGEST_FIXED = 40;

export interface Cell {
  text: string;
  tone: 'plain' | 'guess' | 'solved';
  /** Whether it has just changed. */
  isNew: boolean;
  /** For an answer, the step that found it. */
  step?: number;
}

export interface Row {
  name: string;
  cells: Cell[];
  /** Its entries, of which the cells may be only some. */
  size: number;
  showsLatest: boolean;
}

/** This is settled once for a run, so that nothing moves about as it plays. */
export interface Variables {
  grid?: History;
  /** The other grids of its size, such as one of the cells that were visited. */
  masks: History[];
  rows: History[];
  fixed: History[];
}

/** The rows of a table of simple values. Texts of one length are taken as rows of letters. */
function gridOf(value: Datum): Datum[][] | null {
  const rows = Array.isArray(value) ? value.map(sequenceOf) : [];
  const fits = (row: Datum[] | null): boolean =>
    row !== null && row.length > 1 && row.length === rows[0]!.length && row.every(isSimple);
  return rows.length > 1 && rows.every(fits) ? (rows as Datum[][]) : null;
}

function shapeOf(history: History): string | null {
  const { size } = history.versions;
  const grid = size.every((each) => each === size[0]) && gridOf(history.state(0)!.value);
  return grid ? `${grid.length} ${grid[0].length}` : null;
}

export function variablesOf(search: Search): Variables {
  const changing = [...search.withRole('path'), ...search.withRole('changing')].filter(
    (history) => history !== search.printed,
  );
  const fixed = search.withRole('fixed');
  const isOfFlags = (history: History): boolean =>
    typeof gridOf(history.state(0)!.value)![0][0] === 'boolean';
  const grids = [...changing, ...fixed].filter(shapeOf);
  const grid = grids.find((history) => !isOfFlags(history)) ?? grids.at(0);
  const masks = grids.filter(
    (other) => other !== grid && changing.includes(other) && shapeOf(other) === shapeOf(grid!),
  );
  const isLeft = (history: History): boolean => history !== grid && !masks.includes(history);
  const rows = changing.filter(isLeft).slice(0, MOST_ROWS);
  return {
    grid,
    masks,
    rows: search.answers ? [...rows, search.answers] : rows,
    fixed: fixed.filter(isLeft),
  };
}

/** What never changes is shown once. */
export function headingOf(search: Search, { fixed }: Variables, language: ProgramLanguage): string {
  const { varies } = search.functionOf(0);
  const values = new Map(fixed.map((history) => [history.name, history.state(0)!.value]));
  const args = search
    .argumentsOf(0)
    .filter(([, value], at) => search.callCount > 1 && !varies[at] && isSimple(value));
  return [...new Map([...args, ...values])]
    .map(([name, value]) => `${name} = ${compact(value, language, LONGEST_FIXED)}`)
    .join('; ');
}

/** A row of flags would otherwise be mostly letters. */
function cellText(datum: Datum, language: ProgramLanguage): string {
  return typeof datum === 'boolean' ? (datum ? 'T' : 'F') : compact(datum, language);
}

/** The parts that this very step has changed. */
function newParts(history: History, step: number): string[] {
  const version = history.versionAt(step);
  if (version < 1 || history.versions.step[version] !== step) return [];
  return changedParts(history.state(version - 1)!.value, history.state(version)!.value);
}

export function rowAt(
  search: Search,
  history: History,
  step: number,
  language: ProgramLanguage,
): Row {
  const { name } = history;
  const state = history.at(step);
  if (!state) return { name, cells: [], size: 0, showsLatest: false };
  const { value, size } = state;
  if (history === search.answers) {
    const cells = search.answersAt(step, MOST_ANSWERS).map((answer): Cell => ({
      text:
        history === search.printed
          ? cutTo(LONGEST_ANSWER, String(answer.value))
          : compact(answer.value, language, LONGEST_ANSWER),
      tone: 'solved',
      isNew: answer.step === step,
      step: answer.step,
    }));
    return { name, cells, size, showsLatest: true };
  }

  const tone = search.roles.get(history) === 'path' ? 'guess' : 'plain';
  const changed = newParts(history, step).map((way) => JSON.stringify(JSON.parse(way)[0]));
  const cellOf = (key: Datum | undefined, text: string): Cell => ({
    text,
    tone,
    isNew: changed.includes(JSON.stringify(key)),
  });
  const text = (datum: Datum): string => cellText(datum, language);
  const parts =
    pairsOf(value)?.map(([key, part]) => cellOf(key, `${text(key)}: ${text(part)}`)) ??
    sequenceOf(value)?.map((entry, at) => cellOf(isSet(value) ? entry : at, text(entry)));
  if (!parts) return { name, cells: [cellOf(undefined, text(value))], size: 1, showsLatest: false };
  const isWhole = parts.length >= size;
  return { name, cells: parts, size: Math.max(size, parts.length), showsLatest: isWhole };
}

/** A cell is on the path if it is not as it began, in the grid or a mask, or if a path lists it. */
export function gridAt(
  search: Search,
  { grid, masks }: Variables,
  step: number,
  language: ProgramLanguage,
): Cell[][] {
  const stateOf = (history: History): Datum => (history.at(step) ?? history.state(0)!).value;
  const layers = [grid!, ...masks];
  const changed = layers.flatMap((layer) =>
    changedParts(gridOf(layer.state(0)!.value), gridOf(stateOf(layer))),
  );
  const fresh = layers.flatMap((layer) => newParts(layer, step));
  const listed = search
    .withRole('path')
    .filter((history) => !layers.includes(history))
    .flatMap((history) => entriesOf(stateOf(history)) ?? [])
    .map((entry) => JSON.stringify(entriesOf(entry)));

  return (gridOf(stateOf(grid!)) ?? []).map((cells, row) =>
    cells.map((cell, column) => {
      const way = JSON.stringify([row, column]);
      const isOnPath = changed.includes(way) || listed.includes(way);
      return {
        text: cutTo(3, typeof cell === 'string' ? cell : cellText(cell, language)),
        tone: isOnPath ? 'guess' : 'plain',
        isNew: fresh.includes(way),
      };
    }),
  );
}
