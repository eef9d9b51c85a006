import { Halt, textOf, type Watcher } from './watcher.ts';

const LONGEST_PRINTED = 100_000;

export type Require = (name: string) => unknown;

/** The names that a program expects of Node or of a browser. Those that read input end the run. */
export function surroundingsOf(
  watcher: Watcher,
  isScript: boolean,
  hostRequire?: Require,
): Record<string, unknown> {
  const refuseInput = (): never => {
    throw new Halt('input');
  };
  const show = (value: unknown): string =>
    typeof value === 'string' || value instanceof Error
      ? String(value)
      : textOf(value, LONGEST_PRINTED);
  const log = (...values: unknown[]): void => watcher.print(`${values.map(show).join(' ')}\n`);
  const stream = { write: (text: unknown): void => watcher.print(String(text)) };
  const module = { exports: {} };

  function require(name: string): unknown {
    if (/readline|prompt/.test(name)) refuseInput();
    if (!hostRequire) throw new Halt('missing', `There is no module “${name}” in the page.`);
    const found = hostRequire(name) as { readFileSync(...args: unknown[]): unknown };
    if (!/^(node:)?fs$/.test(name)) return found;
    const readFileSync = (path: unknown, options: unknown): unknown =>
      path === 0 || path === '/dev/stdin' ? refuseInput() : found.readFileSync(path, options);
    return { ...found, readFileSync };
  }

  const ignore = (): void => {};
  return {
    module,
    exports: module.exports,
    require: Object.assign(require, { main: isScript ? module : null }),
    console: new Proxy(
      {},
      {
        get: (_, name) =>
          /^(log|info|warn|error|debug|table|dir)$/.test(String(name)) ? log : ignore,
      },
    ),
    alert: log,
    prompt: refuseInput,
    // A solver that pauses to be watched would only use up its time.
    setTimeout: (task: () => void): void => void Promise.resolve().then(task),
    process: {
      hrtime: globalThis.process?.hrtime,
      argv: ['node', 'program.js'],
      env: globalThis.process?.env ?? {},
      stdout: stream,
      stderr: stream,
      get stdin(): never {
        return refuseInput();
      },
      exit(): never {
        throw new Halt('returned');
      },
    },
  };
}
