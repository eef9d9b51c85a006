// Where a step by line lands. After each move come its lines, numbered from 1.
import { NONE } from '../../../../debugger/record/columns.ts';
import { callsOfMove, moveCount, type Recording } from '../../../../debugger/record/recording.ts';
import { stackOf, type LineStep } from '../../../../debugger/record/trace.ts';
import type { Report } from '../../../../debugger/report.ts';
import type { Cursor } from '../../../../player/cursor.svelte.ts';
import type { PlayRules } from '../../../../player/player.svelte.ts';
import type { Direction, Jump } from '../../../../search/jumps.ts';
import { tracesOf, type Stretch, type Traces } from './traces.svelte.ts';

export interface Spot {
  step: number;
  line: number;
}

/** Each jump starts from wherever the cursor is when its turn comes. */
export function byLineIn(report: Report, cursor: Cursor): PlayRules['land'] {
  return async (jump, direction) => {
    const from = { step: cursor.frame.step, line: cursor.substep };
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
  const { moves, calls } = recording;
  const last = moveCount(recording);
  let { step, line } = from;
  for (;;) {
    const stretch = direction > 0 || line > 0 ? await traces.fetch(step, direction) : null;
    const lines = (stretch?.steps ?? []).flatMap((each, index) =>
      (index + 1 - line) * direction > 0 && depthOf(stretch!, each) <= depth ? [index + 1] : [],
    );
    if (lines.length > 0) return { step, line: lines.at(direction > 0 ? 0 : -1)! };

    const move = direction > 0 ? step + 1 : step;
    const deeper =
      move <= last ? callsOfMove(recording, move).toReversed().at(Math.max(0, depth)) : undefined;
    if (deeper === undefined) return { step: Math.min(move, last + 1), line: 0 };
    if (direction > 0 && calls.endedAfter[deeper] === NONE) return { step: last + 1, line: 0 };
    // Calls are numbered as they begin, so the moves within this one have no lower number.
    [step, line] =
      direction > 0
        ? [calls.endedAfter[deeper], 0]
        : [moves.call.subarray(0, move).findLastIndex((call) => call < deeper) + 1, Infinity];
    if (!(await traces.fetch(step, direction))) return { step, line: 0 };
  }
}
