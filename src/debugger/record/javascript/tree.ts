// Reports the calls of some functions, and each change of the variables that they can reach.
import { YIELDED } from '../call-tree.ts';
import { NONE } from '../columns.ts';
import type { Datum } from '../datum.ts';
import type { TreeItem, TreeRequest } from '../recorder.ts';
import { read, type OpenFunction } from './calls.ts';
import type { Site } from './tree-hooks.ts';
import { datumOf, fieldsOf, isObject } from './values.ts';
import { Variables } from './variables.ts';
import type { Watcher } from './watcher.ts';

/** A call that is in the tree. */
interface Call {
  number: number;
  site: Site;
  caller: Call | undefined;
  args: () => unknown[];
  outer: (() => unknown)[];
}

/** What the rewritten function keeps while it runs. */
interface Visit {
  site: Site;
  call?: Call;
  /** That of its `return`. */
  line: number;
}

export class Tree {
  private readonly watcher: Watcher;
  private readonly request: TreeRequest;
  private readonly sites: Site[];
  private readonly numbers = new Map<Site, number>();
  private readonly variables = new Variables();
  private calls = 0;
  private yielded = 0;

  constructor(watcher: Watcher, request: TreeRequest, sites: Site[]) {
    this.watcher = watcher;
    this.request = request;
    this.sites = sites;
  }

  enter(open: OpenFunction, index: number, args: Call['args'], outer: Call['outer']): Visit {
    const site = this.sites[index];
    const called = this.watcher.isOn ? (this.numbers.get(site) ?? this.admit(site)) : NONE;
    if (called === NONE) {
      site.openCalls++;
      return { site, line: 0 };
    }
    if (this.calls === this.request.mostCalls) this.watcher.halt('calls');

    const from = this.watcher.calls.place;
    const caller = callAround(from.call);
    const call = { number: this.calls, site, caller, args, outer };
    const data = args().map((value): Datum => (isObject(value) ? [] : datumOf(value)));
    this.look(call, 0);
    this.step(['enter', called, caller?.number ?? NONE, from.line, data]);
    this.calls++;
    open.inTree = call;
    return { site, call, line: 0 };
  }

  leave({ hasThrown, returned }: OpenFunction, { site, call, line }: Visit): void {
    if (!call) {
      site.openCalls--;
      return;
    }
    this.look(call, 0);
    this.step(
      hasThrown ? ['leave', call.number, 0] : ['leave', call.number, line, datumOf(returned)],
    );
    // The caller may know other things by the same names.
    if (call.caller) this.look(call.caller, 0);
  }

  changed<T>(value: T, open: OpenFunction, line: number): T {
    const call = callAround(open);
    if (call) this.look(call, line);
    return value;
  }

  yields<T>(value: T, { inTree }: OpenFunction, line: number): T {
    const call = inTree as Call | undefined;
    if (call) this.step(['add', call.number, line, YIELDED, ++this.yielded, datumOf(value)]);
    return value;
  }

  /** Its number, if its calls are in the tree. If it is not asked for, it may prove recursive. */
  private admit(site: Site): number {
    const { functions, findsRecursion } = this.request;
    if (functions.some((asked) => asked === site.key || asked === site.name || asked === '*')) {
      this.watcher.add(['function', site.name, site.line, site.parameters]);
      this.numbers.set(site, this.numbers.size);
    } else if (site.openCalls > 0 && findsRecursion) this.watcher.halt('recursive', site.key);
    return this.numbers.get(site) ?? NONE;
  }

  /** A change is a step of its own if we know its line. */
  private look({ number, site, args, outer }: Call, line: number): void {
    const lookAt = (name: string, value: unknown): void => {
      const news = typeof value === 'function' ? null : this.variables.newsOf(name, value);
      if (!news) return;
      const item: TreeItem = [news.type, number, line, name, news.size, news.datum];
      if (line) this.step(item);
      else this.watcher.add(item);
    };
    for (const [at, value] of args().entries())
      if (isObject(value)) lookAt(site.parameters[at], value);
    for (const [at, get] of outer.entries()) {
      const value = read(get);
      if (site.outer[at] !== 'this') {
        if (value !== undefined) lookAt(site.outer[at], value);
      } else if (isObject(value) && value !== globalThis)
        for (const [name, field] of fieldsOf(value)) lookAt(`this.${name}`, field);
    }
  }

  private step(item: TreeItem): void {
    this.watcher.add(item);
    this.watcher.writes++;
    this.watcher.afterWrite();
  }
}

function callAround(open: OpenFunction | null): Call | undefined {
  while (open && !open.inTree) open = open.from;
  return open?.inTree as Call | undefined;
}
