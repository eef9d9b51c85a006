// Stepping over and out, in a tree of calls.
import { CALL, RETURN } from '../../../../debugger/record/call-tree.ts';
import { NONE } from '../../../../debugger/record/columns.ts';
import type { Recursion } from '../../../../debugger/recursion/recursion.ts';
import type { Direction, Jump } from '../../../../search/jumps.ts';

/** The step at which a call begins, or going forward the one at which it ends. */
function edgeOf({ tree, stepCount }: Recursion, call: number, direction: Direction): number {
  if (direction < 0) return call === NONE ? 0 : tree.calls.began[call];
  return call === NONE || tree.calls.ended[call] === NONE ? stepCount + 1 : tree.calls.ended[call];
}

/** Over, a call that the next step would enter is passed whole. Out goes to the edge of the running call. */
export function leap(recursion: Recursion, step: number, jump: Jump, direction: Direction): number {
  const { steps, calls } = recursion.tree;
  const next = Math.max(0, step + direction);
  if (jump === 'over') {
    const enters = steps.kind[next - 1] === (direction > 0 ? CALL : RETURN);
    return enters ? edgeOf(recursion, steps.call[next - 1], direction) : next;
  }
  if (jump !== 'out') return next;
  const call = recursion.callAt(step);
  const edge = edgeOf(recursion, call, direction);
  return edge === step && call !== NONE ? edgeOf(recursion, calls.caller[call], direction) : edge;
}
