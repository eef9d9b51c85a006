import type { Fact, Item, Reason, Request } from '../recorder.ts';
import { Calls, read, simpleOnes, type OpenFunction, type Variables } from './calls.ts';
import { endingOf, Halt, type Stop } from './ending.ts';
import { cellsOf, gridAround, isGrid, isVaried, valueOf } from './grids.ts';

const SEND_MS = 50;
const TICKS_PER_LOOK = 256;
/** The first are sent at once, in case the program then hangs where no tick is made. */
const PROMPT_WRITES = 100;
/** Two loops whose first lines are this far apart would hide one another, and no more than that. */
const LOOP_SLOTS = 4096;
const { now } = Date;

/** Hears from the rewritten program, and sends what it does. */
export class Watcher {
  isOn = false;
  isForWebPage = false;
  deadline = Infinity;
  /** The grid that was passed in, or written to last. */
  grid: unknown = null;
  /** Kept, since the program may catch the error that is thrown with it. */
  ending: Stop | null = null;
  /** Each file puts a function here that runs some code among its own names. */
  readonly finders: ((board: unknown, code: string) => unknown)[] = [];
  writes = 0;
  steps = 0;
  mostSteps: number;
  afterWrite = (): void => {};
  afterEnding = (): void => {};
  readonly calls = new Calls((item) => this.add(item));

  private items: Item[] = [];
  private readonly send: (items: Item[]) => void;
  private sentAt = now();
  private ticksLeft = 0;
  /** Whether an assignment writes to a grid is decided the first time that it runs. */
  private readonly isGridSite = new Map<number, boolean>();
  private cells: unknown[] = [];
  private readonly entered = new Set<string>();
  private readonly files = new Set<string>();
  private readonly facts = new Set<Fact>();
  /** The first and last lines of each loop that has come round. A set would slow every loop. */
  private readonly loops = new Int32Array(2 * LOOP_SLOTS);
  private readonly mostWrites: number;
  private thrown: unknown;

  constructor(send: (items: Item[]) => void, { mostWrites, mostSteps }: Request) {
    this.send = send;
    this.mostWrites = mostWrites ?? Infinity;
    this.mostSteps = mostSteps ?? Infinity;
  }

  add(item: Item): void {
    this.items.push(item);
  }

  flush(): void {
    this.send(this.items);
    this.items = [];
    this.sentAt = now();
  }

  endWith(thrown: unknown): void {
    const isOwn = thrown === this.thrown || Object(thrown).code === 'ERR_ASSERTION';
    if (isOwn && !this.ending) this.note('raised');
    this.ending ??= endingOf(thrown, this.isForWebPage);
    this.ticksLeft = 0;
    this.afterEnding();
  }

  halt(reason: Reason, message?: string): never {
    const halt = new Halt(reason, message);
    this.endWith(halt);
    throw halt;
  }

  tick(): void {
    if (--this.ticksLeft > 0) return;
    this.steps += TICKS_PER_LOOK;
    if (this.ending || this.steps > this.mostSteps || now() > this.deadline) this.halt('time');
    if (now() > this.sentAt + SEND_MS) this.sendLoops();
    this.ticksLeft = TICKS_PER_LOOK;
  }

  round(line: number, lastLine: number): void {
    const slot = 2 * (line % LOOP_SLOTS);
    this.loops[slot] = line;
    this.loops[slot + 1] = lastLine;
    this.tick();
  }

  throws<T>(error: T): T {
    this.thrown = error;
    return error;
  }

  /** Gives the grid that is about to be written to, if it is one. */
  before(site: number, target: unknown, inScope: () => unknown[]): unknown {
    if (!this.isOn || this.isGridSite.get(site) === false) return null;
    const grid =
      target === this.grid ? target : gridAround(target, [this.grid, ...(read(inScope) ?? [])]);
    const cells = cellsOf(grid);
    if (grid !== this.grid) {
      if (!this.isGridSite.has(site)) this.isGridSite.set(site, isGrid(cells));
      if (!this.isGridSite.get(site)) this.note('other-write');
      if (!this.isGridSite.get(site) || !isVaried(cells)) return null;
    }
    if (
      cells.length !== this.cells.length ||
      cells.some((value, cell) => !Object.is(value, this.cells[cell]))
    )
      this.add(['grid', cells.map(valueOf)]);
    this.grid = grid;
    this.cells = cells;
    return grid;
  }

  after<T>(
    grid: unknown,
    value: T,
    call: OpenFunction | null,
    line: number,
    variables: Variables,
  ): T {
    if (!grid || grid !== this.grid) return value;
    const old = this.cells;
    const cells = cellsOf(grid);
    this.cells = cells;
    for (let cell = 0; cell < old.length; cell++) {
      if (Object.is(old[cell], cells[cell])) continue;
      this.calls.tell(call);
      this.add(['write', cell, valueOf(cells[cell]), line, simpleOnes(variables)]);
      if (this.writes++ < PROMPT_WRITES) this.flush();
    }
    if (this.writes >= this.mostWrites) this.halt('cut');
    this.afterWrite();
    this.tick();
    return value;
  }

  /** Lets something of ours be done just before an expression. */
  second<T>(_: unknown, value: T): T {
    return value;
  }

  enter(name: string, isGenerator: boolean): OpenFunction {
    this.tick();
    const call = this.calls.enter(name, isGenerator);
    if (this.isOn && !this.entered.has(name)) {
      this.entered.add(name);
      this.calls.tell(call);
    }
    return call;
  }

  print(text: string): void {
    if (this.isOn && !this.ending) this.add(['print', text]);
  }

  note(fact: Fact): void {
    if (!this.facts.has(fact)) this.add(['fact', fact]);
    this.facts.add(fact);
  }

  /** Gives a `process.argv` that tells of any look past the script's own name. */
  noteUseOf(argv: string[]): string[] {
    return new Proxy(argv, {
      get: (_, key) => {
        if (key !== '0' && key !== '1') this.note('arguments');
        return Reflect.get(argv, key);
      },
    });
  }

  /** It is sent at once, as a module that we have not rewritten may hang with no tick. */
  noteFile(name: string, isThere: boolean): void {
    if (this.files.has(name)) return;
    this.files.add(name);
    this.add(['file', name, isThere]);
    this.flush();
  }

  private sendLoops(): void {
    const loops: [number, number][] = [];
    for (let slot = 0; slot < this.loops.length; slot += 2)
      if (this.loops[slot]) loops.push([this.loops[slot], this.loops[slot + 1]]);
    this.loops.fill(0);
    this.add(['loops', loops]);
    this.flush();
  }
}
