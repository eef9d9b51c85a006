import type { Cause, Item, Request } from '../recorder.ts';
import { boardInForm, cellsOf } from './grids.ts';
import { instrument, WATCHER } from './instrument.ts';
import { surroundingsOf, type Require } from './surroundings.ts';
import { functionsOf, parseScript, type Script } from './syntax.ts';
import { Halt, textOf, Watcher } from './watcher.ts';

const FILE_NAME = 'your-program.js';
const LONGEST_ANSWER = 5000;
const NOT_HERE =
  /\b(document|window|\$|Deno) is not defined|variable: (document|window)|Cannot find module|ENOENT/;

type Callable = { length: number } & ((...args: unknown[]) => unknown);

/** Runs one request, on the engine of the browser or of Node. Only Node has modules to `require`. */
export async function record(
  request: Request,
  send: (items: Item[]) => void,
  require?: Require,
): Promise<void> {
  let script: Script;
  try {
    script = parseScript(request.source);
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    return send([
      ['end', 'syntax', loc?.line ?? 0, `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`],
    ]);
  }
  const watcher = new Watcher(send, request.seconds);
  watcher.items.push(['functions', functionsOf(script.tree)]);
  watcher.flush();
  const ending = await run(request, script, watcher, require).then(
    () => ['returned', 0, ''] as const,
    endingOf,
  );
  watcher.items.push(['end', ...ending]);
  watcher.flush();
}

async function run(
  { entry, boards, form, isWatched }: Request,
  script: Script,
  watcher: Watcher,
  require?: Require,
): Promise<void> {
  const names = { ...surroundingsOf(watcher, !entry, require), [WATCHER]: watcher };
  // The inner function lets the program declare those names again. Its first line stays line 1.
  const code = `({${Object.keys(names)}}) => function () {${instrument(script)}\n}\n//# sourceURL=${FILE_NAME}`;
  const load = evaluate(code)(names) as () => void;
  watcher.isOn = !entry;
  try {
    load();
  } catch (error) {
    // Its script may stop to ask for a puzzle. The functions can still be called.
    if (!entry || endingOf(error)[0] === 'crash') throw error;
  }
  // What it has put off, with a promise or a timer, is done by then.
  await new Promise((resolve) => setTimeout(resolve));
  if (!entry) return;

  watcher.isOn = isWatched;
  for (const line of boards.length > 0 ? boards : [null]) {
    const board = (watcher.grid = line && boardInForm(line, form));
    const returned = await call(watcher, entry, board);
    const cells = cellsOf(board).map(String);
    watcher.items.push(['answer', textOf(returned, LONGEST_ANSWER), cells]);
  }
}

/** WebKit's stack has no lines for an `eval`, so a worker loads the function as a script. */
function evaluate(code: string): Callable {
  const scope = globalThis as { importScripts?(address: string): void; $$program?: Callable };
  if (!scope.importScripts) return (0, eval)(code);
  scope.importScripts(`data:text/javascript;charset=utf-8,$$program=${encodeURIComponent(code)}`);
  return scope.$$program!;
}

/** The first parameter gets the board, a constructor's before a method's. Any others get 0. */
function call({ find }: Watcher, entry: string, board: unknown): unknown {
  const unused = [board];
  const argumentsFor = ({ length }: Callable): unknown[] =>
    Array.from({ length }, () => unused.pop() ?? 0);
  const [name, method] = entry.split('.');
  const found = find(name) as Callable & Record<string, Callable>;
  if (!method) return found(...argumentsFor(found));
  const owner = Object.hasOwn(found, method)
    ? found
    : Reflect.construct(found, argumentsFor(found));
  return owner[method](...argumentsFor(owner[method]));
}

function endingOf(thrown: unknown): readonly [Cause, number, string] {
  const { stack = '' } = Object(thrown) as { stack?: string };
  const line = Number(new RegExp(`${FILE_NAME}:(\\d+)`).exec(stack)?.[1] ?? 0);
  if (thrown instanceof Halt) return [thrown.cause, line, thrown.message];
  const [message] = (
    thrown instanceof Error ? String(thrown) : `It threw ${textOf(thrown, 200)}`
  ).split('\n');
  return [NOT_HERE.test(message) ? 'missing' : 'crash', line, message];
}
