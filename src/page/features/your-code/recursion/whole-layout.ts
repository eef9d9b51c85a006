import { hierarchy, max, min, range, sort, sum, tree } from 'd3';
import { NONE } from '../../../../debugger/record/columns.ts';
import type { Search } from '../../../../debugger/recursion/search.ts';
import type { Room } from '../../../core/scene.ts';
import type { Label } from './labels.ts';
import { sizeOf, type CallLayout, type Detail } from './nodes.ts';

/** No screen has room for more. */
const MOST_CALLS = 300;
/** The text shrinks by these steps before any row loses detail. */
const SHRINKING = [1.15, 1, 0.9, 0.8];
/** In the size of the font. */
const LEAST_ROWS: Record<Detail, number> = { full: 3.4, short: 2, dot: 2 };
const TALLEST_ROW = 8.5;
const MOST_STRETCH = 1.6;

/** Each call has one place all through the run. It is `null` if the tree does not fit. */
export function wholeLayout(
  search: Search,
  labelOf: (call: number) => Label,
  room: Room,
): CallLayout | null {
  if (search.callCount === 0 || search.callCount > MOST_CALLS) return null;
  const labels = range(search.callCount).map(labelOf);
  const { depth } = search.tree.calls;
  const details: Detail[] = range(max(depth)! + 1).map(() => 'full');
  for (const share of SHRINKING) {
    const layout = layOut(search, labels, details, { ...room, fontSize: share * room.fontSize });
    if (layout) return layout;
  }

  // Short labels come first, and then the widest rows become dots, while half are left to read.
  const smallest = { ...room, fontSize: SHRINKING.at(-1)! * room.fontSize };
  const rows = range(details.length);
  const widthOf = (row: number): number =>
    sum(labels, (label, call) => (depth[call] === row ? sizeOf(label, 'short', 1).width : 0));
  const spare = sort(rows, (row) => -widthOf(row)).slice(0, rows.length / 2);
  details.fill('short');
  while (!layOut(search, labels, details, smallest)) {
    if (spare.length === 0) return null;
    details[spare.shift()!] = 'dot';
  }
  // From the top down, rows get their whole labels back for as long as there is room.
  for (const row of rows) {
    if (details[row] === 'dot' || !layOut(search, labels, details.with(row, 'full'), smallest))
      break;
    details[row] = 'full';
  }
  return layOut(search, labels, details, smallest);
}

function layOut(
  search: Search,
  labels: Label[],
  details: Detail[],
  { width, height, fontSize }: Room,
): CallLayout | null {
  const { depth } = search.tree.calls;
  const rowHeight = Math.min(TALLEST_ROW * fontSize, (height - fontSize) / details.length);
  if (details.some((detail) => rowHeight < LEAST_ROWS[detail] * fontSize)) return null;

  const sizes = labels.map((label, call) => sizeOf(label, details[depth[call]], fontSize));
  const spots = tree<number>()
    .nodeSize([1, 1])
    .separation((a, b) => (sizes[a.data].width + sizes[b.data].width) / 2 + fontSize / 4)(
      hierarchy(NONE, (call) => [...search.childrenOf(call)]),
    )
    .descendants()
    .filter(({ data }) => data !== NONE)
    .sort((a, b) => a.data - b.data);
  const left = min(spots, ({ x, data }) => x - sizes[data].width / 2)!;
  const right = max(spots, ({ x, data }) => x + sizes[data].width / 2)!;
  const stretch = Math.min(MOST_STRETCH, (width - fontSize) / (right - left));
  if (stretch < 1) return null;

  const nodes = spots.map(({ x, data: call }) => ({
    call,
    label: labels[call],
    detail: details[depth[call]],
    x: width / 2 + (x - (left + right) / 2) * stretch,
    y: depth[call] * rowHeight + Math.min(rowHeight / 2, 2.2 * fontSize),
    ...sizes[call],
  }));
  return { nodes, folds: [], fontSize, rowHeight, isFolded: false };
}
