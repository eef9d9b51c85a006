// What is shown of one line of the user's program: its sentence, its cells, its values and its calls.
import type { Moment } from '../../../../debugger/explain/cause.ts';
import { Outline } from '../../../../debugger/explain/outline.ts';
import type { OpenCall } from '../../../../debugger/record/recording.ts';
import { isNothing, isTable } from '../../../../debugger/record/texts.ts';
import {
  cellsReadBy,
  stackOf,
  type LineStep,
  type Values,
} from '../../../../debugger/record/trace.ts';
import type { Report } from '../../../../debugger/report.ts';
import { momentSentence } from '../../../../debugger/words/causes.ts';
import { actor, lineName } from '../../../../debugger/words/faults.ts';
import { counted, listed, number, say, type Sentence } from '../../../../search/words.ts';
import { cellName, EMPTY, sizeOf, symbolOf, type Board } from '../../../../sudoku/board.ts';
import { unitIndex } from '../../../../sudoku/units.ts';
import { unitNameAt } from '../../../../sudoku/words.ts';
import type { Scene } from '../../../core/scene.ts';
import { stepName } from '../figure.ts';
import { tracesOf, type Stretch } from './traces.svelte.ts';

const MOST_CELLS_NAMED = 3;

/** `order` counts the lines after a move, from 1. */
export function lineViewAt(
  report: Report | undefined,
  move: number,
  order: number,
  hints: number = 0,
): LineView | null {
  const stretch = report && order > 0 ? tracesOf(report).after(move) : null;
  return stretch?.steps[order - 1] ? new LineView(report!, stretch, order, hints) : null;
}

export class LineView {
  readonly step: LineStep;
  /** If this line is the decision that went wrong, or where a right run parts from this one. */
  private readonly moment?: Moment;
  private readonly report: Report;
  private readonly stretch: Stretch;
  private readonly outline: Outline;
  private readonly next?: LineStep;
  private readonly earlier: LineStep[];

  constructor(report: Report, stretch: Stretch, order: number, hints: number) {
    this.report = report;
    this.stretch = stretch;
    this.outline = new Outline(stretch.trace.outline);
    this.step = stretch.steps[order - 1];
    this.next = stretch.steps.at(order);
    this.earlier = stretch.steps.slice(0, order - 1).filter(({ call }) => call === this.step.call);
    const { cause } = report;
    const moments = [hints >= 2 ? cause?.mend?.parting : undefined, cause ?? undefined];
    this.moment = moments.find((each) => each?.move === this.step.move && each.lineStep === order);
  }

  sentence(board: Board): Sentence {
    const { step, moment, stretch } = this;
    if (moment) return momentSentence(moment, this.report);
    const lead = `${actor(this.report.recording, step.line)} ${this.deed(board)}.`;
    const unit = stepName(this.report);
    if (stretch.isCut && !this.next)
      return say(
        'plain',
        lead,
        `Only the first ${number(stretch.steps.length)} lines after this ${unit} were traced.`,
      );
    const call = stretch.trace.calls[step.call];
    const when = step.move > 0 ? `after ${unit} ${number(step.move)}` : `before any ${unit}`;
    return say('plain', lead, call ? `This is in ${call.name}, ${when}.` : `This is ${when}.`);
  }

  marks(board: Board): Partial<Scene> {
    const { step, moment, earlier } = this;
    const read = moment?.read ?? cellsReadBy([step]);
    const readEarlier = cellsReadBy(earlier).filter((cell) => !read.includes(cell));
    const legend = [
      ...(read.length > 0
        ? [
            {
              mark: 'read',
              text: moment ? 'Read' : `Read by ${lineName(this.report.recording, step.line)}`,
            } as const,
          ]
        : []),
      ...(readEarlier.length > 0 ? [{ mark: 'earlier', text: 'Read earlier' } as const] : []),
    ];
    if (!moment) return { read, readEarlier, legend };
    const { focus, noticed, unit } = moment;
    const selected =
      noticed === undefined ? undefined : ({ cell: noticed, state: 'selected' } as const);
    return {
      read,
      readEarlier,
      focus: focus ? { ...focus, state: 'trying' } : selected,
      conflicts: focus && noticed !== undefined ? [noticed] : [],
      expected: unit && { unit: unit.unit, index: unitIndex(unit.unit, unit.cell, sizeOf(board)) },
      legend: unit
        ? [
            ...legend,
            { mark: 'expected', text: `To check: ${unitNameAt(unit.unit, unit.cell, board)}` },
          ]
        : legend,
    };
  }

  /** By line, the values that it gave to the variables that are in use here. */
  get notes(): Record<number, string> {
    const { outline, step } = this;
    const values = { ...step.values, ...this.assigned };
    const start = outline.functionAround(step.line)?.line ?? 0;
    const notes: Record<number, string> = {};
    for (const name of Object.keys(values).filter((name) => !isTable(values[name]))) {
      const line = name in this.assigned ? step.line : outline.definition(name, step.line)?.line;
      if (line && line >= start)
        notes[line] = [notes[line], `${name} = ${values[name]}`].filter(Boolean).join(', ');
    }
    return notes;
  }

  /** Newest first. A caller shows its simple variables, since a later call may change its lists. */
  get calls(): OpenCall[] {
    const { calls } = this.stretch.trace;
    let place = { line: this.step.line, values: { ...this.step.values, ...this.assigned } };
    return stackOf(calls, this.step.call).map((index) => {
      const { line, values } = place;
      const { name, callerLine, callerValues } = calls[index];
      place = { line: callerLine, values: callerValues };
      return { name, line, variables: textOf(values), move: null };
    });
  }

  /** The call that has just returned to this line. */
  get returned(): string | null {
    const call = this.stretch.trace.calls[this.step.back ?? -1];
    return call
      ? `${call.name} returned${isNothing(call.returned) ? '' : ` ${call.returned}`}`
      : null;
  }

  /** What this line has set, which only the next line shows. */
  private get assigned(): Values {
    const { step, next, outline } = this;
    const after = outline.is(step.line, 'loop')
      ? step
      : next?.call === step.call
        ? next
        : undefined;
    const names = outline.is(step.line, 'function') ? [] : outline.sets(step.line);
    return Object.fromEntries(
      names.flatMap((name) =>
        after && Object.hasOwn(after.values, name) ? [[name, after.values[name]]] : [],
      ),
    );
  }

  private deed(board: Board): string {
    const { step, next, outline } = this;
    const { calls } = this.stretch.trace;
    const name = (cell: number): string => cellName(cell, sizeOf(board));
    const read = cellsReadBy([step]);
    const set = Object.entries(this.assigned).filter(([, text]) => !isTable(text));
    const deeds = [];
    if (this.returned) deeds.push(`goes on, now that ${this.returned}`);
    if (read.length === 1)
      deeds.push(
        `reads ${name(read[0])}, which ${board[read[0]] === EMPTY ? 'is empty' : `holds ${symbolOf(board[read[0]])}`}`,
      );
    else if (read.length > 1)
      deeds.push(
        `reads ${read.length > MOST_CELLS_NAMED ? counted(read.length, 'cell') : listed(read.map(name))}`,
      );
    if (set.length > 0)
      deeds.push(
        `${outline.is(step.line, 'loop') ? 'has' : 'sets'} ${textOf(Object.fromEntries(set))}`,
      );
    if (step.wrote !== undefined) deeds.push('is about to write to the board');
    else if (next && calls[next.call]?.caller === step.call)
      deeds.push(`calls ${calls[next.call].name}`);
    else if (next?.back === step.call)
      deeds.push(
        isNothing(calls[step.call].returned)
          ? 'ends its call'
          : `returns ${calls[step.call].returned}`,
      );
    return deeds.join(', and ') || 'runs';
  }
}

/** The simple values come first. */
function textOf(values: Values): string {
  return Object.entries(values)
    .sort(([, a], [, b]) => Number(isTable(a)) - Number(isTable(b)))
    .map(([name, text]) => `${name} = ${text}`)
    .join(', ');
}
