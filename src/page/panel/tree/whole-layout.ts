import { cross, extent, groups, hierarchy, tree } from 'd3';
import type { Terms } from '../../../search/terms.ts';
import type { Room } from '../../core/scene.ts';
import { NAMES_WIDTH, type Drawing } from './drawing.ts';
import { forksOf, type Fork, type TreeNode } from './tree.ts';

type Spot = Partial<TreeNode>;

/** In letters. */
const LEAST_ROW = 1.9;
const TALLEST_ROW = 8;
/** A digit that is not guessed has its symbol if there is room, and otherwise a small sign. */
const CUT_WIDTHS = { symbol: 1.25, sign: 0.65 };
const MOST_STRETCH = 2.5;

/**
 * Lays out the tree of a whole run, as a textbook does. Each node has one place all through the run,
 * so the result draws the tree of any step. It is `null` if the tree does not fit.
 */
export function wholeLayout(
  final: Fork,
  { width, height, fontSize }: Room,
  terms: Terms,
  leastBoard: number,
): ((root: Fork | undefined) => Drawing) | null {
  const levels = groups(forksOf(final), ({ depth }) => depth).map(([, forks]) => forks);
  const rowHeight = Math.min(TALLEST_ROW * fontSize, height / (levels.length + 0.85));
  if (rowHeight < LEAST_ROW * fontSize) return null;

  const left = NAMES_WIDTH * fontSize;
  const boards = [0.28, 0.24, 0.2, 0.17]
    .map((share) => share * rowHeight)
    .filter((half) => 2 * half >= leastBoard);
  const circles = [1.1, 0.9, 0.7].map((share) => Math.min(share * fontSize, 0.36 * rowHeight));
  const styles = [boards, circles].flatMap((radii) =>
    cross([true, false], radii, (hasSymbols, radius) => ({
      hasBoards: radii === boards,
      hasSymbols,
      radius,
    })),
  );
  for (const style of styles) {
    const cutWidth = CUT_WIDTHS[style.hasSymbols ? 'symbol' : 'sign'] * fontSize;
    const xOf = spread(final, 2 * style.radius + fontSize / 3, cutWidth, [left, width]);
    if (!xOf) continue;
    const yOf = (depth: number): number => (depth + 0.42) * rowHeight;
    const root = { x: xOf.get(undefined)!, y: yOf(0) };
    const rows = levels.map(([{ cell }, ...others], depth) => ({
      id: String(depth),
      name: others.every((other) => other.cell === cell)
        ? terms.cellName(cell)
        : `depth ${depth + 1}`,
      y: yOf(depth + 1),
    }));
    const place = (fork: Fork | undefined, x: number): Drawing['forks'] =>
      fork
        ? [
            { fork, x, y: yOf(fork.depth), offsets: fork.nodes.map(({ id }) => xOf.get(id)! - x) },
            ...fork.nodes.flatMap(({ id, below }) => place(below, xOf.get(id)!)),
          ]
        : [];
    return (now) => ({
      root,
      forks: place(now, root.x),
      folds: [],
      rows,
      rowHeight,
      ...style,
    });
  }
  return null;
}

/** How far across each node is, by its id, if they all fit between the two edges. The root has no id. */
function spread(
  final: Fork,
  guessWidth: number,
  cutWidth: number,
  [left, right]: [number, number],
): Map<string | undefined, number> | null {
  const widthOf = ({ id, guess }: Spot): number => (guess || !id ? guessWidth : cutWidth);
  const nodes = tree<Spot>()
    .nodeSize([1, 1])
    .separation(
      (a, b) => (widthOf(a.data) + widthOf(b.data) + (a.parent === b.parent ? 0 : cutWidth)) / 2,
    )(hierarchy<Spot>({ below: final }, ({ below }) => below?.nodes))
    .descendants();
  const [first, last] = extent(nodes, ({ x }) => x) as [number, number];
  const stretch = Math.min(MOST_STRETCH, (right - left - 1.3 * guessWidth) / (last - first));
  if (stretch < 1) return null;
  const across = (x: number): number => (left + right) / 2 + (x - (first + last) / 2) * stretch;
  return new Map(nodes.map(({ data, x }) => [data.id, across(x)]));
}
