import { stepCount } from '../../../../debugger/record/recording.ts';
import type { LineStep, NoTrace, Trace } from '../../../../debugger/record/trace.ts';
import type { Report } from '../../../../debugger/report.ts';
import type { Direction } from '../../../../search/jumps.ts';

/** How many moves' lines one run of the program fetches. */
const WINDOW = 20;
const MOST_KEPT = 20;

export type Retrace = (moves: number[]) => Promise<Trace | NoTrace>;

/** The lines from one move to the next. */
export interface Stretch {
  trace: Trace;
  steps: LineStep[];
  isCut: boolean;
}

/** The lines that are known of one report. */
export class Traces {
  /** Why the lines after some moves could not be had. */
  private failures = $state.raw<Record<number, NoTrace>>({});
  private fetched = $state.raw<Trace[]>([]);
  private readonly report: Report;
  private readonly retrace?: Retrace;

  /** Only a program that the user has run in this page is ever run again. */
  constructor(report: Report, retrace?: Retrace) {
    this.report = report;
    this.retrace = retrace;
  }

  after(move: number): Stretch | null {
    const traces = [...this.report.traces, ...this.fetched];
    const { cause } = this.report;
    const whole = traces.find(({ moves }) => moves.includes(move));
    const canGetMore = (trace: Trace): boolean =>
      Boolean(this.retrace) && (trace.moves.length > 0 || !this.fetched.includes(trace));
    const isCause = (trace: Trace): boolean =>
      this.report.traces.includes(trace) &&
      [cause?.move, cause?.mend?.parting?.move].includes(move);
    const trace =
      whole ??
      traces.find((trace) => trace.cutAfter === move && (isCause(trace) || !canGetMore(trace)));
    return trace
      ? { trace, steps: trace.steps.filter((step) => step.move === move), isCut: !whole }
      : null;
  }

  /** `not-kept`: it came in a file, or from before a reload. */
  lackAt(move: number): NoTrace | 'not-kept' | null {
    if (this.after(move) || move > stepCount(this.report.recording)) return null;
    if (this.report.noTrace === 'varies') return 'varies';
    return this.retrace ? (this.failures[move] ?? null) : 'not-kept';
  }

  /** With the moves that come next in this direction, unless they use up the limit on lines. */
  async fetch(move: number, direction: Direction): Promise<Stretch | null> {
    const ahead = Array.from({ length: WINDOW }, (_, order) => move + order * direction);
    for (const moves of [ahead.filter((move) => move >= 0), [move]]) {
      if (this.after(move) || this.lackAt(move) || move > stepCount(this.report.recording)) break;
      const trace = await this.retrace!(moves).catch((): NoTrace => 'out-of-reach');
      if (typeof trace !== 'string') this.fetched = [trace, ...this.fetched].slice(0, MOST_KEPT);
      else
        this.failures = {
          ...this.failures,
          ...Object.fromEntries(moves.map((move) => [move, trace])),
        };
    }
    return this.after(move);
  }
}

const known = new WeakMap<Report, Traces>();

export function tracesOf(report: Report, retrace?: Retrace): Traces {
  if (!known.has(report)) known.set(report, new Traces(report, retrace));
  return known.get(report)!;
}
