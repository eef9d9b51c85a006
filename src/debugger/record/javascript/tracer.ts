// Reports the lines of some stretches of a run, and the cells of the board that they read.
import type { TraceRequest } from '../recorder.ts';
import { read, type OpenFunction } from './calls.ts';
import { cellsOf, isGrid, isVaried, valueOf } from './grids.ts';
import { datumOf, fieldsOf, isObject, isTable } from './values.ts';
import type { Watcher } from './watcher.ts';

export class Tracer {
  isOn = false;
  private linesLeft: number;
  private grid: unknown = null;
  /** What is being indexed. An index may itself hold a read. */
  private readonly containers: unknown[] = [];
  private readonly watcher: Watcher;
  private readonly stretches: TraceRequest['stretches'];

  constructor(watcher: Watcher, { stretches, lines }: TraceRequest) {
    this.watcher = watcher;
    this.stretches = stretches;
    this.linesLeft = lines;
    watcher.afterWrite = () => this.look();
    this.look();
  }

  line(call: OpenFunction | null, line: number, getters: Record<string, () => unknown>): void {
    if (!this.watcher.isOn) return;
    const { this: owner, ...variables } = getters;
    const holder = call && read(owner);
    const fields = isObject(holder) && holder !== globalThis ? [...fieldsOf(holder)] : [];
    const data = [
      ...Object.entries(variables).map(([name, get]) => [name, read(get)] as const),
      ...fields.map(([name, value]) => [`this.${name}`, value] as const),
    ]
      .filter(([, value]) => this.isShown(value))
      .map(([name, value]) => [name, datumOf(value)]);
    this.watcher.calls.tell(call);
    this.watcher.add(['line', line, Object.fromEntries(data)]);
    this.linesLeft--;
    this.look();
  }

  /** `grid[r]` is rewritten as `from(grid)[at(r)]`. */
  from<T>(container: T): T {
    if (this.isOn) this.containers.push(container);
    return container;
  }

  at<T>(index: T): T {
    const container = this.isOn && this.containers.pop();
    if (!this.watcher.isOn || typeof index !== 'number' || !container) return index;
    const part = (container as unknown[])[index];
    const start = this.startOf(container);
    if (start === null || part === undefined) return index;
    if (!isObject(part)) this.read(start + index);
    return index;
  }

  /** It is about to be searched or gone through. */
  whole<T>(values: T): T {
    const start = this.isOn && this.watcher.isOn ? this.startOf(values) : null;
    if (start !== null && values !== this.grid)
      for (const index of (values as unknown[]).keys()) this.read(start + index);
    return values;
  }

  private isShown(value: unknown): boolean {
    if (!isObject(value)) return value !== undefined && typeof value !== 'function';
    return isTable(value) && value !== this.grid && value !== this.watcher.grid;
  }

  private look(): void {
    const { watcher, stretches } = this;
    const isOver = watcher.writes >= stretches.at(-1)![1] || this.linesLeft === 0;
    this.isOn =
      !isOver && stretches.some(([from, to]) => from <= watcher.writes && watcher.writes < to);
    if (isOver) watcher.halt('traced');
  }

  /** The number of its first cell, if it is the board or one of its rows. */
  private startOf(values: unknown): number | null {
    const rows = Array.isArray(this.grid) ? this.grid : [];
    if (typeof values === 'object' && values && rows.includes(values))
      return rows.indexOf(values) * rows.length;
    const cells = cellsOf(values);
    if (!isGrid(cells) || !(values === this.watcher.grid || isVaried(cells))) return null;
    this.grid = values;
    return 0;
  }

  private read(cell: number): void {
    this.watcher.add(['read', cell, valueOf(cellsOf(this.grid)[cell])]);
  }
}
