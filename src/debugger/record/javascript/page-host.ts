// What a program that was written for Node finds in the page. Whatever is lacking ends the run as
// something that we cannot do, and never as the program's own crash.
import { joined } from '../../needed-files.ts';
import { textOf } from './calls.ts';
import type { Host, Surroundings } from './host.ts';
import { inputStandIns } from './page-input.ts';

const FOLDER = '/program';
const LONGEST_PRINTED = 100_000;
/** Names that code asks for only to learn where it is running. */
const PROBED = /^(then|__esModule|default|browser|type|isTTY|columns|constructor|toJSON)$/;

export function pageHost(surroundings: Surroundings): Host {
  const { request, watcher, timers } = surroundings;
  const only = <T extends object>(name: string, members: T): T =>
    new Proxy(members, {
      get: (_, member) =>
        member in members || typeof member !== 'string' || PROBED.test(member)
          ? Reflect.get(members, member)
          : watcher.halt('ours', `${name}.${member} does not exist in the page.`),
    });

  const show = (value: unknown): string =>
    typeof value === 'string' || value instanceof Error
      ? String(value)
      : textOf(value, LONGEST_PRINTED);
  const log = (...values: unknown[]): void => watcher.print(`${values.map(show).join(' ')}\n`);
  const ignore = (): void => {};
  const { stdin, readline } = inputStandIns(surroundings);
  const stdout = only('process.stdout', {
    write: (text: unknown) => (watcher.print(String(text)), true),
  });
  const nanoseconds = (): number => Math.round(performance.now() * 1e6);
  const hrtime = ([seconds, rest] = [0, 0]): number[] => {
    const since = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(since / 1e9), since % 1e9];
  };
  const process = only('process', {
    argv: ['node', joined(FOLDER, request.files[0].name), ...request.args],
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
    exit: () => watcher.halt('returned'),
  });

  const files = fileStandIns(surroundings);
  const modules: Record<string, object> = {
    process,
    readline,
    'readline/promises': readline,
    fs: { ...files.sync, promises: only('fs.promises', files.promises) },
    'fs/promises': files.promises,
    path: {
      join: joined,
      resolve: (...paths: string[]) =>
        joined(...(paths[0].startsWith('/') ? [] : [FOLDER]), ...paths),
      dirname: (path: string) => joined(path, '..'),
      basename: (path: string) => path.split('/').at(-1),
    },
    url: { fileURLToPath: (url: unknown) => String(url).replace('file://', '') },
    perf_hooks: { performance },
  };
  globalThis.onunhandledrejection = (event) => (
    event.preventDefault(),
    watcher.endWith(event.reason)
  );

  return {
    folder: FOLDER,
    names: {
      process,
      global: globalThis,
      console: new Proxy(
        {},
        {
          get: (_, name) =>
            /^(log|info|warn|error|debug|table|dir)$/.test(String(name)) ? log : ignore,
        },
      ),
    },
    require(name) {
      const module = modules[name.replace(/^node:/, '')];
      return module ? only(name, module) : watcher.halt('missing', `Cannot find module '${name}'`);
    },
    // A timer of the engine's own is slow, but only by then has it reported a rejection.
    idle: () => (timers.areWaiting ? nextTask() : new Promise((resolve) => setTimeout(resolve, 1))),
    isIdleForGood: false,
  };
}

function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(null);
  });
}

function fileStandIns({
  request,
  keyboard,
  timers,
}: Surroundings): Record<'sync' | 'promises', object> {
  const texts = new Map(request.files.map(({ name, text }) => [joined(FOLDER, name), text]));
  const whole = (path: unknown): string => {
    const text = String(path).replace('file://', '');
    return joined(text.startsWith('/') ? '' : FOLDER, text);
  };
  function read(path: unknown): string {
    const text = path === 0 || path === '/dev/stdin' ? keyboard.readAll() : texts.get(whole(path));
    if (text !== undefined) return text;
    const name = whole(path).replace(`${FOLDER}/`, '');
    throw Object.assign(new Error(`ENOENT: no such file '${name}'`), {
      code: 'ENOENT',
      path: name,
    });
  }
  const write = (path: unknown, text: unknown): void => void texts.set(whole(path), String(text));
  const promises = {
    readFile: async (path: unknown) => read(path),
    writeFile: async (path: unknown, text: unknown) => write(path, text),
  };
  const readFile = (path: unknown, ...rest: unknown[]): void => {
    const done = (...values: unknown[]): unknown =>
      timers.names.setImmediate(rest.at(-1) as () => void, ...values);
    promises.readFile(path).then((text) => done(null, text), done);
  };
  const existsSync = (path: unknown): boolean => texts.has(whole(path));
  return { promises, sync: { readFileSync: read, writeFileSync: write, existsSync, readFile } };
}
