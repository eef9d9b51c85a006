// Calls a program that has been loaded: one of its functions, or a line of the user's.
import { parse } from 'acorn';
import { languageOfFile } from '../../languages.ts';
import type { ProgramFile } from '../../program.ts';
import { WHOLE, type Datum, type Extent } from '../datum.ts';
import type { EntryCall, FunctionCall, TrialsCall } from '../recorder.ts';
import { CALL_NAME, Halt } from './ending.ts';
import { withoutTypes } from './parse.ts';
import { datumOf } from './values.ts';
import type { Watcher } from './watcher.ts';

/** It is given a board, or the arguments of a trial. */
export type Caller = (given: unknown) => unknown;
type Callable = { length: number } & ((...values: unknown[]) => unknown);

/** It throws if a line of the user's does not parse. */
export function callerOf(call: EntryCall['call'], main: ProgramFile, watcher: Watcher): Caller {
  if ('trials' in call) return (args) => callWith(call, args as unknown[], watcher);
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

function callWith({ path, file }: TrialsCall, args: unknown[], watcher: Watcher): unknown {
  const [name, method] = path.split('.');
  const found = watcher.finders[file](null, name) as Callable & Record<string, Callable>;
  if (!method) return found(...args);
  return (Object.hasOwn(found, method) ? found : Reflect.construct(found, []))[method](...args);
}

function isGenerator(value: unknown): value is Generator {
  return Object.prototype.toString.call(value) === '[object Generator]';
}

/** With all that a generator gives. */
export function listedAnswerOf(returned: unknown, extent: Extent): Datum {
  if (!isGenerator(returned)) return datumOf(returned, extent);
  const values: unknown[] = [];
  for (const value of returned) if (values.push(value) > WHOLE.total) break;
  return datumOf(values, extent);
}

/** A generator has done nothing until it is run. A solution may be its first value or its last. */
export function answerOf(returned: unknown): Datum {
  if (!isGenerator(returned)) return datumOf(returned, WHOLE);
  const ends: Datum[] = [];
  for (const value of returned) ends[Math.min(1, ends.length)] = datumOf(value, WHOLE);
  return ends;
}
