import { hierarchy, tree, type HierarchyPointNode } from 'd3';
import type { TreeNode } from '../../teaching/tree.ts';

export const COLUMN = 58;
export const ROW = 46;

export interface PlacedNode {
  node: TreeNode;
  x: number;
  y: number;
  parent?: PlacedNode;
}

/** Left to right, with each column shifted so that the current path is a straight, steady line. */
export function layOut(root: TreeNode): PlacedNode[] {
  const nodes: HierarchyPointNode<TreeNode>[] = [];
  // Depth first, which is the order of the run, for a screen reader.
  tree<TreeNode>()
    .nodeSize([ROW, COLUMN])
    .separation(() => 1)(hierarchy(root))
    .eachBefore((node) => nodes.push(node));
  const shifts = nodes.filter(({ data }) => data.state === 'path').map(({ x }) => x);

  const placed = new Map<TreeNode, PlacedNode>();
  for (const { data, depth, x, y, parent } of nodes) {
    const shift = shifts[Math.min(depth, shifts.length - 1)];
    placed.set(data, {
      node: data,
      x: y,
      y: x - shift,
      parent: parent ? placed.get(parent.data) : undefined,
    });
  }
  return [...placed.values()];
}
