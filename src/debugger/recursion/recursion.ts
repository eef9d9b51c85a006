import { bisectLeft, bisectRight } from 'd3';
import { CALL, PRINTED, RETURN, type CallTree, type TreeFunction } from '../record/call-tree.ts';
import { NONE } from '../record/columns.ts';
import type { Datum } from '../record/datum.ts';
import { History } from './history.ts';

export type Argument = [name: string, value: Datum];

/** Answers questions about a tree of calls. Nothing here is a guess. */
export class Recursion {
  readonly tree: CallTree;
  readonly histories: History[];
  /** The calls in the order of their callers, and where each caller's begin. The outermost come first. */
  private readonly byCaller: Int32Array;
  private readonly starts: Int32Array;
  private readonly sizes: Int32Array;

  constructor(tree: CallTree) {
    const { caller } = tree.calls;
    this.tree = tree;
    this.histories = tree.variables.map((_, number) => new History(tree, number));
    this.sizes = new Int32Array(caller.length);
    this.byCaller = new Int32Array(caller.length);
    this.starts = new Int32Array(caller.length + 2);
    for (let call = caller.length - 1; call >= 0; call--) {
      this.starts[caller[call] + 1]++;
      if (caller[call] !== NONE) this.sizes[caller[call]] += this.sizes[call] + 1;
    }
    for (let at = 1; at < this.starts.length; at++) this.starts[at] += this.starts[at - 1];
    for (let call = caller.length - 1; call >= 0; call--)
      this.byCaller[--this.starts[caller[call] + 1]] = call;
  }

  get stepCount(): number {
    return this.tree.steps.kind.length;
  }

  get callCount(): number {
    return this.tree.calls.began.length;
  }

  get printed(): History | undefined {
    return this.historyOf(PRINTED);
  }

  historyOf(name: string): History | undefined {
    return this.histories.find((history) => history.name === name);
  }

  /** The call that a step is about. After the last step, that is the newest that is still open. */
  callAt(step: number): number {
    const { steps, calls } = this.tree;
    if (step <= this.stepCount) return steps.call[step - 1] ?? NONE;
    const last = steps.call.at(-1) ?? NONE;
    return steps.kind.at(-1) === RETURN ? calls.caller[last] : last;
  }

  /** The call that was running just before a step. */
  callBefore(step: number): number {
    const call = this.callAt(step);
    return this.tree.steps.kind[step - 1] === CALL ? this.tree.calls.caller[call] : call;
  }

  /** A call that ends with no `return` is shown at its function's first line. */
  lineAt(step: number): number | null {
    if (step < 1 || step > this.stepCount) return null;
    return this.tree.steps.line[step - 1] || this.functionOf(this.callAt(step)).line;
  }

  callsBy(step: number): number {
    return bisectRight(this.tree.calls.began, step);
  }

  hasEnded(call: number, step: number): boolean {
    const ended = this.tree.calls.ended[call];
    return ended !== NONE && ended <= step;
  }

  /** A call and its callers, the outermost first. */
  pathTo(call: number): number[] {
    const path = [];
    for (; call !== NONE; call = this.tree.calls.caller[call]) path.push(call);
    return path.reverse();
  }

  /** Those of `NONE` are the outermost calls. */
  childrenOf(call: number): Int32Array {
    return this.byCaller.subarray(this.starts[call + 1], this.starts[call + 2]);
  }

  /** How many of its caller's calls come before it. */
  orderOf(call: number): number {
    return bisectLeft(this.childrenOf(this.tree.calls.caller[call]), call);
  }

  callsBelow(call: number): number {
    return this.sizes[call];
  }

  functionOf(call: number): TreeFunction {
    return this.tree.functions[this.tree.calls.function[call]];
  }

  /** As they were when it began. */
  argumentsOf(call: number): Argument[] {
    const { calls, values } = this.tree;
    const args: Datum[] = JSON.parse(values[calls.args[call]]);
    return this.functionOf(call).parameters.map((name, at) => {
      const state = Array.isArray(args[at]) && this.historyOf(name)?.at(calls.began[call]);
      return [name, state ? state.value : args[at]];
    });
  }

  /** `undefined` if it threw, or never ended. */
  returnedBy(call: number): Datum | undefined {
    const returned = this.tree.calls.returned[call];
    return returned === NONE ? undefined : JSON.parse(this.tree.values[returned]);
  }

  /** The length of the output at a step. It is `Infinity` after the last. */
  printedBy(step: number): number {
    const { prints } = this.tree;
    if (step > this.stepCount) return Infinity;
    return prints.length[bisectRight(prints.step, step) - 1] ?? 0;
  }
}
