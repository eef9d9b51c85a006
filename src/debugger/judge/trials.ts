// The further runs that put a solver's result in its place.
import { CLASSIC, exampleNamed } from '../../puzzles/examples.ts';
import { parseLine, sizeOf, toLine } from '../../sudoku/board.ts';
import type { Found } from './find-way.ts';
import type { Remark, Report } from '../report.ts';
import type { Attempt, Session } from './session.ts';

/** Quick in any order of cells or digits, but it cannot be solved without a guess. */
export const NEEDS_GUESSING = parseLine(
  '...1..3...75.692..8.3.......5..8...1..4713......4..9.7.48......53.....26..2..1.7.',
);
const UNSOLVABLE = exampleNamed('Valid but unsolvable').puzzle;
const TRIAL_SECONDS = 2;

export type Result = Attempt & Partial<Pick<Report, 'remarks' | 'boardsTried'>>;

/** A program that is stopped has no fault if it is right on the classic example. */
export async function excusedIfSlow(
  attempt: Attempt,
  onClassic: () => Promise<Attempt | null>,
): Promise<Result> {
  const { verdict, recording } = attempt;
  if (verdict !== 'unfinished' || toLine(recording.puzzle) === toLine(CLASSIC)) return attempt;
  const isSlow = (await onClassic())?.verdict === 'right';
  return isSlow ? { ...attempt, fault: null, remarks: [{ kind: 'slow' }] } : attempt;
}

/** The classic example can be solved with no guess, so being right on it proves little. */
export async function withTrials(
  session: Session,
  { call, attempt }: Found,
  isOurChoice: boolean,
): Promise<Result> {
  if (sizeOf(attempt.recording.puzzle) !== 9) return attempt;
  const trials = [
    ['fails-on-guessing', NEEDS_GUESSING],
    ['fails-on-unsolvable', UNSOLVABLE],
  ] as const;
  let hasPassedAll = true;
  for (const [kind, puzzle] of trials) {
    const trial = await session.solve(call, puzzle, TRIAL_SECONDS);
    hasPassedAll &&= trial.verdict === 'right';
    if (trial.verdict !== 'wrong') continue;
    const isResult = isOurChoice && puzzle === NEEDS_GUESSING;
    const remark: Remark = isResult ? { kind: 'right-on-classic' } : { kind, puzzle };
    return { ...(isResult ? trial : attempt), remarks: [remark] };
  }
  return { ...attempt, remarks: hasPassedAll ? [{ kind: 'passed-trials' }] : [] };
}
