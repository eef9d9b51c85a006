import { cumsum, groups, hierarchy, tree, type HierarchyPointNode } from 'd3';
import type { TreeNode } from './tree.ts';

export const COLUMN = 58;
export const ROW = 46;

const MINOR_COLUMN = 7;
/** The newest guesses of the path are always drawn in full. */
const NEWEST = 4;

export interface PlacedNode {
  node: TreeNode;
  x: number;
  y: number;
  parent?: PlacedNode;
  /** An old guess of the path that has no failed guess beside it. */
  isMinor: boolean;
}

/** Left to right, with each column shifted so that the current path is a straight, steady line. */
export function layOut(root: TreeNode, isWhole: boolean): PlacedNode[] {
  const nodes: HierarchyPointNode<TreeNode>[] = [];
  // Depth first, which is the order of the run, for a screen reader.
  tree<TreeNode>()
    .nodeSize([ROW, COLUMN])
    .separation(() => 1)(hierarchy(root))
    .eachBefore((node) => nodes.push(node));
  const shifts = nodes.filter(({ data }) => data.state === 'path').map(({ x }) => x);
  const columns = groups(nodes, ({ depth }) => depth).map(([, column]) => column);
  const areMinor = columns.map(
    ({ length }, depth) => !isWhole && length === 1 && depth > 0 && depth < shifts.length - NEWEST,
  );
  const widths = areMinor.map((isMinor) => (isMinor ? MINOR_COLUMN : COLUMN));
  const lefts = cumsum(widths, (width, depth) => depth && (widths[depth - 1] + width) / 2);

  const placed = new Map<TreeNode, PlacedNode>();
  for (const { data, depth, x, parent } of nodes) {
    const shift = shifts[Math.min(depth, shifts.length - 1)];
    placed.set(data, {
      node: data,
      isMinor: areMinor[depth],
      x: lefts[depth],
      y: x - shift,
      parent: parent ? placed.get(parent.data) : undefined,
    });
  }
  return [...placed.values()];
}
