// Picks out where two values of one variable differ, so that a stale entry is named and not a whole table.
import type { ProgramLanguage } from '../languages.ts';
import {
  entriesOf,
  isCut,
  isSameDatum,
  isSet,
  isSimple,
  pairsOf,
  type Datum,
} from '../record/datum.ts';
import { cutTo, spell } from '../words/values.ts';

const LONGEST_VALUE = 40;
/** A shorter list is easier to read whole. */
const LONGEST_WHOLE = 6;

export interface Contrast {
  /** Such as `rows[2]`. */
  code: string;
  /** Such as “is 1”, and “be 3”. */
  had: string;
  needed: string;
}

/** Of several entries that differ, one whose key or value is `inUse` on the line is the likelier. */
export function contrastOf(
  code: string,
  own: Datum,
  other: Datum,
  language: ProgramLanguage,
  inUse: string[] = [],
): Contrast | null {
  if (isSameDatum(own, other)) return null;
  const brief = (datum: Datum): string => cutTo(LONGEST_VALUE, spell(datum, language));
  const isInUse = (datum: Datum): number => Number(inUse.includes(brief(datum)));
  const likeliest = (data: Datum[]): Datum[] => data.toSorted((a, b) => isInUse(b) - isInUse(a));
  if (isSet(own) && isSet(other)) {
    // Of a set that was cut short, we cannot say what it lacks.
    if ([...own.set, ...other.set].some(isCut)) return null;
    const [extra] = likeliest(onlyIn(own, other));
    const [lacked] = likeliest(onlyIn(other, own));
    if (extra !== undefined) return { code, had: `holds ${brief(extra)}`, needed: 'be without it' };
    return lacked === undefined ? null : { code, had: `lacks ${brief(lacked)}`, needed: 'hold it' };
  }
  const inner = entriesIn(own, other)
    .sort(([a], [b]) => isInUse(b) - isInUse(a))
    .flatMap(([key, a, b]) => contrastOf(`${code}[${brief(key)}]`, a, b, language, inUse) ?? []);
  if (inner.length > 0) return inner[0];
  if (brief(own) === brief(other)) return null;
  return { code, had: `is ${brief(own)}`, needed: `be ${brief(other)}` };
}

function onlyIn(one: Datum, other: Datum): Datum[] {
  return entriesOf(one)!.filter(
    (entry) => !entriesOf(other)!.some((each) => isSameDatum(each, entry)),
  );
}

/** The entries that two tables have under the same keys. */
function entriesIn(own: Datum, other: Datum): [key: Datum, own: Datum, other: Datum][] {
  if (Array.isArray(own) && Array.isArray(other) && own.length === other.length) {
    const isTable = own.length > LONGEST_WHOLE || !own.every(isSimple);
    return isTable ? own.map((entry, at) => [at, entry, other[at]]) : [];
  }
  return (pairsOf(own) ?? []).flatMap(([key, entry]) => {
    const pair = pairsOf(other)?.find(([each]) => isSameDatum(each, key));
    return pair ? [[key, entry, pair[1]]] : [];
  });
}
