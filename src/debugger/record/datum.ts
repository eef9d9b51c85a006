// A program's value, as every recorder sends it. Only `words/values.ts` spells it in a language.

/** A list or an array is an array here, and a character or a string builder is a string. */
export type Datum =
  | null
  | boolean
  | number
  | string
  | Datum[]
  | { tuple: Datum[] }
  | { set: Datum[] }
  | { map: [key: Datum, value: Datum][] }
  | { object: string; fields: [name: string, value: Datum][] }
  /** One that JSON would lose: too large, not finite, or a whole one that is a float. */
  | { number: string }
  /** Anything else, such as a function, `undefined`, or the place where a value was cut short. */
  | { text: string };

export type Data = Record<string, Datum>;

/** How much of a value is copied. `values.py` and `Values.java` have the same two. */
export interface Extent {
  /** Of one container. If it holds containers, it has `rows`. */
  entries: number;
  rows: number;
  /** Of all the containers in the value together. */
  total: number;
  letters: number;
  /** How many objects may lie within each other. */
  objects: number;
}

export const SHOWN: Extent = { entries: 100, rows: 24, total: 1000, letters: 200, objects: 1 };
/** For an answer that is to be judged. */
export const WHOLE: Extent = { entries: 1e5, rows: 1e5, total: 1e5, letters: 5000, objects: 6 };
export const DEEPEST = 6;

export const CUT = { text: '…' };
export const CIRCULAR = { text: '(itself)' };

export function isSimple(datum: Datum): boolean {
  return datum === null || typeof datum !== 'object' || 'number' in datum || 'text' in datum;
}

function textIn(datum: Datum): string | null {
  return datum !== null && typeof datum === 'object' && 'text' in datum ? datum.text : null;
}

export function isCut(datum: Datum): boolean {
  return textIn(datum) === CUT.text;
}

/** What a call with no answer gives. */
export function isNone(datum: Datum): boolean {
  return datum === null || textIn(datum) === 'undefined' || textIn(datum) === 'void';
}

export function isSet(datum: Datum): datum is { set: Datum[] } {
  return datum !== null && typeof datum === 'object' && 'set' in datum;
}

/** Those of a list, a tuple or a set, as far as they were copied. Any other value has none. */
export function entriesOf(datum: Datum): Datum[] | null {
  if (datum === null || typeof datum !== 'object') return null;
  if (Array.isArray(datum)) return datum.filter((entry) => !isCut(entry));
  if ('tuple' in datum) return entriesOf(datum.tuple);
  return 'set' in datum ? entriesOf(datum.set) : null;
}

/** Those of a map. Any other value has none. */
export function pairsOf(datum: Datum): [key: Datum, value: Datum][] | null {
  const isRecord = datum !== null && typeof datum === 'object' && !Array.isArray(datum);
  return isRecord && 'map' in datum ? datum.map : null;
}

export function isSameDatum(a: Datum, b: Datum): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** As plain JSON, which has no sets, tuples or classes. */
export function plainOf(datum: Datum): unknown {
  if (isNone(datum)) return null;
  if (datum === null || typeof datum !== 'object') return datum;
  if (Array.isArray(datum)) return datum.map(plainOf);
  if ('tuple' in datum) return plainOf(datum.tuple);
  if ('set' in datum) return plainOf(datum.set);
  if ('text' in datum) return datum.text;
  if ('number' in datum) return /^-?\d{1,15}\.0$/.test(datum.number) ? +datum.number : datum.number;
  const pairs: [Datum, Datum][] = 'map' in datum ? datum.map : datum.fields;
  return Object.fromEntries(pairs.map(([key, value]) => [keyOf(key), plainOf(value)]));
}

function keyOf(key: Datum): string {
  const plain = plainOf(key);
  return typeof plain === 'string' ? plain : JSON.stringify(plain);
}
