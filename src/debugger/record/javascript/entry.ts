// Calls a program that has been loaded: one of its functions, or a line of the user's.
import { parse } from 'acorn';
import { languageOfFile } from '../../languages.ts';
import type { ProgramFile } from '../../program.ts';
import { WHOLE, type Datum } from '../datum.ts';
import type { CodeCall, FunctionCall } from '../recorder.ts';
import { CALL_NAME, Halt } from './ending.ts';
import { withoutTypes } from './parse.ts';
import { datumOf } from './values.ts';
import type { Watcher } from './watcher.ts';

export type Caller = (board: unknown) => unknown;
type Callable = { length: number } & ((...values: unknown[]) => unknown);

/** It throws if a line of the user's does not parse. */
export function callerOf(
  call: FunctionCall | CodeCall,
  main: ProgramFile,
  watcher: Watcher,
): Caller {
  if ('path' in call) return (board) => callFunction(call, board, watcher);
  const code = `${checked(call.code, main)}\n//# sourceURL=${CALL_NAME}`;
  return (board) => watcher.finders[0](board, code);
}

function checked(text: string, { name }: ProgramFile): string {
  try {
    const code = languageOfFile(name) === 'typescript' ? withoutTypes(text) : text;
    parse(code, { ecmaVersion: 'latest' });
    return code;
  } catch (error) {
    throw new Halt('call', String(error).replace(/ \(\d+:\d+\)$/, ''));
  }
}

function callFunction(
  { path, file, values }: FunctionCall,
  board: unknown,
  watcher: Watcher,
): unknown {
  const [name, method] = path.split('.');
  const found = watcher.finders[file](null, name) as Callable & Record<string, Callable>;
  const given = values.map((value) => (value === 'board' ? board : value));
  if (!method) return found(...given);
  const owner = Object.hasOwn(found, method)
    ? found
    : Reflect.construct(found, found.length > 0 || !values.includes('board') ? [board] : []);
  return owner[method](...given);
}

/** A generator has done nothing until it is run. A solution may be its first value or its last. */
export function answerOf(returned: unknown): Datum {
  if (Object.prototype.toString.call(returned) !== '[object Generator]')
    return datumOf(returned, WHOLE);
  const ends: Datum[] = [];
  for (const value of returned as Generator) ends[Math.min(1, ends.length)] = datumOf(value, WHOLE);
  return ends;
}
