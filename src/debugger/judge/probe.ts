// Chooses among the ways to run a program, by trying each on a board that is nearly solved.
import { EMPTY, type Board, type Size } from '../../sudoku/board.ts';
import { moveCount, type Recording } from '../record/recording.ts';
import { usesUndefinedName } from '../record/texts.ts';
import type { Result } from '../report.ts';
import { maySearch, takesBoard, type Entry } from './entries.ts';
import { deniesSolution, holdsSolution } from './printed.ts';
import { ALLOWANCES, type Allowance, type Session } from './session.ts';
import { nearlySolved, shifted, solutionOf, trialsOf } from './trial-puzzles.ts';
import type { Way } from './ways.ts';

interface Probe {
  way: Way;
  result: Result;
}

/** What is known before any probe. */
export interface Prior {
  size: Size;
  /** A program that is this slow to load is given twice as long in each probe, besides. */
  loadSeconds: number;
  /** Other searches fill boards too, and must not be told that they break Sudoku's rules. */
  isAboutSudoku: boolean;
}

export class Prober {
  private readonly probes: Probe[] = [];
  private readonly session: Session;
  private readonly prior: Prior;
  private readonly allowance: Allowance;

  constructor(session: Session, prior: Prior) {
    const { seconds, until } = ALLOWANCES.probe;
    const more = 2 * prior.loadSeconds;
    this.session = session;
    this.prior = prior;
    this.allowance = { seconds: seconds + more, until: until + more };
  }

  /** Whether any way has led to a solution. */
  get hasSolved(): boolean {
    const puzzle = nearlySolved(this.prior.size).join();
    return this.probes.some(
      ({ result }) => result.hasSolved && result.recording.puzzle.join() === puzzle,
    );
  }

  get waysTried(): Way[] {
    return [...new Set(this.probes.map(({ way }) => way))].filter(({ own }) => !own);
  }

  /** The run of our likeliest call, whose ending may tell the user something. */
  get likeliestCall(): Result | undefined {
    const calls = this.probes.filter(({ way }) => way.entry || way.delivery?.kind === 'code');
    const hasRun = ({ result }: Probe): boolean => result.recording.ending.reason !== 'ours';
    return (calls.find(hasRun) ?? calls.at(0))?.result;
  }

  async best(ways: Way[]): Promise<Way | null> {
    return (await this.working(ways)) ?? (await this.understood(ways)).at(0) ?? null;
  }

  /** The first way by which the program solves the board. */
  async working(ways: Way[]): Promise<Way | null> {
    for (const way of ways) {
      if (this.probes.some((probe) => isHopeless(probe, way))) continue;
      const probe = await this.probe(way, nearlySolved(this.prior.size));
      // LeetCode's form is no guess, once the program takes it.
      const isSure = way.answer === 'in-place' && (hasMoved(probe) || isStopped(probe));
      if (probe.result.verdict === 'right' || isSure || this.session.isStopped) return way;
    }
    return null;
  }

  /**
   * For a faulty program, which works by none of these ways: those by which it shows that it has
   * understood the board, likeliest first. Without such a sign, the failure may be ours.
   */
  async understood(ways: Way[]): Promise<Way[]> {
    const first = this.probesOf(ways);
    const solvers: Probe[] = [];
    for (const probe of first) if (await this.movesAsSolver(probe)) solvers.push(probe);
    // It may overlook the few empty cells, or allow no digit in them.
    if (solvers.length === 0)
      for (const { way, result } of first) {
        if (result.recording.ending.reason !== 'returned' || moveCount(result.recording) > 0)
          continue;
        const probe = await this.probe(way, trialsOf(this.prior.size)[0]);
        if (await this.movesAsSolver(probe)) solvers.push(probe);
      }

    // A wrong blank shows as a fault sooner than the program's own does.
    if (this.probesOf(ways).some(hasMoved))
      return solvers.sort((a, b) => faultAt(b) - faultAt(a)).map(({ way }) => way);

    const certain = first.find(lacksName) ?? first.find(isStopped);
    if (certain) return [certain.way];
    for (const probe of first) if (await this.failsOnBlanksAlone(probe)) return [probe.way];
    // With a wrong blank, a solver that works out of our sight has nothing to do either.
    if (this.probesOf(ways).some(writesElsewhere)) return [];
    const idle = first.find(returnsBeforeWriting);
    return idle ? [idle.way] : [];
  }

  hasHung(way: Way): boolean {
    return this.probesOf([way]).some(isStopped);
  }

  hasPrinted(way: Way, solutionTo: Board): boolean {
    return this.probesOf([way]).some(({ result }) =>
      holdsSolution(result.recording.output, solutionTo),
    );
  }

  entriesThatMoved(): Entry[] {
    return [...new Set(this.probes.filter(hasMoved).flatMap(({ way }) => way.entry ?? []))];
  }

  private probesOf(ways: Way[]): Probe[] {
    return this.probes.filter(({ way }) => ways.includes(way));
  }

  private async probe(way: Way, puzzle: Board): Promise<Probe> {
    const probe = { way, result: await this.session.record(way, [puzzle], this.allowance) };
    this.probes.push(probe);
    return probe;
  }

  /** Whether its moves are an attempt at Sudoku, however poor, and not those of some other search. */
  private async movesAsSolver({ way, result: { recording } }: Probe): Promise<boolean> {
    if (moveCount(recording) === 0) return false;
    if (this.prior.isAboutSudoku) return true;
    const { puzzle, moves } = recording;
    if (moves.digit[0] === solutionOf(puzzle)?.[puzzle.indexOf(EMPTY)]) return true;
    if (puzzle[moves.cell[0]] !== EMPTY) return false;
    if (isMostlyFull(puzzle)) return true;
    // Any search may hit one of many empty cells, but only a solver picks its digit by the givens.
    const renamed = await this.session.record(way, [shifted(puzzle, 1)], this.allowance);
    return partsOverDigit(recording, renamed.recording);
  }

  /** If it takes a full board in this form, and crashes or gives up on this one, it has seen the blanks. */
  private async failsOnBlanksAlone({ way, result }: Probe): Promise<boolean> {
    const isSolver = !way.entry || maySearch(way.entry);
    const hasCrashed = result.recording.ending.reason === 'crash';
    if (!isSolver || !(hasCrashed || result.claim === false || deniesSolution(result.recording)))
      return false;
    const full = solutionOf(nearlySolved(this.prior.size))!;
    const { verdict, claim, recording } = (await this.probe(way, full)).result;
    // A full board is solved whatever is done with it, so that alone shows nothing.
    const hasTakenIt = isCall(way) ? (claim ?? hasCrashed) : holdsSolution(recording.output, full);
    return verdict === 'right' && hasTakenIt;
  }
}

function isCall({ entry, delivery }: Way): boolean {
  return entry !== undefined || delivery?.kind === 'code';
}

function hasMoved({ result }: Probe): boolean {
  return moveCount(result.recording) > 0;
}

function isStopped({ result }: Probe): boolean {
  return result.verdict === 'unfinished' && result.recording.ending.seconds !== 0;
}

function faultAt({ result }: Probe): number {
  return result.fault?.move ?? Number.MAX_SAFE_INTEGER;
}

/** No other form of board will bring a module or a name that is missing, or let it do what we refuse. */
function isHopeless({ way, result: { recording } }: Probe, next: Way): boolean {
  const { reason, message } = recording.ending;
  if (reason === 'call' && (usesUndefinedName(message) || message.startsWith('SyntaxError')))
    return way.delivery?.kind === 'code' && next.delivery?.kind === 'code';
  if (reason === 'missing') return way.entry?.file === next.entry?.file;
  return reason === 'refused' && way.entry === next.entry && isCall(way) && isCall(next);
}

function lacksName({ result: { recording } }: Probe): boolean {
  return recording.ending.reason === 'crash' && usesUndefinedName(recording.ending.message);
}

function isMostlyFull(puzzle: Board): boolean {
  return puzzle.filter((given) => given === EMPTY).length < puzzle.length / 4;
}

/** Whether the first moves in which two runs differ put two digits in the same cell. */
function partsOverDigit({ moves: one }: Recording, { moves: other }: Recording): boolean {
  for (let at = 0; at < one.cell.length; at++) {
    if (one.cell[at] !== other.cell[at]) return false;
    const digits = [one.digit[at], other.digit[at]];
    if (digits[0] !== digits[1]) return !digits.includes(EMPTY);
  }
  return false;
}

function writesElsewhere({ result }: Probe): boolean {
  return result.recording.facts.includes('other-write');
}

/** A recorder tells only of the functions that could write to a board. */
function returnsBeforeWriting({ way, result: { recording, verdict } }: Probe): boolean {
  const isGivenBoard = way.entry ? maySearch(way.entry) && takesBoard(way.entry) : isCall(way);
  const hasEnded = verdict === 'wrong' && recording.ending.reason === 'returned';
  const couldWrite = recording.calls.name.length > 0;
  return isGivenBoard && hasEnded && couldWrite;
}
