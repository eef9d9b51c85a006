// A solver's three stages: find a way to run it, try it, and record the run that is worth showing.
import { CLASSIC } from '../../sudoku/examples.ts';
import { SIZES, sizeOf, toLine, type Board, type Size } from '../../sudoku/board.ts';
import type { TrialsFor } from '../mend/trial.ts';
import { refused, withRemarks, type Remark, type Result } from '../report.ts';
import { wrongEarly } from './early-fault.ts';
import { firstFailure } from './failures.ts';
import { findPlan, obstacleOf, type Plan, type Search } from './find-way.ts';
import { resultOfFirstRun, type FirstRun } from './first-run.ts';
import { Prober } from './probe.ts';
import { ALLOWANCES, type Session } from './session.ts';
import { allPassed, sheetOf, type Outcome } from './sheet.ts';
import { solve, withFullRecording } from './solve.ts';
import { solverTrials } from './solver-trials.ts';
import { trialsOf } from './trial-puzzles.ts';
import { withTrials } from './trials.ts';
import { literalWay, type Way } from './ways.ts';

const USUAL_SIZE = 9;

export interface Assignment {
  session: Session;
  firstRun: FirstRun;
  /** The ways to make the call that the user has named, if there is one. */
  named?: Way[];
  puzzle: Board;
  /** The puzzles that the user has asked for. The first is `puzzle`. */
  chosen: Board[];
}

/** How it can be run on boards of one size. */
interface Finding {
  search: Search;
  plan: Plan | null;
}

/** Most programs are written for one size, and failing on another is no fault of theirs. */
export async function trySolver(assignment: Assignment): Promise<Result> {
  const { session, firstRun, puzzle, chosen } = assignment;
  const size = sizeOf(firstRun.own ?? puzzle);
  const found = await findFor(size, assignment);
  const other = mayBeForOtherSize(found) ? await otherSize(size, found, assignment) : null;
  if (!other) return found.plan ? follow(found.plan, assignment) : notRun(found.search, puzzle);
  if (chosen.length > 0) return refused(resultOfFirstRun(session, firstRun, puzzle), 'size');

  const instead = other.size === USUAL_SIZE ? CLASSIC : trialsOf(other.size)[0];
  const result = await follow(other.plan, { ...assignment, puzzle: instead });
  return withRemarks(result, { kind: 'other-size' });
}

async function findFor(size: Size, { session, firstRun, named }: Assignment): Promise<Finding> {
  const isAboutSudoku = firstRun.isAboutSudoku || named !== undefined;
  const prober = new Prober(session, { size, loadSeconds: firstRun.seconds, isAboutSudoku });
  const search = { session, firstRun, prober, named };
  return { search, plan: await findPlan(search) };
}

/** It has no puzzle of its own, and has not filled in even the last few cells of one of ours. */
function mayBeForOtherSize({ search, plan }: Finding): boolean {
  return !plan?.own && !search.prober.hasSolved && !search.session.isStopped;
}

async function otherSize(
  size: Size,
  found: Finding,
  assignment: Assignment,
): Promise<{ size: Size; plan: Plan } | null> {
  if (size !== USUAL_SIZE) {
    const { search, plan } = await findFor(USUAL_SIZE, assignment);
    // A solver that fails on both is shown on the size that it is most likely meant for.
    const isBetter = search.prober.hasSolved || assignment.chosen.length === 0;
    if (plan && isBetter) return { size: USUAL_SIZE, plan };
  }
  // LeetCode's boards are 9×9.
  if (found.plan?.others?.answer === 'in-place') return null;
  const ways = found.search.prober.waysTried;
  for (const other of SIZES.filter((other) => other !== size && other !== USUAL_SIZE)) {
    const prior = { size: other, loadSeconds: assignment.firstRun.seconds, isAboutSudoku: false };
    const way = await new Prober(assignment.session, prior).working(ways);
    if (way) return { size: other, plan: { own: null, others: way } };
  }
  return null;
}

async function follow({ own, others }: Plan, assignment: Assignment): Promise<Result> {
  const { session, firstRun, chosen } = assignment;
  const puzzle = chosen.at(0) ?? own?.own ?? assignment.puzzle;
  const way = own && toLine(own.own ?? puzzle) === toLine(puzzle) ? own : others;
  const fitsInPlace = (board: Board): boolean => (way?.own ?? board).length === board.length;
  if (!way || !chosen.every(fitsInPlace) || (own?.own && !others && chosen.length > 1))
    return refused(resultOfFirstRun(session, firstRun, puzzle), 'own-puzzle');

  const remarks: Remark[] = [];
  if (way === own && own.own) remarks.push({ kind: others ? 'own-puzzle' : 'only-own' });
  if (!own && firstRun.written.length > 0 && firstRun.hasCalledSolver)
    remarks.push({ kind: 'idle-script' });
  const opening = await session.record(way, [puzzle], ALLOWANCES.opening);
  const early = await wrongEarly(session, opening, way, others);
  if (early?.remarks.some(({ kind }) => kind === 'easier'))
    return withQuickTrials({ ...early, onChosen: chosen.length > 0 ? opening : undefined });

  const first = withRemarks(early ?? (await solve(session, way, opening)), ...remarks);
  const tried = others ? await withTrials(session, others, first, chosen) : first;
  const isByChance = session.usesChance && tried.verdict === 'wrong';
  return withQuickTrials(
    isByChance
      ? withRemarks(tried, { kind: 'chance' })
      : await withFullRecording(session, way, tried),
  );

  /** A script that crashes at once has shown no way to give it other puzzles, but its mend will. */
  function withQuickTrials(result: Result): Result {
    const literal = way?.own && literalWay(session.program, way.own, firstRun.written);
    const trials: TrialsFor = (passes) =>
      solverTrials(way!, others ?? literal ?? null, result.recording.puzzle)(passes);
    const tryEach = (asked: Board[]): Promise<Outcome[]> => {
      const puzzles = [...asked, ...trialsOf(sizeOf(puzzle))];
      if (result.verdict === 'right') return Promise.resolve(allPassed(puzzles.length));
      return sheetOf(puzzles.length, async (at) => [
        await outcomeOn(session, others ?? literal, puzzles[at]),
      ]);
    };
    return { ...result, trials, tryEach };
  }
}

async function outcomeOn(
  session: Session,
  way: Way | null | undefined,
  puzzle: Board,
): Promise<Outcome> {
  if (!way) return 'untried';
  const failure = await firstFailure(session, way, [puzzle], { allowance: ALLOWANCES.sheet });
  if (!failure) return 'passed';
  return failure.result.verdict === 'unfinished' ? 'unfinished' : 'failed';
}

function notRun(search: Search, puzzle: Board): Result {
  const result = resultOfFirstRun(search.session, search.firstRun, puzzle);
  const obstacle = obstacleOf(search);
  const call = obstacle === 'no-solver' ? search.prober.likeliestCall : undefined;
  if (!call) return obstacle ? refused(result, obstacle) : result;
  const recording = { ...result.recording, ending: call.recording.ending };
  const ofCall = refused({ ...result, recording, delivery: call.delivery }, 'no-solver');
  // What kept the call from running says more than that it solved nothing.
  return call.verdict === 'not-run' ? { ...ofCall, obstacle: undefined } : ofCall;
}
