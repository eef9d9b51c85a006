// The lines that a program ran after some of its moves, from a second run of it.
import { sizeOf, type Board } from '../../sudoku/board.ts';
import { spellBriefly } from '../words/values.ts';
import type { Data } from './datum.ts';
import { digitIn } from './follower.ts';
import type { Item, StatementInfo, Value } from './recorder.ts';
import { NONE } from './columns.ts';
import { Tape } from './tape.ts';

/** Each variable's value, ready to show. */
export type Values = Record<string, string>;

export interface Read {
  cell: number;
  value: Value;
}

export interface TracedCall {
  name: string;
  caller: number;
  callerLine: number;
  /** The caller's simple variables, as it made this call. */
  callerValues: Values;
  returned?: string;
}

/** One visit to a line. The values are those that it began with. */
export interface LineStep {
  /** How many moves had been made. */
  move: number;
  line: number;
  call: number;
  values: Values;
  reads: Read[];
  /** The call that has just returned to this line, if it is not beginning. */
  back?: number;
  /** What it went on to write to the board. */
  wrote?: Value;
}

export interface Trace {
  outline: StatementInfo[];
  calls: TracedCall[];
  steps: LineStep[];
  /** The moves after which all the lines are here, up to the next move. */
  moves: number[];
  /** The move after which there were more lines than the limit, so that only the first are here. */
  cutAfter: number | null;
}

/** `varies`: it made other moves this time. `out-of-reach`: it did not get there in time, or cannot be traced. */
export type NoTrace = 'varies' | 'out-of-reach';

/** A call and its callers, newest first. */
export function stackOf(calls: TracedCall[], call: number): number[] {
  const stack = [];
  for (; call !== NONE; call = calls[call].caller) stack.push(call);
  return stack;
}

export function cellsReadBy(steps: LineStep[]): number[] {
  return [...new Set(steps.flatMap(({ reads }) => reads.map(({ cell }) => cell)))];
}

export class TraceTape extends Tape {
  /** Each step's values, as they were sent. A report keeps only their texts. */
  readonly data = new Map<LineStep, Data>();
  private outline: StatementInfo[] = [];
  private readonly traced: TracedCall[] = [];
  private readonly lineSteps: LineStep[] = [];
  private readonly wanted: number[];
  private call = NONE;

  constructor(puzzle: Board, wanted: number[]) {
    super(puzzle);
    this.wanted = wanted;
  }

  get trace(): Trace {
    const { outline, traced: calls, lineSteps: steps, wanted, stepCount } = this;
    const hasEnded = this.ending?.reason === 'returned' || this.ending?.reason === 'crash';
    const moves = wanted.filter((move) => move < stepCount || (hasEnded && move === stepCount));
    const isCut = !hasEnded && steps.at(-1)?.move === stepCount;
    return { outline, calls, steps, moves, cutAfter: isCut ? stepCount : null };
  }

  override take(item: Item): void {
    if (!this.ending) this.note(item);
    super.take(item);
  }

  private note(item: Item): void {
    const last = this.lineSteps.at(-1);
    const current = last?.move === this.stepCount ? last : undefined;
    switch (item[0]) {
      case 'outline':
        this.outline = item[1];
        return;
      case 'call': {
        const [, name, callerLine, variables] = item;
        const call = { name, caller: this.call, callerLine, callerValues: this.spelled(variables) };
        this.call = this.traced.push(call) - 1;
        return;
      }
      case 'return':
        return this.comeBack(this.textOfReturned(item[1]));
      case 'line':
        return this.visit(item[1], item[2], current);
      case 'write':
        if (current) current.wrote = item[2];
        return;
      case 'read': {
        const [, cell, value] = item;
        const { board } = this.follower;
        // Another grid, such as the answer that it checks against, is not the board.
        if (this.request?.tree || digitIn(value, sizeOf(board)) !== board[cell]) return;
        current?.reads.push({ cell, value });
        return;
      }
    }
  }

  private spelled(data: Data): Values {
    return Object.fromEntries(
      Object.entries(data).map(([name, value]) => [name, spellBriefly(value, this.language)]),
    );
  }

  /** Two statements on one line, such as `if (taken) return false`, are one step. */
  private visit(line: number, data: Data, last?: LineStep): void {
    const values = this.spelled(data);
    const isSameLine = last?.line === line && last.call === this.call;
    const goesOn = isSameLine && (last.reads.length === 0 || isSame(last.values, values));
    if (goesOn) last.values = values;
    else this.add({ line, values });
    const step = this.lineSteps.at(-1);
    if (step?.values === values) this.data.set(step, data);
  }

  private comeBack(returned: string): void {
    const back = this.call;
    const call = this.traced[this.call];
    if (!call) return;
    call.returned = returned;
    this.call = call.caller;
    if (call.callerLine) this.add({ line: call.callerLine, values: call.callerValues, back });
  }

  private add(step: Pick<LineStep, 'line' | 'values' | 'back'>): void {
    const { stepCount: move, call } = this;
    if (this.wanted.includes(move)) this.lineSteps.push({ ...step, move, call, reads: [] });
  }
}

function isSame(a: Values, b: Values): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
