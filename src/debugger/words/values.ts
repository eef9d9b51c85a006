// Spells a value as the program's own language would.
import type { ProgramLanguage } from '../languages.ts';
import { isCut, isSimple, type Data, type Datum } from '../record/datum.ts';

export const LONGEST_SIMPLE = 24;
const LONGEST_TABLE = 1000;

export function cutTo(longest: number, text: string): string {
  return text.length <= longest ? text : `${text.slice(0, longest)}…`;
}

/** With a `comma` that has no space, it takes less room. */
export function spell(datum: Datum, language: ProgramLanguage, comma: string = ', '): string {
  const isPython = language === 'python';
  const part = (inner: Datum): string => spell(inner, language, comma);
  const list = (parts: Datum[]): string => parts.map(part).join(comma);
  if (typeof datum === 'string') return quoted(datum, language);
  if (typeof datum === 'number') return String(datum);
  if (datum === null) return isPython ? 'None' : 'null';
  if (typeof datum === 'boolean') return isPython ? (datum ? 'True' : 'False') : String(datum);
  if (Array.isArray(datum)) return `[${list(datum)}]`;
  if ('tuple' in datum) return `(${list(datum.tuple)}${datum.tuple.length === 1 ? ',' : ''})`;
  if ('set' in datum) return isPython && datum.set.length === 0 ? 'set()' : `{${list(datum.set)}}`;
  if ('number' in datum) return datum.number;
  if ('text' in datum) return datum.text;
  if ('object' in datum) {
    const fields = datum.fields.map(([name, value]) => `${name}=${part(value)}`);
    return `${datum.object}(${fields.join(comma)})`;
  }
  const pairs = datum.map.map(([key, value]) =>
    isCut(key) ? part(key) : `${part(key)}: ${part(value)}`,
  );
  return `{${pairs.join(comma)}}`;
}

function quoted(text: string, language: ProgramLanguage): string {
  const json = JSON.stringify(text);
  const isSingle = language === 'python' || (language === 'java' && text.length === 1);
  return isSingle && !/['"]/.test(text) ? `'${json.slice(1, -1)}'` : json;
}

/** Short enough to stand beside a line of code. */
export function spellBriefly(datum: Datum, language: ProgramLanguage): string {
  return cutTo(isSimple(datum) ? LONGEST_SIMPLE : LONGEST_TABLE, spell(datum, language));
}

/** As in `r = 0, d = '4'`. */
export function spellVariables(variables: Data, language: ProgramLanguage): string {
  let text = '';
  for (const name in variables)
    text += `${text && ', '}${name} = ${spellBriefly(variables[name], language)}`;
  return text;
}
