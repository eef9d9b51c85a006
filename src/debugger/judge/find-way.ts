import { CLASSIC } from '../../puzzles/examples.ts';
import { toLine, type Board } from '../../sudoku/board.ts';
import { callsOf, isLeetCode, isOutermost, type Entry } from './entries.ts';
import { hasNoSolution } from './judge.ts';
import { LIMITS, moveCount } from '../record/recording.ts';
import type { Obstacle } from '../report.ts';
import type { Attempt, Call, Session } from './session.ts';

/** A wrong guess at the entry or the blank may loop for ever, so each gets only this long. */
const GUESS_SECONDS = 2;

export interface Found {
  call: Call;
  /** `null` if the entry has a board of its own. */
  puzzle: Board | null;
  attempt: Attempt;
}

export interface NotFound {
  obstacle: Obstacle;
  /** The likeliest guess, whose crash may tell the user something. */
  attempt?: Attempt;
}

/** Tries each way to call each function, and keeps one that is right, or else one that makes moves. */
export async function findSolver(
  session: Session,
  candidates: Entry[],
  functions: Entry[],
  puzzle: Board,
): Promise<Found | NotFound> {
  // On a puzzle with no solution, a function that does nothing would be right.
  const probe = hasNoSolution(puzzle) ? CLASSIC : puzzle;
  const movers: (Found & { info: Entry })[] = [];
  let first: Found | undefined;

  for (const info of candidates) {
    const takesBoard = info.parameters > 0 || info.path.includes('.');
    const calls = callsOf(info, session.source);
    for (const call of takesBoard ? calls : calls.slice(0, 1)) {
      const seconds = call.mustSolveInPlace && probe === puzzle ? LIMITS.seconds : GUESS_SECONDS;
      const attempt = await session.solve(call, takesBoard ? probe : null, seconds);
      const found = { call, attempt, info, puzzle: takesBoard ? puzzle : null };
      const hasMoved = moveCount(attempt.recording) > 0;
      first ??= found;
      if (attempt.verdict === 'right' || session.isStopped || (hasMoved && call.mustSolveInPlace))
        return inFull(session, found, seconds);
      if (hasMoved) movers.push(found);
      if (call.mustSolveInPlace && attempt.verdict !== 'wrong') return found;
    }
  }

  const outermost = movers.filter(({ info }) => isOutermost(info, functions));
  const likeliest = outermost.length > 0 ? outermost : movers;
  if (new Set(likeliest.map(({ info }) => info)).size > 1) return { obstacle: 'unclear-entry' };
  // A wrong blank shows as a fault sooner than the program's own does.
  const faultAt = ({ attempt }: Found): number => attempt.fault?.move ?? Number.MAX_SAFE_INTEGER;
  const [best = first && isLeetCode(candidates[0], 'solveSudoku') ? first : null] = likeliest.sort(
    (a, b) => faultAt(b) - faultAt(a),
  );
  return best
    ? inFull(session, best, GUESS_SECONDS)
    : { obstacle: 'no-solver', attempt: first?.attempt };
}

/** Runs it again if the guess had too little time, or another puzzle. */
async function inFull(session: Session, found: Found, seconds: number): Promise<Found> {
  const { call, puzzle, attempt } = found;
  const { ending, puzzle: tried } = attempt.recording;
  const wasHurried = ending.cause === 'time' && seconds < LIMITS.seconds;
  if (session.isStopped || !(wasHurried || (puzzle && toLine(puzzle) !== toLine(tried))))
    return found;
  return { ...found, attempt: await session.solve(call, puzzle) };
}
