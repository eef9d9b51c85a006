import { SHOWN, WHOLE, type Datum } from '../datum.ts';
import type { EntryCall, Item, Request } from '../recorder.ts';
import { read } from './calls.ts';
import { seedRandom } from './chance.ts';
import { answerOf, callerOf, listedAnswerOf, type Caller } from './entry.ts';
import { boardInShape, cellsOf, valueOf } from './grids.ts';
import type { Host, MakeHost, Surroundings } from './host.ts';
import { CALL, WATCHER } from './instrument.ts';
import { Keyboard } from './keyboard.ts';
import { TRACER } from './lines.ts';
import { Scripts } from './scripts.ts';
import { Tracer } from './tracer.ts';
import { TREE } from './tree-hooks.ts';
import { Tree } from './tree.ts';
import { Watcher } from './watcher.ts';
import { emptyWebPage } from './web-page.ts';

/** Enough to tell which line an endless recursion repeats. */
const MOST_FRAMES = 60;

type Run = Surroundings & { host: Host };

/** Runs one request, on the engine of the browser or of Node. */
export async function record(
  request: Request,
  send: (items: Item[]) => void,
  makeHost: MakeHost,
): Promise<void> {
  const watcher = new Watcher(send, request);
  const surroundings = { request, watcher, keyboard: new Keyboard(request.input, watcher) };
  const globals = Object.keys(globalThis);
  Error.stackTraceLimit = MOST_FRAMES;
  const restoreRandom = seedRandom(request.seed, () => watcher.note('chance'));
  await run({ ...surroundings, host: makeHost(surroundings) }).catch((error) =>
    watcher.endWith(error),
  );
  restoreRandom();
  for (const name of Object.keys(globalThis))
    if (!globals.includes(name)) Reflect.deleteProperty(globalThis, name);
  watcher.add(['steps', watcher.steps]);
  watcher.add(['end', ...(watcher.ending ?? ['returned', [], ''])]);
  watcher.flush();
}

async function run(run: Run): Promise<void> {
  const { request, watcher, keyboard, host } = run;
  const { entry, seconds, trace, tree } = request;
  Object.assign(globalThis, {
    [WATCHER]: watcher,
    [TRACER]: trace && new Tracer(watcher, trace),
    [CALL]: null,
    prompt: keyboard.prompt,
    alert: (text: unknown) => watcher.print(`${text}\n`),
  });
  const scripts = new Scripts(request, host.formatOf);
  Object.assign(globalThis, { [TREE]: tree && new Tree(watcher, tree, scripts.sites) });
  watcher.isForWebPage = scripts.areForWebPage;
  const file = entry && 'file' in entry.call ? entry.call.file : 0;
  const start = host.prepare(scripts, file, !entry);
  watcher.add(['functions', scripts.functions]);
  if (trace) watcher.add(['outline', scripts.outline]);
  watcher.flush();
  watcher.deadline = Date.now() + seconds * 1000;
  if (seconds === 0) return;

  if (!entry) {
    watcher.isOn = true;
    await host.settle(start(), true);
    return host.finish();
  }

  const caller = callerOf(entry.call, request.files[0], watcher);
  const call: Caller = (given) => {
    // No line of the program's makes this call.
    watcher.calls.at(null);
    return caller(given);
  };
  Object.assign(globalThis, emptyWebPage());
  try {
    await host.settle(start(), true);
  } catch (error) {
    // Its script may stop, as to ask for a puzzle. The functions above that can still be called.
    const lastPath = scripts.functions.findLast(([, at]) => at === file)?.[0] ?? '';
    const [name] = ('path' in entry.call ? entry.call.path : lastPath).split('.');
    const isDefined = read(() => watcher.finders[file](null, name));
    if (!isDefined || Date.now() > watcher.deadline) throw error;
    watcher.ending = null;
  }
  // What its script does as it loads is no part of the trial.
  watcher.mostSteps += watcher.steps;
  if ('trials' in entry.call) await tryEach(run, entry.call.trials, call);
  else await callEach(run, entry, call);
}

async function tryEach({ watcher, host }: Run, trials: Datum[][], call: Caller): Promise<void> {
  for (const [order, args] of trials.entries()) {
    watcher.isOn = order === trials.length - 1;
    const returned = call(structuredClone(args));
    const value = returned instanceof Promise ? await host.settle(returned, false) : returned;
    watcher.add(['answer', listedAnswerOf(value, WHOLE), []]);
    watcher.flush();
  }
}

async function callEach(run: Run, entry: EntryCall, call: Caller): Promise<void> {
  const { request, watcher, host } = run;
  const datumOf = (returned: unknown): Datum =>
    request.tree ? listedAnswerOf(returned, SHOWN) : answerOf(returned);
  const boards = entry.boards.length > 0 ? entry.boards : [null];
  for (const cells of boards) {
    const board = (watcher.grid = cells && boardInShape(cells, entry.shape));
    const answer = (returned: unknown): void =>
      watcher.add(['answer', datumOf(returned), cellsOf(board).map(valueOf)]);
    watcher.isOn = cells === boards.at(-1);
    try {
      const returned = call(board);
      const isPromise = returned instanceof Promise;
      answer(isPromise || host.hasTimers() ? await host.settle(returned, !isPromise) : returned);
    } catch (error) {
      if (watcher.ending?.[0] === 'returned') answer(undefined);
      throw error;
    }
  }
}
