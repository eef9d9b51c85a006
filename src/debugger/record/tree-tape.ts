import { ascending } from 'd3';
import { MOST_RECORDED_STEPS } from '../../search/timeline.ts';
import {
  CALL,
  PRINTED,
  RETURN,
  STEP_COLUMNS,
  TREE_CALL_COLUMNS,
  VERSION_COLUMNS,
  type CallTree,
  type TreeFunction,
} from './call-tree.ts';
import { listsFor, NONE, packed, type Lists } from './columns.ts';
import { isSameDatum, isSet, SHOWN, type Datum } from './datum.ts';
import type { TreeItem } from './recorder.ts';

/** Of all the different values together. */
const MOST_CHARACTERS = 60_000_000;

interface Variable {
  number: number;
  versions: Lists<(typeof VERSION_COLUMNS)[number]>;
}

/** Takes the items that tell of a tree of calls, and keeps them in columns. */
export class TreeTape {
  private readonly functions: TreeFunction[] = [];
  /** Those of each function's first call. A container's is the index of its value. */
  private readonly firstArgs: Datum[][] = [];
  private readonly calls = listsFor(TREE_CALL_COLUMNS);
  private readonly steps = listsFor(STEP_COLUMNS);
  private readonly prints = listsFor(['step', 'length'] as const);
  private readonly variables = new Map<string, Variable>();
  private readonly values = new Map<string, number>();
  private characters = 0;
  private openCalls = 0;
  /** What has been printed since the last step. */
  private printed = '';
  private printedLength = 0;

  get stepCount(): number {
    return this.steps.kind.length;
  }

  get isFull(): boolean {
    return this.characters > MOST_CHARACTERS || this.stepCount >= MOST_RECORDED_STEPS;
  }

  take(item: TreeItem): void {
    switch (item[0]) {
      case 'function': {
        const [, name, line, parameters] = item;
        this.functions.push({ name, line, parameters, varies: parameters.map(() => false) });
        return;
      }
      case 'enter':
        return this.enter(item[1], item[2], item[3], item[4]);
      case 'leave':
        return this.leave(item[1], item[2], item[3]);
      case 'value':
      case 'add': {
        const [type, call, line, name, size, datum] = item;
        const { number } = this.addVersion(name, size, datum, type === 'add');
        if (line) this.addStep(number, call, line);
        return;
      }
    }
  }

  print(text: string): void {
    this.printed += text;
  }

  /** A run that was cut short ends with its calls still open, and not with their unwinding. */
  tree(hasReturned: boolean, result?: Datum): CallTree {
    const steps = packed(this.steps);
    const calls = packed(this.calls);
    const isUnwinding = (at: number): boolean =>
      steps.kind[at] === RETURN && calls.returned[steps.call[at]] === NONE;
    let length = this.stepCount;
    while (!hasReturned && isUnwinding(length - 1)) calls.ended[steps.call[--length]] = NONE;
    for (const name of STEP_COLUMNS) steps[name] = steps[name].subarray(0, length);
    return {
      functions: this.functions,
      calls,
      steps,
      variables: [...this.variables].map(([name, { versions }]) => ({
        name,
        versions: packed(versions),
      })),
      values: [...this.values.keys()],
      prints: packed(this.prints),
      result,
    };
  }

  private enter(called: number, caller: number, line: number, args: Datum[]): void {
    const { calls } = this;
    this.addStep(CALL, calls.began.length, line);
    this.openCalls++;
    calls.function.push(called);
    calls.caller.push(caller);
    calls.depth.push(caller === NONE ? 0 : calls.depth[caller] + 1);
    calls.args.push(this.indexOf(args));
    calls.began.push(this.stepCount);
    calls.ended.push(NONE);
    calls.returned.push(NONE);

    const { parameters, varies } = this.functions[called];
    const first = (this.firstArgs[called] ??= []);
    for (let at = 0; at < args.length; at++) {
      if (varies[at]) continue;
      const value = Array.isArray(args[at]) ? this.stateOf(parameters[at]) : args[at];
      if (at === first.length) first.push(value);
      varies[at] = !isSameDatum(first[at], value);
    }
  }

  private leave(call: number, line: number, value?: Datum): void {
    this.addStep(RETURN, call, line);
    this.openCalls--;
    this.calls.ended[call] = this.stepCount;
    if (value !== undefined) this.calls.returned[call] = this.indexOf(value);
  }

  private addStep(kind: number, call: number, line: number): void {
    if (this.printed) this.notePrinted();
    this.steps.kind.push(kind);
    this.steps.call.push(call);
    this.steps.line.push(line);
  }

  private notePrinted(): void {
    const text = this.printed.trim().slice(0, SHOWN.letters);
    const count = this.variables.get(PRINTED)?.versions.step.length ?? 0;
    if (text && this.openCalls > 0) this.addVersion(PRINTED, count + 1, text, true);
    this.printedLength += this.printed.length;
    this.printed = '';
    this.prints.step.push(this.stepCount + 1);
    this.prints.length.push(this.printedLength);
  }

  /** It holds from the next step on. */
  private addVersion(name: string, size: number, datum: Datum, isAdded: boolean): Variable {
    const { variables } = this;
    if (!variables.has(name))
      variables.set(name, { number: variables.size, versions: listsFor(VERSION_COLUMNS) });
    const variable = variables.get(name)!;
    const { versions } = variable;
    const index = this.indexOf(inOrder(datum));
    versions.step.push(this.stepCount + 1);
    versions.value.push(isAdded ? (versions.value.at(-1) ?? this.indexOf([])) : index);
    versions.size.push(size);
    versions.added.push(isAdded ? index : NONE);
    return variable;
  }

  private stateOf(name: string): Datum {
    const versions = this.variables.get(name)?.versions;
    return [versions?.value.at(-1) ?? NONE, versions?.size.at(-1) ?? 0];
  }

  private indexOf(datum: Datum): number {
    const text = JSON.stringify(datum);
    let index = this.values.get(text);
    if (index === undefined) {
      index = this.values.size;
      this.values.set(text, index);
      this.characters += text.length;
    }
    return index;
  }
}

/** A set that is put back as it was may list its entries in another order. */
function inOrder(datum: Datum): Datum {
  if (!isSet(datum)) return datum;
  const order = (a: Datum, b: Datum): number =>
    typeof a === 'number' && typeof b === 'number'
      ? a - b
      : ascending(JSON.stringify(a), JSON.stringify(b));
  return { set: datum.set.toSorted(order) };
}
