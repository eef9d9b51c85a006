// Copies a program's values as data. To show one runs none of its own code, such as a getter.
import { CIRCULAR, CUT, DEEPEST, SHOWN, type Datum, type Extent } from '../datum.ts';

const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const sizeOfSet = getOwnPropertyDescriptor(Set.prototype, 'size')!.get!;
const sizeOfMap = getOwnPropertyDescriptor(Map.prototype, 'size')!.get!;

export function datumOf(value: unknown, extent: Extent = SHOWN): Datum {
  return isObject(value) ? new Copier(extent).copy(value) : simple(value, extent);
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

export function isTable(value: unknown): boolean {
  return isObject(value) && sizeOf(value) !== null;
}

/** `null` for an object of a class, which is no container. */
export function sizeOf(value: object): number | null {
  if (isList(value)) return value.length;
  if (value instanceof Set) return sizeOfSet.call(value);
  if (value instanceof Map) return sizeOfMap.call(value);
  const prototype = getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype ? keys(value).length : null;
}

/** How many of a container's entries are copied. */
export function headLength(first: unknown, extent: Extent = SHOWN): number {
  return isObject(first) ? extent.rows : extent.entries;
}

/** Those that hold a value. A getter does not. */
export function* fieldsOf(holder: object): Generator<[string, unknown]> {
  for (const name of keys(holder)) {
    const field = getOwnPropertyDescriptor(holder, name);
    if (field && 'value' in field) yield [name, field.value];
  }
}

function simple(value: unknown, { letters }: Extent): Datum {
  if (typeof value === 'number') return Number.isFinite(value) ? value : { number: String(value) };
  if (typeof value === 'string')
    return value.length <= letters ? value : `${value.slice(0, letters)}…`;
  if (typeof value === 'boolean' || value === null) return value;
  return typeof value === 'bigint' ? { number: String(value) } : { text: typeof value };
}

class Copier {
  private readonly extent: Extent;
  private readonly open: object[] = [];
  private left: number;
  private objects = 0;

  constructor(extent: Extent) {
    this.extent = extent;
    this.left = extent.total;
  }

  readonly copy = (value: unknown): Datum => {
    if (!isObject(value)) return simple(value, this.extent);
    if (this.open.includes(value)) return CIRCULAR;
    if (this.open.length === DEEPEST) return CUT;
    this.open.push(value);
    const datum = this.container(value);
    this.open.pop();
    return datum;
  };

  private container(value: object): Datum {
    const { copy } = this;
    const pair = ([key, part]: [unknown, unknown]): [Datum, Datum] => [copy(key), copy(part)];
    if (isList(value)) return this.head(Array.prototype.values.call(value), copy, CUT);
    if (value instanceof Set)
      return { set: this.head(Set.prototype.values.call(value), copy, CUT) };
    if (value instanceof Map)
      return { map: this.head(Map.prototype.entries.call(value), pair, [CUT, CUT]) };
    if (sizeOf(value) !== null) return { map: this.head(fieldsOf(value), pair, [CUT, CUT]) };

    const name = nameOfClass(value);
    if (this.objects === this.extent.objects) return { text: name };
    this.objects++;
    const field = ([key, part]: [string, unknown]): [string, Datum] => [key, copy(part)];
    const fields = this.head(fieldsOf(value), field, [CUT.text, CUT]);
    this.objects--;
    return { object: name, fields };
  }

  private head<Part, Copy>(parts: Iterable<Part>, copy: (part: Part) => Copy, cut: Copy): Copy[] {
    const copies: Copy[] = [];
    let length: number | undefined;
    for (const part of parts) {
      length ??= headLength(part, this.extent);
      if (copies.length === length || this.left <= 0) return [...copies, cut];
      this.left--;
      copies.push(copy(part));
    }
    return copies;
  }
}

function nameOfClass(value: object): string {
  const maker = getOwnPropertyDescriptor(getPrototypeOf(value), 'constructor')?.value;
  const name = maker && getOwnPropertyDescriptor(maker, 'name')?.value;
  return typeof name === 'string' && name ? name : 'object';
}
