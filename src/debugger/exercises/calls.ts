// An exercise's call as its author would type it, and back.
import type { ProgramLanguage } from '../languages.ts';
import { spell } from '../words/values.ts';
import type { Exercise } from './exercises.ts';
import { typeOf, type Argument } from './parameters.ts';

export function printCall({ name }: Exercise, args: Argument[], language: ProgramLanguage): string {
  const print = (value: Argument): string =>
    language === 'java' ? inJava(value) : spell(value, language);
  return `${name}(${args.map(print).join(', ')})`;
}

function inJava(value: Argument): string {
  if (!Array.isArray(value)) return JSON.stringify(value);
  const entries = spell(value, 'java').replaceAll('[', '{').replaceAll(']', '}');
  return `new ${typeOf(value) === 'number[]' ? 'int[]' : 'char[][]'}${entries}`;
}

/** The arguments, if the line is one call of the exercise with values that it allows. */
export function parseCall({ name, parameters }: Exercise, line: string): Argument[] | null {
  const call = new RegExp(String.raw`^(?:(?:new )?\w+\(\)\.)?${name}\((.*)\);?$`);
  const json = call
    .exec(line.trim())?.[1]
    .replace(/new \w+(\[\])+/g, '')
    .replace(/['{}]/g, (sign) => ({ '{': '[', '}': ']' })[sign] ?? '"');
  try {
    const args: Argument[] = JSON.parse(`[${json}]`);
    const fits = parameters.every(
      ({ type, allows }, at) => typeOf(args[at]) === type && allows(args[at]),
    );
    return fits && args.length === parameters.length ? args : null;
  } catch {
    // It has more in it than plain values. It can still be watched.
    return null;
  }
}
