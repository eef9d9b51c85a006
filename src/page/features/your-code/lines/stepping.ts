// Where a step by line lands. After each move come its lines, numbered from 1.
import type { CallTree } from '../../../../debugger/record/call-tree.ts';
import { NONE } from '../../../../debugger/record/columns.ts';
import { callsOfMove, moveCount, type Recording } from '../../../../debugger/record/recording.ts';
import { stackOf, type LineStep } from '../../../../debugger/record/trace.ts';
import { searchOf } from '../../../../debugger/recursion/search.ts';
import type { Report } from '../../../../debugger/report.ts';
import type { Cursor } from '../../../../player/cursor.svelte.ts';
import type { PlayRules } from '../../../../player/player.svelte.ts';
import type { Direction, Jump } from '../../../../search/jumps.ts';
import { leap } from '../recursion/leaps.ts';
import { tracesOf, type Stretch, type Traces } from './traces.svelte.ts';

export interface Spot {
  step: number;
  line: number;
}

/** Each jump starts from wherever the cursor is when its turn comes. */
export function landingIn(report: Report, cursor: Cursor, isByLine: boolean): PlayRules['land'] {
  const { tree } = report.recording;
  return async (jump, direction) => {
    const from = { step: cursor.frame.step, line: cursor.substep };
    const isLeap = !isByLine || (from.line === 0 && (jump === 'over' || jump === 'out'));
    if (tree && isLeap)
      return { kind: 'step', step: leap(searchOf(tree), from.step, jump, direction) };
    const spot = await landByLine(report.recording, tracesOf(report), from, jump, direction);
    return { kind: 'step', step: spot.step, substep: spot.line };
  };
}

export async function landByLine(
  recording: Recording,
  traces: Traces,
  from: Spot,
  jump: Jump,
  direction: Direction,
): Promise<Spot> {
  const here = direction > 0 || from.line > 0 ? await traces.fetch(from.step, direction) : null;
  if (jump === 'over' || jump === 'out') {
    const depth =
      here && from.line > 0
        ? depthOf(here, here.steps[from.line - 1])
        : callsOfMove(recording, from.step).length;
    return landAtDepth(recording, traces, from, jump === 'over' ? depth : depth - 1, direction);
  }
  if (direction > 0)
    return from.line < (here?.steps.length ?? 0)
      ? { ...from, line: from.line + 1 }
      : { step: from.step + 1, line: 0 };
  if (from.line > 0 || from.step === 0) return { ...from, line: Math.max(0, from.line - 1) };
  const before = await traces.fetch(from.step - 1, direction);
  return { step: from.step - 1, line: before?.steps.length ?? 0 };
}

function depthOf({ trace }: Stretch, step?: LineStep): number {
  return stackOf(trace.calls, step?.call ?? NONE).length;
}

/** The nearest line that is in no more calls than this. A deeper call may have made many moves. */
async function landAtDepth(
  recording: Recording,
  traces: Traces,
  from: Spot,
  depth: number,
  direction: Direction,
): Promise<Spot> {
  let { step, line } = from;
  for (;;) {
    const stretch = direction > 0 || line > 0 ? await traces.fetch(step, direction) : null;
    const lines = (stretch?.steps ?? []).flatMap((each, index) =>
      (index + 1 - line) * direction > 0 && depthOf(stretch!, each) <= depth ? [index + 1] : [],
    );
    if (lines.length > 0) return { step, line: lines.at(direction > 0 ? 0 : -1)! };

    const onward = recording.tree
      ? pastCall(recording.tree, step, direction)
      : pastDeeperMoves(recording, step, depth, direction);
    if (onward.isLast || !(await traces.fetch(onward.step, direction)))
      return { step: onward.step, line: 0 };
    step = onward.step;
    line = direction > 0 ? 0 : Infinity;
  }
}

/** The step whose lines are to be searched next, unless the jump ends there. */
interface Onward {
  step: number;
  isLast?: boolean;
}

function pastCall(tree: CallTree, step: number, direction: Direction): Onward {
  const search = searchOf(tree);
  if (direction > 0) return { step: leap(search, step, 'over', 1) };
  // A step's lines come after it, so going back it is the step itself that may end a call.
  return { step: Math.max(0, leap(search, step + 1, 'over', -1) - 1), isLast: step === 0 };
}

function pastDeeperMoves(
  recording: Recording,
  step: number,
  depth: number,
  direction: Direction,
): Onward {
  const { moves, calls } = recording;
  const last = moveCount(recording);
  const move = direction > 0 ? step + 1 : step;
  const deeper =
    move <= last ? callsOfMove(recording, move).toReversed().at(Math.max(0, depth)) : undefined;
  if (deeper === undefined) return { step: Math.min(move, last + 1), isLast: true };
  // Calls are numbered as they begin, so the moves within this one have no lower number.
  if (direction < 0)
    return { step: moves.call.subarray(0, move).findLastIndex((call) => call < deeper) + 1 };
  const ended = calls.endedAfter[deeper];
  return ended === NONE ? { step: last + 1, isLast: true } : { step: ended };
}
