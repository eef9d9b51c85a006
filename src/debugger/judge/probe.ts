// Chooses among the ways to run a program, by trying each on a board that is nearly solved.
import type { Board, Size } from '../../sudoku/board.ts';
import { codeOf } from '../program.ts';
import { moveCount } from '../record/recording.ts';
import type { Result } from '../report.ts';
import { hasSolversName, isRecursive, type Entry } from './entries.ts';
import { deniesSolution, holdsSolution } from './printed.ts';
import { ALLOWANCES, type Allowance, type Session } from './session.ts';
import { nearlySolved, solutionOf, trialsOf } from './trial-puzzles.ts';
import type { Way } from './ways.ts';

const UNDEFINED_NAME =
  /^(?:NameError: name '|ReferenceError: (?:Can't find variable: )?)(\w+)(?:'? is not defined|$)/;

interface Probe {
  way: Way;
  result: Result;
}

const hasMoved = ({ result }: Probe): boolean => moveCount(result.recording) > 0;
const isStopped = ({ result }: Probe): boolean =>
  result.verdict === 'unfinished' && result.recording.ending.seconds !== 0;

export class Prober {
  private readonly probes: Probe[] = [];
  private readonly session: Session;
  private readonly size: Size;
  private readonly allowance: Allowance;

  /** A program that takes `loadSeconds` to load is given twice that in each probe, besides. */
  constructor(session: Session, size: Size, loadSeconds: number) {
    const { seconds, until } = ALLOWANCES.probe;
    [this.session, this.size] = [session, size];
    this.allowance = { seconds: seconds + 2 * loadSeconds, until: until + 2 * loadSeconds };
  }

  async best(ways: Way[]): Promise<Way | null> {
    return (await this.working(ways)) ?? (await this.understood(ways)).at(0) ?? null;
  }

  /** The first way by which the program solves the board. */
  async working(ways: Way[]): Promise<Way | null> {
    for (const way of ways) {
      // No other form of board will bring a module that is missing.
      const isHopeless = ({ way: other, result }: Probe): boolean =>
        other.entry?.file === way.entry?.file && result.recording.ending.reason === 'missing';
      if (this.probes.some(isHopeless)) continue;
      const probe = await this.probe(way, nearlySolved(this.size));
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
    const theirs = (): Probe[] => this.probes.filter(({ way }) => ways.includes(way));
    const first = theirs();
    // It may overlook the few empty cells, or allow no digit in them.
    if (!first.some((probe) => hasMoved(probe) || isStopped(probe)))
      for (const { way, result } of first)
        if (result.recording.ending.reason === 'returned')
          await this.probe(way, trialsOf(this.size)[0]);

    // A wrong blank shows as a fault sooner than the program's own does.
    const faultAt = ({ result }: Probe): number => result.fault?.move ?? Number.MAX_SAFE_INTEGER;
    const movers = theirs()
      .filter(hasMoved)
      .sort((a, b) => faultAt(b) - faultAt(a));
    if (movers.length > 0) return movers.map(({ way }) => way);
    const certain = first.find((probe) => this.usesUndefinedName(probe)) ?? first.find(isStopped);
    if (certain) return [certain.way];
    for (const probe of first) if (await this.failsOnBlanksAlone(probe)) return [probe.way];
    return [];
  }

  entriesThatMoved(): Entry[] {
    return [...new Set(this.probes.filter(hasMoved).flatMap(({ way }) => way.entry ?? []))];
  }

  /** The run of our likeliest call, whose crash may tell the user something. */
  get firstCall(): Result | undefined {
    return this.probes.find(({ way }) => way.entry)?.result;
  }

  private async probe(way: Way, puzzle: Board): Promise<Probe> {
    const probe = { way, result: await this.session.record(way, [puzzle], this.allowance) };
    this.probes.push(probe);
    return probe;
  }

  /** A name that some other part of the program defines may be missing because we skipped that part. */
  private usesUndefinedName({ result }: Probe): boolean {
    const { message } = result.recording.ending;
    const name = UNDEFINED_NAME.exec(message)?.[1];
    if (!name) return message.startsWith('UnboundLocalError');
    const definition = new RegExp(`\\b(def|class|import|as|global) ${name}\\b|\\b${name} *=[^=]`);
    return !definition.test(codeOf(this.session.program));
  }

  /** If it takes a full board in this form, and crashes or gives up on this one, it has seen the blanks. */
  private async failsOnBlanksAlone({ way, result }: Probe): Promise<boolean> {
    const isSolver = !way.entry || hasSolversName(way.entry.name) || isRecursive(way.entry);
    const hasCrashed = result.recording.ending.reason === 'crash';
    if (!isSolver || !(hasCrashed || result.claim === false || deniesSolution(result.recording)))
      return false;
    const full = solutionOf(nearlySolved(this.size))!;
    const { verdict, claim, recording } = (await this.probe(way, full)).result;
    // A full board is solved whatever is done with it, so that alone shows nothing.
    const hasTakenIt = way.entry ? (claim ?? hasCrashed) : holdsSolution(recording.output, full);
    return verdict === 'right' && hasTakenIt;
  }
}
