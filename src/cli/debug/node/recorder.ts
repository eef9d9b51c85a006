// The process in which `debug` runs a JavaScript program: requests in, batches of items out.
import { readSync, writeSync } from 'node:fs';
import { record } from '../../../debugger/record/javascript/harness.ts';
import { pageHost } from '../../../debugger/record/javascript/page-host.ts';
import { BATCH_MARK, type Item, type Request } from '../../../debugger/record/recorder.ts';
import { nodeHost } from './host.ts';

const [, , scratch, ...folders] = process.argv;
const exit = process.exit.bind(process);
// The program's own `writeSync` is about to be wrapped.
const write = writeSync;
const NEWLINE = 10;
const incoming = Buffer.alloc(2 ** 16);
const pause = new Int32Array(new SharedArrayBuffer(4));

/** It waits for the reader, as the program may never let a stream's turn come. */
function send(items: Item[]): void {
  const bytes = Buffer.from(`\n${BATCH_MARK}${JSON.stringify(items)}\n`);
  for (let sent = 0; sent < bytes.length;) {
    try {
      sent += write(1, bytes, sent);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(pause, 0, 0, 1);
    }
  }
}

/** A request is one line, and the next is not sent before this one is answered. */
function nextRequest(): Request & { hasOwnProcess: boolean } {
  const parts: Buffer[] = [];
  while (parts.at(-1)?.at(-1) !== NEWLINE) {
    const length = readSync(0, incoming);
    if (length === 0) exit();
    parts.push(Buffer.from(incoming.subarray(0, length)));
  }
  return JSON.parse(String(Buffer.concat(parts)));
}

/** Requests that share a process get the page's stand-ins for Node's modules. */
async function serveMany(first: Request): Promise<void> {
  process.on('unhandledRejection', () => {});
  for (let request = first; ; request = nextRequest()) {
    await record(request, send, pageHost);
    send([['ready']]);
  }
}

const first = nextRequest();
if (!first.hasOwnProcess) serveMany(first);
else
  record(first, send, (surroundings) => nodeHost(surroundings, { scratch, folders })).then(() =>
    exit(),
  );
