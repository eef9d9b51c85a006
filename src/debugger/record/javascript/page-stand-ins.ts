// What a program that was written for Node finds in the page. Whatever is lacking ends the run as
// something that we cannot do, and never as the program's own crash.
import { basename, dirname, join, resolve } from 'pathe';
import { spell } from '../../words/values.ts';
import { WHOLE } from '../datum.ts';
import type { Surroundings } from './host.ts';
import { fileStandIns } from './page-files.ts';
import { inputStandIns } from './page-input.ts';
import { FOLDER, type StandIns } from './page-modules.ts';
import type { Timers } from './timers.ts';
import { datumOf } from './values.ts';

/** Names that code asks for only to learn where it is running. */
const PROBED = /^(then|__esModule|default|browser|type|isTTY|columns|constructor|toJSON)$/;
const PRINTS = /^(log|info|warn|error|debug|table|dir)$/;

type Task = (...values: unknown[]) => unknown;

export function standInsFor(surroundings: Surroundings, timers: Timers): StandIns {
  const { request, watcher, keyboard } = surroundings;
  const only = <T extends object>(name: string, members: T): T =>
    new Proxy(members, {
      get: (_, member) =>
        member in members || typeof member !== 'string' || PROBED.test(member)
          ? Reflect.get(members, member)
          : watcher.halt('ours', `${name}.${member} does not exist in the page.`),
    });

  const log = (...values: unknown[]): void => watcher.print(`${values.map(show).join(' ')}\n`);
  const { stdin, readline } = inputStandIns(keyboard, timers);
  const stdout = only('process.stdout', {
    write(text: unknown, ...rest: unknown[]): boolean {
      watcher.print(String(text));
      const done = rest.at(-1);
      if (typeof done === 'function') timers.names.setImmediate(done as Task);
      return true;
    },
  });
  const process = only('process', {
    argv: watcher.noteUseOf(['node', join(FOLDER, request.files[0].name), ...request.args]),
    env: {},
    platform: 'browser',
    versions: {},
    stdin: only('process.stdin', stdin),
    stdout,
    stderr: stdout,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    cwd: () => FOLDER,
    on: ignore,
    nextTick: timers.names.setImmediate,
    exit(status: number = 0): never {
      watcher.add(['exit', status]);
      return watcher.halt('returned');
    },
  });

  const sleep = (delay?: number, value?: unknown): Promise<unknown> =>
    new Promise((wake) => timers.names.setTimeout(wake, delay, value));
  const files = fileStandIns(surroundings, timers);
  const modules: Record<string, object> = {
    process,
    readline,
    'readline/promises': readline,
    fs: { ...files.plain, promises: only('fs.promises', files.promises) },
    'fs/promises': files.promises,
    path: { join, dirname, basename, resolve: (...paths: string[]) => resolve(FOLDER, ...paths) },
    url: { fileURLToPath: (url: unknown) => String(url).replace('file://', '') },
    perf_hooks: { performance },
    timers: timers.names,
    'timers/promises': { setTimeout: sleep },
    util: { promisify: (act: Task) => (act === timers.names.setTimeout ? sleep : promised(act)) },
  };

  return {
    globals: {
      ...timers.names,
      process,
      global: globalThis,
      console: new Proxy({}, { get: (_, name) => (PRINTS.test(String(name)) ? log : ignore) }),
    },
    require(name) {
      if (Object.hasOwn(keyboard.packages, name)) return keyboard.packages[name];
      const module = modules[name.replace(/^node:/, '')];
      return module ? only(name, module) : watcher.halt('missing', `Cannot find module '${name}'`);
    },
  };
}

function ignore(): void {}

function show(value: unknown): string {
  return typeof value === 'string' || value instanceof Error
    ? String(value)
    : spell(datumOf(value, WHOLE), 'javascript');
}

function nanoseconds(): number {
  return Math.round(performance.now() * 1e6);
}

function hrtime([seconds, rest] = [0, 0]): number[] {
  const since = nanoseconds() - seconds * 1e9 - rest;
  return [Math.floor(since / 1e9), since % 1e9];
}

function promised(act: Task): Task {
  return (...values) =>
    new Promise((resolve, reject) =>
      act(...values, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
    );
}
