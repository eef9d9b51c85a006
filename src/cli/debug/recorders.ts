import { sep } from 'node:path';
import { onExit } from 'signal-exit';
import type { Runnable } from '../../debugger/languages.ts';
import type { Item, Recorder } from '../../debugger/record/recorder.ts';
import { copyPathOf } from './places.ts';
import type { ProgramFolder } from './program-files.ts';
import { RecorderProcess } from './recorder-process.ts';
import { environmentFor, java, node, python, type FindRuntime, type Runtime } from './runtimes.ts';
import { Scratch } from './scratch.ts';

const RUNTIMES: Record<Runnable | 'java', FindRuntime> = {
  python,
  javascript: node,
  typescript: node,
  java,
};

/** Lends a recorder that writes in a scratch folder. No process or file outlasts it, even on Ctrl+C. */
export async function withRecorder<T>(
  language: Runnable | 'java',
  folder: ProgramFolder,
  use: (recorder: Recorder) => Promise<T>,
): Promise<T> {
  const scratch = new Scratch();
  const env = environmentFor(scratch);
  const [home] = folder.folders;
  const finding = new AbortController();
  let running: RecorderProcess | undefined;
  let spare: RecorderProcess | undefined;
  /** The process that serves one request after another. */
  let lasting: RecorderProcess | undefined;

  function cleanUp(): void {
    finding.abort();
    running?.kill();
    spare?.kill();
    lasting?.kill();
    scratch.remove();
  }

  /** A runtime that serves one request only starts up while the one before it runs. */
  function processOf({ command }: Runtime, servesOne: boolean): RecorderProcess {
    const start = (): RecorderProcess =>
      new RecorderProcess([...command, scratch.writable, ...folder.folders], home, env);
    if (!servesOne) return (lasting = lasting?.isAlive ? lasting : start());
    const next = spare?.isAlive ? spare : start();
    spare = start();
    return next;
  }

  /** A message names a file as the program knows it, and tells nothing of this machine. */
  function withShortPaths(item: Item): Item {
    if (item[0] !== 'end') return item;
    const [, reason, lines, message] = item;
    const copies = copyPathOf(scratch.writable, '');
    return ['end', reason, lines, message.replaceAll(copies, '').replaceAll(home + sep, '')];
  }

  const stopListening = onExit(cleanUp);
  try {
    const runtime = await RUNTIMES[language]({ scratch, env, signal: finding.signal });
    const batchLineOf = typeof runtime === 'string' ? undefined : runtime.batchLineOf;
    return await use({
      async run(request, take) {
        if (typeof runtime === 'string') return take([['end', 'ours', [], runtime]]);
        scratch.fill(home, request.files);
        const servesOne = runtime.servesOne && request.mostSteps === null;
        running = processOf(runtime, servesOne);
        const line = runtime.lineOf(request);
        return running.run(line, servesOne, (items) => take(items.map(withShortPaths)));
      },
      prepare:
        batchLineOf &&
        (async (unedited, requests) => {
          const line = batchLineOf(unedited, requests);
          running = processOf(runtime as Runtime, false);
          if (line) await running.run(line, false, () => {});
        }),
      kill: () => running?.kill(),
      fileNamed: (name) => folder.fileNamed(name),
    });
  } finally {
    cleanUp();
    stopListening();
  }
}
