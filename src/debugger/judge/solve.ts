// Runs a solver on one puzzle, to be shown.
import type { Board } from '../../sudoku/board.ts';
import { moveCount } from '../record/recording.ts';
import type { Result } from '../report.ts';
import { ALLOWANCES, type Session } from './session.ts';
import type { Way } from './ways.ts';

/**
 * It is recorded first, so that Stop has moves to keep. Whatever is not right is then run again
 * plainly, which is quicker, and cannot fail by our rewriting.
 */
export async function solve(session: Session, way: Way, puzzle: Board): Promise<Result> {
  const recorded = await session.record(way, [puzzle], ALLOWANCES.recording);
  const isSettled = recorded.verdict === 'right' || recorded.verdict === 'not-run';
  if (isSettled || !session.hasTimeFor(ALLOWANCES.plainRun)) return recorded;

  const tape = await session.runPlainly(way, [puzzle], ALLOWANCES.plainRun);
  const plain = session.resultOf(tape, way, puzzle);
  const { ending } = plain.recording;
  // Of a script that keeps its answer to itself, a plain run shows only a crash.
  const showsAnswer = way.answer !== 'anywhere' || plain.hasSolved || ending.reason === 'crash';
  const hasEnded = showsAnswer && (plain.verdict === 'right' || plain.verdict === 'wrong');
  if (recorded.verdict === 'wrong') return hasEnded && plain.verdict === 'right' ? plain : recorded;
  if (hasEnded) return withMovesOf(recorded, plain);
  // The longer of the two runs says best how long it had.
  const isLonger = (ending.seconds ?? 0) > (recorded.recording.ending.seconds ?? Infinity);
  return isLonger ? { ...recorded, recording: { ...recorded.recording, ending } } : recorded;
}

/** A plain run's verdict, shown by a recording that was cut short. */
export function withMovesOf({ recording, fault }: Result, plain: Result): Result {
  return { ...plain, recording, fault: plain.verdict === 'right' ? null : fault };
}

/** The time that is left goes to a recording that was cut short, if that would get further. */
export async function withFullRecording(
  session: Session,
  way: Way,
  result: Result,
): Promise<Result> {
  const { verdict, recording } = result;
  const left = ALLOWANCES.fullRecording.until - session.spent;
  if (verdict !== 'right' || left < 1.5 * (recording.ending.seconds ?? Infinity)) return result;
  const longer = (await session.record(way, [recording.puzzle], ALLOWANCES.fullRecording))
    .recording;
  return moveCount(longer) > moveCount(recording) ? { ...result, recording: longer } : result;
}
