// Runs a program again, to trace the lines after some of its moves.
import { ALLOWANCES, type Session } from '../judge/session.ts';
import { stepCount, type Recording } from '../record/recording.ts';
import { TraceTape, type NoTrace, type Trace } from '../record/trace.ts';

/** For one trace. A simple solver runs some hundreds from one move to the next. */
const MOST_LINES = 20_000;
const NEVER = 2 ** 31 - 1;

export async function retrace(
  session: Session,
  recording: Recording,
  wanted: number[],
  lines: number = MOST_LINES,
): Promise<Trace | NoTrace> {
  const tape = await traceAgain(session, recording, wanted, lines);
  return typeof tape === 'string' ? tape : tape.trace;
}

export async function traceAgain(
  session: Session,
  recording: Recording,
  wanted: number[],
  lines: number = MOST_LINES,
): Promise<TraceTape | NoTrace> {
  const { request, puzzle } = recording;
  const last = stepCount(recording);
  const moves = [...new Set(wanted)].filter((move) => move <= last).sort((a, b) => a - b);
  if (!request || moves.length === 0) return 'out-of-reach';
  const writesBy = (move: number): number => {
    if (move > last) return NEVER;
    return recording.tree ? move : (recording.moves.writes[move - 1] ?? 0);
  };
  const stretches = moves.map((move): [number, number] => [writesBy(move), writesBy(move + 1)]);
  const tape = new TraceTape(puzzle, moves);
  await session.runOnce(
    { ...request, isWatched: true, mostWrites: null, trace: { stretches, lines } },
    ALLOWANCES.trace,
    tape,
  );

  const before = courseOf(recording);
  const differs = courseOf(tape.recording(puzzle)).some((column, which) =>
    column.some((value, index) => index < last && value !== before[which][index]),
  );
  const endedSooner = tape.ending!.reason === 'returned' && tape.stepCount < last;
  if (differs || endedSooner) return 'varies';
  return tape.trace.steps.length > 0 ? tape : 'out-of-reach';
}

/** The columns that are alike in two runs that went the same way. */
function courseOf({ tree, moves }: Recording): Int32Array[] {
  return tree ? [tree.steps.kind, tree.steps.call] : [moves.cell, moves.digit];
}
