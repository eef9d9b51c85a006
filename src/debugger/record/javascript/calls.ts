// Reports a program's open calls. Each knows its caller, so one that pauses is in its place again.
import type { Data, Datum } from '../datum.ts';
import type { Item } from '../recorder.ts';
import { datumOf } from './values.ts';

/** Read only if they are needed, which most are not. */
export type Variables = () => Record<string, unknown>;

interface Place {
  call: OpenFunction | null;
  line: number;
  variables: Variables;
}

export interface OpenFunction {
  name: string;
  isGenerator: boolean;
  caller: Place;
  /** The call that began it, which for a generator may not be the one that goes on with it. */
  from: OpenFunction | null;
  /** What `tree.ts` keeps of it. */
  inTree?: object;
  /** Its place among the calls that have been reported, or -1. */
  depth: number;
  isOver: boolean;
  returned?: unknown;
  hasThrown?: boolean;
}

const NOWHERE: Place = { call: null, line: 0, variables: () => ({}) };

/** A `let` in another case of a `switch` cannot be read, and then none is shown. */
export function read<T>(values: () => T): T | undefined {
  try {
    return values();
  } catch {
    return undefined;
  }
}

export function simpleOnes(variables: Variables): Data {
  const values = read(variables);
  const data: Data = {};
  for (const name in values) {
    const value = values[name];
    if (value === null || !['object', 'function', 'undefined'].includes(typeof value))
      data[name] = datumOf(value);
  }
  return data;
}

export class Calls {
  /** Where the latest call was made from. */
  place = NOWHERE;
  private readonly told: OpenFunction[] = [];
  private readonly add: (item: Item) => void;

  constructor(add: (item: Item) => void) {
    this.add = add;
  }

  /** Notes where the next call is made from. */
  at(call: OpenFunction | null, line: number = 0, variables: Variables = NOWHERE.variables): void {
    this.place = { call, line, variables };
  }

  enter(name: string, isGenerator: boolean): OpenFunction {
    // Whoever takes a generator's values goes on between them, so we do not know where it is.
    const caller = isGenerator && !this.place.call?.isGenerator ? NOWHERE : this.place;
    return { name, isGenerator, caller, from: this.place.call, depth: -1, isOver: false };
  }

  leave(call: OpenFunction): void {
    call.isOver = true;
    this.place = call.caller;
    if (call.depth >= 0)
      this.close(call.depth, call.hasThrown ? undefined : datumOf(call.returned));
  }

  /** Brings the calls that have been reported up to date with those open in this one. */
  tell(newest: OpenFunction | null): void {
    const untold: OpenFunction[] = [];
    let call = newest;
    for (; call && call.depth < 0 && !call.isOver; call = call.caller.call) untold.push(call);
    this.close(call ? call.depth + 1 : 0);
    for (const call of untold.reverse()) {
      call.depth = this.told.push(call) - 1;
      this.add(['call', call.name, call.caller.line, simpleOnes(call.caller.variables)]);
    }
  }

  /** Ends the call at this depth with a value, and all later ones with none. */
  private close(depth: number, value?: Datum): void {
    while (this.told.length > depth) {
      this.told.pop()!.depth = -1;
      this.add(this.told.length === depth && value !== undefined ? ['return', value] : ['return']);
    }
  }
}
