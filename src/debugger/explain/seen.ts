import type { Fault } from '../judge/faults.ts';
import { cellName, sizeOf } from '../../sudoku/board.ts';
import type { ProgramLanguage } from '../languages.ts';
import type { Data } from '../record/datum.ts';
import type { Recording } from '../record/recording.ts';
import { isTable } from '../record/texts.ts';
import type { LineStep, Trace, TracedCall, TraceTape } from '../record/trace.ts';
import { listed } from '../../search/words.ts';
import type { Slip } from '../recursion/slips.ts';
import type { Result } from '../report.ts';
import { lineName } from '../words/faults.ts';
import type { Moment, Statement } from './cause.ts';
import { Outline } from './outline.ts';

/** What was seen of one run: its moves, and the lines after some of them. */
export class Seen {
  readonly recording: Recording;
  readonly fault: Fault | null;
  readonly slip?: Slip;
  readonly language: ProgramLanguage;
  readonly trace: Trace;
  readonly steps: LineStep[];
  readonly calls: TracedCall[];
  readonly outline: Outline;
  private readonly data: Map<LineStep, Data>;

  constructor(
    tape: TraceTape,
    { recording, fault, marks }: Pick<Result, 'recording' | 'fault' | 'marks'>,
  ) {
    this.trace = tape.trace;
    const { steps, calls, outline } = this.trace;
    this.recording = recording;
    this.fault = fault;
    this.slip = marks?.slip;
    this.language = tape.language;
    this.steps = steps;
    this.calls = calls;
    this.outline = new Outline(outline);
    this.data = tape.data;
  }

  /** The lines from one move to the next. */
  after(move: number): LineStep[] {
    return this.steps.filter((step) => step.move === move);
  }

  /** Whether a function's call of itself has just returned to this line. */
  isBackFromItself({ call, back = NaN }: LineStep): boolean {
    return this.calls[back]?.name === this.calls[call]?.name;
  }

  isAtSearchLoop({ line }: LineStep): boolean {
    return this.outline.searchLoops.some((loop) => loop.line === line);
  }

  /** A line that a call has returned to has none. */
  dataAt(step: LineStep): Data | undefined {
    return this.data.get(step);
  }

  /** Such as “, with `i` = 9”, for the simple variables that a line uses. */
  valuesUsedBy({ line, values }: LineStep): string {
    const { outline } = this;
    const counters = outline.is(line, 'loop') ? outline.sets(line) : [];
    const isSimple = (name: string): boolean =>
      Object.hasOwn(values, name) && !isTable(values[name]);
    const own = [...new Set([...counters, ...outline.uses(line)])].filter(isSimple);
    // A line that uses none is told by the arguments of its call.
    const used = own.length > 0 ? own : (outline.functionAround(line)?.sets ?? []).filter(isSimple);
    return used.length > 0
      ? `, with ${listed(used.map((name) => `\`${name}\` = ${values[name]}`))}`
      : '';
  }

  cellName(cell: number): string {
    return cellName(cell, sizeOf(this.recording.puzzle));
  }

  lineName(line: number): string {
    return lineName(this.recording, line);
  }

  /** Such as “`solve`”. */
  callName(call: number): string {
    return this.calls[call] ? `\`${this.calls[call].name}\`` : 'your script';
  }

  momentOf({ step, lead, rest, read = [], focus, unit, noticed }: Statement): Moment {
    const said = { lead, rest, focus, unit, noticed };
    return { ...said, read, move: step.move, lineStep: this.after(step.move).indexOf(step) + 1 };
  }
}
