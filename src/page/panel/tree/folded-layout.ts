import { sum } from 'd3';
import { stepsBelow } from '../../../search/frame.ts';
import type { Terms } from '../../../search/terms.ts';
import { runs } from '../../../sudoku/lists.ts';
import type { Room } from '../../core/scene.ts';
import { NAMES_WIDTH, type Drawing } from './drawing.ts';
import { forksOf, type Fork } from './tree.ts';

/** In letters. The foot is under the last row, for the reasons of its refusals. */
const LEAST_ROW = 2.9;
/** A second row is worth some crowding. */
const LEAST_OF_TWO = 2.4;
const TALLEST_ROW = 5;
const FOLD = 1.9;
const HEAD = 0.7;
const FOOT = 2.8;
const MOST_ROWS = 7;
/** The share of the rows that goes to the newest calls, when not all calls fit. */
const NEWEST_SHARE = 0.55;

function failedStepsIn({ nodes }: Fork): number {
  return sum(nodes, ({ guess }) => guess && stepsBelow(guess));
}

/** Lays out the open calls, a row for each and a column for each digit. Those that do not fit are folded. */
export function foldedLayout(
  root: Fork | undefined,
  room: Room,
  terms: Terms,
  deepest: number,
): Drawing {
  const { width, height, fontSize } = room;
  const free = Math.max(height - (HEAD + FOOT) * fontSize, (FOLD + LEAST_ROW) * fontSize);
  const forRows = free / fontSize - FOLD;
  const least = forRows >= 2 * LEAST_OF_TWO ? 2 : 1;
  const most = Math.max(least, Math.min(MOST_ROWS, Math.floor(forRows / LEAST_ROW)));
  const rowHeight = Math.min(
    TALLEST_ROW * fontSize,
    deepest > most ? (free - FOLD * fontSize) / most : free / deepest,
  );
  const left = NAMES_WIDTH * fontSize;
  const column = (width - left - fontSize / 2) / terms.digits;
  const xOf = (order: number): number => left + (order + 0.5) * column;

  const start = { x: xOf((terms.digits - 1) / 2), y: HEAD * fontSize };
  const radius = Math.min(0.26 * rowHeight, 0.46 * column);
  const drawing: Drawing = {
    root: start,
    forks: [],
    folds: [],
    rows: [],
    rowHeight,
    radius,
    hasBoards: false,
    hasSymbols: true,
    column,
  };
  const path = forksOf(root);
  const shown = forksToShow(path, free / rowHeight, (FOLD * fontSize) / rowHeight, least);
  let from = start;
  for (const forks of runs(path, (fork, above) => shown.has(fork) || shown.has(above))) {
    const fork = forks[forks.length - 1];
    const across = columnsOf(fork, terms.digits).map(xOf);
    const to = shown.has(fork)
      ? { x: across[fork.nodes.findIndex(({ below }) => below)], y: from.y + rowHeight }
      : { x: from.x, y: from.y + FOLD * fontSize };
    if (shown.has(fork)) {
      drawing.forks.push({
        fork,
        ...from,
        offsets: across.map((x) => x - from.x),
      });
      drawing.rows.push({ id: fork.id, name: terms.cellName(fork.cell), y: to.y });
    } else drawing.folds.push({ forks, from, to });
    from = to;
  }
  return drawing;
}

/** Each digit has its own, unless a user's program has guessed one twice, or something that is no digit. */
function columnsOf({ nodes }: Fork, digits: number): number[] {
  const own = new Set(nodes.map(({ digit }) => digit - 1).filter((column) => column < digits));
  return own.size === nodes.length ? [...own] : [...nodes.keys()];
}

/** The newest calls, and then the older ones with the largest failures. Heights are in rows. */
function forksToShow(path: Fork[], height: number, foldHeight: number, least: number): Set<Fork> {
  if (path.length <= height + 0.01) return new Set(path);
  const newest = Math.max(least, Math.floor(height * NEWEST_SHARE));
  const older = path.slice(0, -newest).reverse();
  const shown = new Set(path.slice(-newest));
  const heightOfShown = (): number =>
    sum(path, (fork, depth) =>
      shown.has(fork) ? 1 : depth === 0 || shown.has(path[depth - 1]) ? foldHeight : 0,
    );
  for (const fork of older.sort((a, b) => failedStepsIn(b) - failedStepsIn(a))) {
    shown.add(fork);
    if (heightOfShown() > height + 0.01) shown.delete(fork);
  }
  return shown;
}
