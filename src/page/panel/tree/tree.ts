import type { Branch } from '../../../search/branches.ts';
import {
  standingGuess,
  stepsBelow,
  type Call,
  type Frame,
  type Guess,
} from '../../../search/frame.ts';

/** A placement. The root stands for the puzzle. */
export interface TreeNode {
  /** The step of the placement. */
  step: number;
  cell: number | null;
  /** `null` for the root, and for a cell whose call has no guess standing. */
  digit: number | null;
  state: 'path' | 'failed' | 'solution' | 'future';
  /** The size in steps of a branch that is drawn as one mark. */
  folded: number | null;
  children: TreeNode[];
}

export interface TreeOptions {
  /** Every branch that begins up to some step. The failed ones within it are drawn in full. */
  unfolded: { branches: readonly Branch[]; to: number } | null;
  /** A later frame, if what happens up to it is to be shown too. */
  future: Frame | null;
}

/** A program's call begins at the step of its first guess, so the step alone would not do. */
export function idOf({ step, cell, digit }: TreeNode): string {
  return `${step} ${cell} ${digit}`;
}

function endOf({ hasSolution }: Guess): TreeNode['state'] {
  return hasSolution ? 'solution' : 'failed';
}

/** The current path and the branches that failed along it. It grows with the depth, not the run. */
export function treeOf(frame: Frame, options: TreeOptions): TreeNode {
  const { unfolded } = options;
  function branches(calls: readonly Call[], depth: number = 0): TreeNode[] {
    const [call, ...deeper] = calls;
    return (call?.guesses ?? []).map((guess): TreeNode => {
      const node = { step: guess.placedAt, cell: call.cell, digit: guess.digit, folded: null };
      if (guess.failedAt === null)
        return { ...node, state: 'path', children: branches(deeper, depth + 1) };
      return unfolded && guess.failedAt <= unfolded.to
        ? { ...node, state: endOf(guess), children: nodesBelow(guess, depth, unfolded.branches) }
        : { ...node, state: endOf(guess), folded: stepsBelow(guess), children: [] };
    });
  }
  const rootOf = ({ calls, returned }: Frame): TreeNode => {
    // A search that has failed ends with its call closed, but its tree is still worth seeing.
    const children = branches(returned ? [...calls, returned] : calls);
    return { step: 0, cell: null, digit: null, state: 'path', folded: null, children };
  };

  const root = rootOf(frame);
  const top = frame.calls.at(-1);
  if (top && !standingGuess(top)) {
    const open = { step: top.beganAt, cell: top.cell, digit: null, folded: null };
    pathOf(root)
      .at(-1)!
      .children.push({ ...open, state: 'path', children: [] });
  }
  if (options.future) addFuture(root, rootOf(options.future));
  return root;
}

function pathOf(node: TreeNode): TreeNode[] {
  const next = node.children.find((child) => child.state === 'path');
  return next ? [node, ...pathOf(next)] : [node];
}

function nodesBelow(guess: Guess, itsDepth: number, branches: readonly Branch[]): TreeNode[] {
  const below = branches
    .filter(
      ({ placedAt, depth }) =>
        depth > itsDepth && placedAt >= guess.placedAt && placedAt < guess.failedAt!,
    )
    .sort((a, b) => a.placedAt - b.placedAt || a.depth - b.depth);
  const levels: TreeNode[][] = [[]];
  for (const branch of below) {
    const { placedAt: step, cell, digit, depth } = branch;
    const node: TreeNode = { step, cell, digit, state: endOf(branch), folded: null, children: [] };
    const level = depth - itsDepth - 1;
    levels[level].push(node);
    levels[level + 1] = node.children;
  }
  return levels[0];
}

function addFuture(now: TreeNode, later: TreeNode): void {
  const asFuture = (node: TreeNode): TreeNode => ({
    ...node,
    state: 'future',
    children: node.children.map(asFuture),
  });
  for (const child of later.children) {
    const known = now.children.find((node) => idOf(node) === idOf(child));
    if (known) addFuture(known, child);
    else now.children.push(asFuture(child));
  }
}
