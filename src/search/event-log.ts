import { pack, unpack, type Item } from './packing.ts';

const PAGE = 2 ** 14;

/** A growing list of a run's items, in four bytes each. */
export class EventLog {
  length = 0;
  private readonly pages: Int32Array[] = [];

  push(item: Item): void {
    if (this.length % PAGE === 0) this.pages.push(new Int32Array(PAGE));
    this.pages[this.pages.length - 1][this.length++ % PAGE] = pack(item);
  }

  at(index: number): Item {
    return unpack(this.pages[Math.floor(index / PAGE)][index % PAGE]);
  }
}
