import { drive } from '../algorithms/driver.ts';
import type { Solver } from '../algorithms/names.ts';
import { EMPTY, type Board } from '../sudoku/board.ts';
import { stepsBelow, type Call, type Frame } from '../timeline/frame.ts';

/** A placement. The root stands for the puzzle. */
export interface TreeNode {
  /** The step of the placement, which also tells it from every other node. */
  step: number;
  cell: number | null;
  /** `null` for the root, and for a cell whose call has no guess standing. */
  digit: number | null;
  state: 'path' | 'failed' | 'future';
  /** The size in steps of a branch that is drawn as one mark. */
  folded: number | null;
  children: TreeNode[];
}

export interface TreeOptions {
  /** Failed branches of at most this many steps are drawn in full. */
  unfoldUpTo: number;
  /** A later frame, if what happens up to it is to be shown too. */
  future: Frame | null;
}

/** The current path and the branches that failed along it. It grows with the depth, not the run. */
export function treeOf(
  puzzle: Board,
  solver: Solver,
  frame: Frame,
  options: TreeOptions,
): TreeNode {
  function branches(calls: readonly Call[], board: Board): TreeNode[] {
    const [call, ...deeper] = calls;
    return (call?.guesses ?? []).map((guess): TreeNode => {
      const node = { step: guess.placedAt, cell: call.cell, digit: guess.digit, folded: null };
      const after = (): Board => board.with(call.cell, guess.digit);
      if (guess.undoneAt === null)
        return { ...node, state: 'path', children: branches(deeper, after()) };
      const steps = stepsBelow(guess);
      return steps <= options.unfoldUpTo
        ? { ...node, state: 'failed', children: replayed(after(), solver, guess.placedAt) }
        : { ...node, state: 'failed', folded: steps, children: [] };
    });
  }
  const rootOf = ({ calls, returned }: Frame): TreeNode => {
    // A run with no solution ends with no open call, but its tree is still worth seeing.
    const children = branches(calls.length === 0 && returned ? [returned] : calls, puzzle);
    return { step: 0, cell: null, digit: null, state: 'path', folded: null, children };
  };

  const root = rootOf(frame);
  const top = frame.calls.at(-1);
  if (top && frame.board[top.cell] === EMPTY) {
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

/** A call depends on its board alone, so a failed branch can be run again by itself. */
function replayed(board: Board, solver: Solver, step: number): TreeNode[] {
  const levels: TreeNode[][] = [[]];
  for (const event of drive(board, solver)) {
    if (event.type === 'enter' || event.type === 'leave') continue;
    step++;
    if (event.type === 'undo') levels.pop();
    if (event.type !== 'place') continue;
    const { cell, digit } = event;
    const node: TreeNode = { step, cell, digit, state: 'failed', folded: null, children: [] };
    levels[levels.length - 1].push(node);
    levels.push(node.children);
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
    const known = now.children.find(({ step }) => step === child.step);
    if (known) addFuture(known, child);
    else now.children.push(asFuture(child));
  }
}
