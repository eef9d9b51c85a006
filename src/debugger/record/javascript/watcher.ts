import type { Cause, Item } from '../recorder.ts';
import { cellsOf, gridAround, looksLikePuzzle } from './grids.ts';

const SEND_MS = 50;
const TICKS_PER_LOOK = 1024;
/** The first are sent at once, in case the program then hangs where no tick is made. */
const PROMPT_WRITES = 100;
const LONGEST_VALUE = 24;

type Variables = Record<string, unknown>;

/** Ends the run. */
export class Halt extends Error {
  override readonly cause: Cause;

  constructor(cause: Cause, message: string = '') {
    super(message);
    this.cause = cause;
  }
}

export function textOf(value: unknown, longest: number = LONGEST_VALUE): string {
  let text: string;
  try {
    text =
      typeof value === 'object' || typeof value === 'string'
        ? JSON.stringify(value)
        : String(value);
  } catch {
    text = '…';
  }
  return text.length <= longest ? text : `${text.slice(0, longest)}…`;
}

function describe(variables: Variables): string {
  let text = '';
  for (const name in variables) {
    const value = variables[name];
    if (value === null || !['object', 'function', 'undefined'].includes(typeof value))
      text += `${text && ', '}${name} = ${textOf(value)}`;
  }
  return text;
}

/** Hears from the rewritten program, and sends what it does. */
export class Watcher {
  isOn = false;
  /** The grid that was passed in, or written to last. */
  grid: unknown = null;
  items: Item[] = [];
  /** The program puts a look-up of its own names here. */
  find: (name: string) => unknown = () => undefined;

  private readonly send: (items: Item[]) => void;
  private readonly deadline: number;
  private sentAt = Date.now();
  private ticks = 0;
  private writes = 0;
  /**
   * What each assignment writes to is decided the first time, so that a line that fills an empty
   * grid from a string, or copies one, never makes a move.
   */
  private readonly isBoardSite: (boolean | undefined)[] = [];
  private cells: unknown[] = [];
  private readonly calls: [name: string, line: number, parameters: Variables][] = [];
  private callsTold = 0;
  private returned: unknown;

  constructor(send: (items: Item[]) => void, seconds: number) {
    this.send = send;
    this.deadline = Date.now() + seconds * 1000;
  }

  flush(): void {
    this.send(this.items);
    [this.items, this.sentAt] = [[], Date.now()];
  }

  tick(): void {
    if (++this.ticks % TICKS_PER_LOOK !== 0) return;
    if (Date.now() > this.deadline) throw new Halt('time');
    if (Date.now() > this.sentAt + SEND_MS) this.flush();
  }

  /** Gives the board that is about to be written to, if it is one. */
  before(site: number, target: unknown): unknown {
    if (this.isBoardSite[site] === false || !this.isOn) return null;
    const grid =
      target === this.grid
        ? target
        : gridAround(target, [this.grid, ...Object.values(this.calls.at(-1)?.[2] ?? {})]);
    if (!(this.isBoardSite[site] ??= grid === this.grid || looksLikePuzzle(grid))) return null;
    const cells = cellsOf(grid);
    if (
      cells.length !== this.cells.length ||
      cells.some((value, cell) => value !== this.cells[cell])
    )
      this.items.push(['grid', cells.map(String)]);
    [this.grid, this.cells] = [grid, cells];
    return grid;
  }

  after<T>(grid: unknown, value: T, line: number, variables: Variables): T {
    if (!grid) return value;
    const [old, cells] = [this.cells, cellsOf(grid)];
    this.cells = cells;
    for (let cell = 0; cell < old.length; cell++) {
      if (Object.is(old[cell], cells[cell])) continue;
      for (const [name, line, parameters] of this.calls.slice(this.callsTold))
        this.items.push(['call', name, line, describe(parameters)]);
      this.callsTold = this.calls.length;
      this.items.push(['write', cell, String(cells[cell]), line, describe(variables)]);
      if (this.writes++ < PROMPT_WRITES) this.flush();
    }
    this.tick();
    return value;
  }

  enter(name: string, line: number, parameters: Variables): void {
    this.tick();
    this.calls.push([name, line, parameters]);
  }

  returns<T>(value: T): T {
    return (this.returned = value);
  }

  leave(): void {
    this.calls.pop();
    if (this.callsTold > this.calls.length) this.items.push(['return', textOf(this.returned)]);
    this.callsTold = Math.min(this.callsTold, this.calls.length);
    this.returned = undefined;
  }

  print(text: string): void {
    if (this.isOn) this.items.push(['print', text]);
    this.tick();
  }
}
