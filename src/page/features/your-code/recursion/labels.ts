// What is written in a call's node.
import type { ProgramLanguage } from '../../../../debugger/languages.ts';
import { isNone, type Datum } from '../../../../debugger/record/datum.ts';
import type { Search } from '../../../../debugger/recursion/search.ts';
import { cutTo, spell } from '../../../../debugger/words/values.ts';

const LONGEST_VALUE = 14;
const LONGEST_LINE = 22;
const LONGEST_CHOICE = 6;

export interface Label {
  title: string;
  /** The other arguments that tell it from other calls. */
  details: string;
  /** What it returns, if anything. It is shown once it has. */
  result: string;
  /** Stands for the title where there is little room. */
  short: string;
  /** What its caller has added to the path for it. */
  choice: string;
}

export function compact(
  datum: Datum,
  language: ProgramLanguage,
  longest: number = LONGEST_VALUE,
): string {
  return cutTo(longest, spell(datum, language, ','));
}

export function labelOf(search: Search, call: number, language: ProgramLanguage): Label {
  const text = (datum: Datum): string => compact(datum, language);
  const all = search.argumentsOf(call);
  const telling = search.callCount > 1 ? search.tellingArgumentsOf(call) : all;
  const others = telling.filter(([name]) => name !== search.lead);
  const named = cutTo(
    LONGEST_LINE,
    others.map(([name, value]) => `${name}=${text(value)}`).join(' '),
  );
  const values = cutTo(LONGEST_LINE, others.map(([, value]) => text(value)).join());
  const returned = search.returnedBy(call) ?? null;
  const result = isNone(returned) ? '' : `→ ${text(returned)}`;

  const lead = search.leadOf(call);
  if (lead !== undefined) {
    const change = search.choiceOf(call);
    const added = change?.kind === 'added' ? change.entries.map(text).join() : '';
    const choice = added && `+${cutTo(LONGEST_CHOICE, added)}`;
    return { title: text(lead), details: named, result, short: text(lead), choice };
  }
  const { name } = search.functionOf(call);
  const bare = others.map(([, value]) => (typeof value === 'string' && value) || text(value));
  const short = cutTo(LONGEST_LINE, bare.join()) || name;
  if (others.length === all.length)
    return { title: `${name}(${values})`, details: '', result, short, choice: '' };
  return named && search.tree.functions.length === 1
    ? { title: named, details: '', result, short, choice: '' }
    : { title: name, details: named, result, short, choice: '' };
}

/** The second line of a node. */
export function footOf({ details, result }: Label, hasEnded: boolean): string {
  return `${details} ${hasEnded ? result : ''}`.trim();
}
