// An exercise's call as its author would type it, and back.
import type { ProgramLanguage } from '../languages.ts';
import { spell } from '../words/values.ts';
import type { Exercise } from './exercises.ts';
import { typeOf, type Argument } from './parameters.ts';

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|new \w+(?:\[\])+|True|False|None|[{}()]/g;
const AS_JSON: Record<string, string> = {
  True: 'true',
  False: 'false',
  None: 'null',
  '{': '[',
  '}': ']',
  '(': '[',
  ')': ']',
};
const QUOTES: Record<string, string> = { '"': '\\"', "\\'": "'" };
const BRACES: Record<string, string> = { '[': '{', ']': '}' };

export function printCall({ name }: Exercise, args: Argument[], language: ProgramLanguage): string {
  const print = (value: Argument): string =>
    language === 'java' ? inJava(value) : spell(value, language);
  return `${name}(${args.map(print).join(', ')})`;
}

function inJava(value: Argument): string {
  if (!Array.isArray(value)) return JSON.stringify(value);
  const entries = spell(value, 'java').replace(
    /"(?:\\.|[^"\\])*"|'.'|[[\]]/g,
    (sign) => BRACES[sign] ?? sign,
  );
  const leaves = (value as unknown[]).flat(Infinity);
  const isText = leaves.some((leaf) => typeof leaf === 'string');
  const type = !isText
    ? 'int'
    : leaves.every((leaf) => String(leaf).length === 1)
      ? 'char'
      : 'String';
  return `new ${type}${'[]'.repeat(/^\{+/.exec(entries)![0].length)}${entries}`;
}

/** The arguments, if the line is one call of the exercise with values that it allows. */
export function parseCall({ name, parameters }: Exercise, line: string): Argument[] | null {
  const call = new RegExp(String.raw`^(?:(?:new )?\w+\(\)\.)?${name}\((.*)\);?$`);
  const given = call.exec(line.trim())?.[1];
  const args = given === undefined ? null : parseValues(given);
  const fits = parameters.every(
    ({ type, allows }, at) => typeOf(args?.[at]) === type && allows(args![at]),
  );
  return fits && args?.length === parameters.length ? args : null;
}

/** Plain values between commas, as any of our languages writes them. `null` if there is more to them. */
export function parseValues(text: string): Argument[] | null {
  const json = text.replace(TOKEN, (token) => {
    if (token.startsWith("'"))
      return `"${token.slice(1, -1).replace(/\\.|"/g, (part) => QUOTES[part] ?? part)}"`;
    return token.startsWith('new ') ? '' : (AS_JSON[token] ?? token);
  });
  try {
    const isExact = (_: string, value: unknown): unknown => {
      if (Number.isInteger(value) && !Number.isSafeInteger(value)) throw new RangeError();
      return value;
    };
    return JSON.parse(`[${json}]`, isExact);
  } catch {
    return null;
  }
}
