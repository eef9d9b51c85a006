// The first stage: finds how the program is meant to be run. Nothing here is a verdict.
import type { Board } from '../../sudoku/board.ts';
import type { Obstacle } from '../report.ts';
import {
  hasConstructor,
  isLeetCode,
  likelySolvers,
  setUpOf,
  takesBoard,
  type Entry,
} from './entries.ts';
import type { FirstRun } from './first-run.ts';
import { likelyCall } from './likely-call.ts';
import { deniesSolution, holdsPuzzle, holdsSolution } from './printed.ts';
import type { Prober } from './probe.ts';
import { readingWays, waitsForPuzzle, waysOverData } from './reading-ways.ts';
import type { Session } from './session.ts';
import { asWritten, callWays, codeWays, literalWay, withOrders, type Way } from './ways.ts';

const PRESS_ENTER = { input: '\n'.repeat(20) };
const MOST_LITERALS_TRIED = 3;

export interface Search {
  session: Session;
  firstRun: FirstRun;
  prober: Prober;
  /** The ways to make the call that the user has named, if there is one. */
  named?: Way[];
}

/** A script may have a way to solve its own puzzle, and none to be given another. */
export interface Plan {
  own: Way | null;
  others: Way | null;
}

export async function findPlan(search: Search): Promise<Plan | null> {
  const { firstRun, prober, named } = search;
  if (named) return planOf(await prober.best(named));
  const { own, ending } = firstRun;
  if (ending.reason === 'page') return planOf(await wayToCall(search));
  if (own) return { own: asWritten(own), others: await wayForOtherPuzzles(search, own) };

  // The user has said what to run, and no call of ours may stand in for theirs.
  if (search.session.hasLastLine) return planOfLastLine(search);

  const script = hasLeetCodeSolver(firstRun) ? null : await scriptWay(search);
  const failing = script ? null : failingScript(firstRun);
  if (failing) return { own: failing, others: null };
  return planOf(script ?? (await wayToCall(search)));
}

/** Why no way was found. With `null`, the ending of the first run says why. */
export function obstacleOf({ session, firstRun, prober, named }: Search): Obstacle | null {
  const { ending, tape, hasCalledSolver, isAboutSudoku } = firstRun;
  if (named) return 'no-solver';
  if (['missing', 'ours', 'refused', 'page', 'call'].includes(ending.reason)) return null;
  if (ending.reason === 'input') return isAboutSudoku ? 'no-layout' : null;
  if (tape.facts.has('arguments') && !hasCalledSolver) return 'no-argument';
  if (ending.reason === 'no-file' || ending.reason === 'syntax') return null;
  if (session.hasLastLine) return 'no-solver';
  const movers = prober.entriesThatMoved();
  if (movers.length > 1) return 'unclear-entry';
  if (hasCalledSolver || movers.length > 0) return 'unfollowed';
  return ending.reason === 'returned' ? 'no-solver' : null;
}

async function planOfLastLine(search: Search): Promise<Plan | null> {
  const { ending, written } = search.firstRun;
  if (ending.reason === 'call') return null;
  const script = await scriptWay(search);
  // With no puzzle of its own, it can only have failed for lack of one.
  const failing = written.length > 0 ? failingScript(search.firstRun) : null;
  return script ? planOf(script) : failing && { own: failing, others: null };
}

function planOf(way: Way | null): Plan | null {
  return way && { own: way.own ? way : null, others: way };
}

/** With LeetCode's signature, other puzzles go to the function, as they do there. */
async function wayForOtherPuzzles(search: Search, own: Board): Promise<Way | null> {
  const { session, firstRun, prober } = search;
  const { program } = session;
  const onLeetCode = waysToCall(search, likelySolvers(firstRun.functions).flat()).filter(
    ({ answer }) => answer === 'in-place',
  );
  const literal = literalWay(program, own, firstRun.written);
  const found =
    (await prober.working(onLeetCode)) ??
    (await prober.best(literal ? [literal] : waysOverData(program)));
  if (found) return found;
  const hasAnswer = program.files.some(({ text }) => holdsSolution(text, own));
  const isCanned = literal && hasAnswer && prober.hasPrinted(literal, own);
  return isCanned ? literal : functionWay(search, false);
}

/** A script that has made no move may wait for its puzzle, or fail on one that it has written out. */
async function scriptWay(search: Search): Promise<Way | null> {
  const { session, firstRun, prober } = search;
  const start = firstRun.ending.reason === 'input' ? PRESS_ENTER : {};
  const literals = literalWays(search).map((way) => withOrders(way, start));
  const reading = await readingWays(session, firstRun);
  // Its data may hold a puzzle in a form that we cannot read.
  const hasUnreadData = firstRun.written.length === 0 && firstRun.ending.reason === 'returned';
  const overData = hasUnreadData ? waysOverData(session.program) : [];
  return prober.best([...literals, ...reading, ...overData]);
}

/** A script that fails with no help of ours needs no way to be found for it. */
function failingScript(firstRun: FirstRun): Way | null {
  const { tape, ending, written, hasCalledSolver, isAboutSudoku } = firstRun;
  switch (ending.reason) {
    case 'returned': {
      const own = written.find((puzzle) => isLeftUnsolved(firstRun, puzzle));
      return own ? asWritten(own) : null;
    }
    case 'crash': {
      const mayBeOurs = hasCalledSolver ? !isAboutSudoku : waitsForPuzzle(firstRun);
      return mayBeOurs ? null : asWritten(written[0] ?? tape.follower.puzzle ?? undefined);
    }
    case 'time':
    case 'memory':
    case 'output':
    case 'promise':
      return asWritten(written[0]);
    default:
      return null;
  }
}

/** It says so, or shows the puzzle again, or its solver has returned before its first write. */
function isLeftUnsolved({ tape, hasCalledSolver }: FirstRun, puzzle: Board): boolean {
  if (deniesSolution(tape.recording(puzzle))) return true;
  return hasCalledSolver && (holdsPuzzle(tape.output, puzzle) || !tape.facts.has('other-write'));
}

async function wayToCall(search: Search): Promise<Way | null> {
  const { session, firstRun, prober } = search;
  const mayBlame = mayBlameFunction(search);
  const found = (await functionWay(search, mayBlame)) ?? (await uncalledWay(search));
  const call = likelyCall(firstRun.functions, session.program.language);
  // A call of one step has been tried already.
  if (found || !call?.includes('; ')) return found;
  const ways = codeWays(call, session.program);
  return mayBlame ? prober.best(ways) : prober.working(ways);
}

async function functionWay(search: Search, mayBlame: boolean): Promise<Way | null> {
  const { prober, firstRun } = search;
  for (const rank of likelySolvers(firstRun.functions)) {
    const alone = waysToCall(search, rank);
    const afterSetUp = waysAfterSetUp(search, rank);
    const working = await prober.working([...alone, ...afterSetUp]);
    if (working) return working;
    const understood = await prober.understood(afterSetUp.length > 0 ? afterSetUp : alone);
    const way = understood.at(0) ?? alone.find(({ answer }) => answer === 'in-place');
    if (!way) continue;
    const isClear = understood.every(({ entry }) => entry === way.entry);
    return (mayBlame && isClear) || prober.hasHung(way) ? way : null;
  }
  return null;
}

/** A function that works on a global board, and that the script never calls. */
function uncalledWay(search: Search): Promise<Way | null> {
  const solvers = likelySolvers(search.firstRun.functions).flat();
  const ways = solvers
    .filter((entry) => !takesBoard(entry))
    .flatMap(({ path, file, parameters }) => {
      const call = { path, file, values: parameters.map(() => 0) };
      const entry = { call, shape: 'rows' as const, boards: [] };
      return literalWays(search).map((way) => withOrders(way, { entry }));
    });
  return search.prober.best(ways);
}

function hasLeetCodeSolver({ functions }: FirstRun): boolean {
  return likelySolvers(functions).flat().some(isLeetCode);
}

/** A part of the program that we could not run may set up what its functions need. */
function mayBlameFunction({ firstRun }: Search): boolean {
  const { ending, hasCalledSolver } = firstRun;
  if (hasLeetCodeSolver(firstRun) || ending.reason === 'page') return true;
  if (ending.reason === 'crash') return hasCalledSolver;
  return ending.reason === 'returned' && !hasCalledSolver && !waitsForPuzzle(firstRun);
}

function waysToCall({ session, firstRun }: Search, entries: Entry[]): Way[] {
  const canGetBoard = (entry: Entry): boolean =>
    entry.parameters.length === 1 || takesBoard(entry) || hasConstructor(entry, firstRun.functions);
  return entries.filter(canGetBoard).flatMap((entry) => callWays(entry, session.program));
}

function waysAfterSetUp({ session, firstRun: { functions } }: Search, rank: Entry[]): Way[] {
  const [likeliest] = likelySolvers(functions).flat();
  const needsIt =
    rank.includes(likeliest) && !isLeetCode(likeliest) && setUpOf(likeliest, functions);
  return needsIt ? codeWays(likelyCall(functions, session.program.language)!, session.program) : [];
}

function literalWays({ session, firstRun: { written } }: Search): Way[] {
  return written
    .slice(0, MOST_LITERALS_TRIED)
    .flatMap((own) => literalWay(session.program, own, written) ?? []);
}
