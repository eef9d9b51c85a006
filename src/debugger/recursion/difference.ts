// How two values of a variable differ.
import { entriesOf, isSameDatum, isSet, isSimple, pairsOf, type Datum } from '../record/datum.ts';

/** The way to one part of a value: an index, a row and a column, a key, or the entry of a set. */
export type Way = Datum[];

export type Difference =
  | { kind: 'added' | 'removed'; entries: Datum[] }
  | { kind: 'set'; way: Way; value: Datum }
  | { kind: 'swapped'; entries: Datum[] }
  | { kind: 'other' };

/** A text is taken as the list of its letters. */
export function sequenceOf(value: Datum): Datum[] | null {
  return typeof value === 'string' ? [...value] : entriesOf(value);
}

export function differenceOf(before: Datum, after: Datum): Difference {
  const old = sequenceOf(before);
  const now = sequenceOf(after);
  if (old && now && old.length !== now.length) {
    const entries = old.length < now.length ? gained(old, now) : gained(now, old);
    if (!entries) return { kind: 'other' };
    const joined = typeof after === 'string' ? [entries.join('')] : entries;
    return { kind: old.length < now.length ? 'added' : 'removed', entries: joined };
  }

  const oldParts = partsOf(before);
  const parts = partsOf(after);
  const keys = changedKeys(oldParts, parts);
  const [first, second] = keys.map((key) => parts.get(key));
  if (keys.length === 1 && first === undefined)
    return { kind: 'removed', entries: JSON.parse(keys[0]) };
  if (keys.length === 1 && !isSimple(after))
    return { kind: 'set', way: JSON.parse(keys[0]), value: first! };
  const isSwap =
    keys.length === 2 &&
    isSameDatum(first ?? [], oldParts.get(keys[1]) ?? null) &&
    isSameDatum(second ?? [], oldParts.get(keys[0]) ?? null);
  return isSwap ? { kind: 'swapped', entries: [second!, first!] } : { kind: 'other' };
}

/** The parts in which two values differ, each by its way as JSON. */
export function changedParts(before: Datum, after: Datum): string[] {
  return changedKeys(partsOf(before), partsOf(after));
}

/** The one stretch that the longer list has more, if the two are otherwise alike. */
function gained(shorter: Datum[], longer: Datum[]): Datum[] | null {
  const extra = longer.length - shorter.length;
  let start = 0;
  while (start < shorter.length && isSameDatum(shorter[start], longer[start])) start++;
  const isRestAlike = isSameDatum(shorter.slice(start), longer.slice(start + extra));
  return isRestAlike ? longer.slice(start, start + extra) : null;
}

function changedKeys(before: Map<string, Datum>, after: Map<string, Datum>): string[] {
  const keys = new Set([...before.keys(), ...after.keys()]);
  const isKept = (key: string): boolean =>
    before.has(key) && after.has(key) && isSameDatum(before.get(key)!, after.get(key)!);
  return [...keys].filter((key) => !isKept(key));
}

function partsOf(value: Datum): Map<string, Datum> {
  const parts = new Map<string, Datum>();
  const add = (way: Way, part: Datum): unknown => parts.set(JSON.stringify(way), part);
  const entries = sequenceOf(value);
  const pairs = pairsOf(value);
  if (isSet(value)) for (const entry of entries!) add([entry], entry);
  else if (entries)
    for (const [at, entry] of entries.entries()) {
      const isRow = Array.isArray(entry) && entry.length > 0;
      if (isRow) for (const [column, cell] of entry.entries()) add([at, column], cell);
      else add([at], entry);
    }
  else if (pairs) for (const [key, part] of pairs) add([key], part);
  else add([], value);
  return parts;
}
