// Tells when a variable differs from the last time that it was looked at.
import { CUT, isSameDatum, type Datum } from '../datum.ts';
import { datumOf, headLength, isObject, sizeOf } from './values.ts';

/** To count an object's keys takes as long as to list them, so a larger one is followed no further. */
const MOST_KEYS = 1000;

export interface News {
  type: 'value' | 'add';
  size: number;
  datum: Datum;
}

interface Known {
  value: unknown;
  size: number;
  datum: Datum;
}

export class Variables {
  private readonly known = new Map<string, Known>();

  newsOf(name: string, value: unknown): News | null {
    const old = this.known.get(name);
    const isSame = old !== undefined && old.value === value;
    if (isSame && (!isObject(value) || old.datum === CUT)) return null;

    const size = (isObject(value) && sizeOf(value)) || 0;
    if (old && Array.isArray(value) && hasHead(value, old.datum)) {
      if (size === old.size) return null;
      if (size === old.size + 1 && size > headLength(value[0])) {
        old.size = size;
        return { type: 'add', size, datum: datumOf(value.at(-1)) };
      }
    }
    const isTooLarge = size > MOST_KEYS && !(Symbol.iterator in (value as object));
    const datum = isTooLarge ? CUT : datumOf(value);
    this.known.set(name, { value, size, datum });
    const isNew = !old || old.size !== size || !isSameDatum(old.datum, datum);
    return isNew ? { type: 'value', size, datum } : null;
  }
}

/** Whether a list still begins with what was copied of it. This is quicker than another copy. */
function hasHead(list: unknown[], copy: Datum): boolean {
  if (!Array.isArray(copy)) return false;
  for (let at = 0; at < copy.length && copy[at] !== CUT; at++) {
    const entry = list[at];
    const part = copy[at];
    if (entry === part) continue;
    const isAlike = Array.isArray(entry) && Array.isArray(part) && entry.length === part.length;
    if (!isAlike || !hasHead(entry, part)) return false;
  }
  return true;
}
