// The process in which `debug` runs a JavaScript program: a request in, batches of items out.
import { readFileSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { record } from '../debugger/record/javascript/harness.ts';
import { BATCH_MARK, type Item } from '../debugger/record/recorder.ts';

/** It waits for the reader, as the program may never let a stream's turn come. */
function send(items: Item[]): void {
  const bytes = Buffer.from(`\n${BATCH_MARK}${JSON.stringify(items)}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(1, bytes, sent);
}

process.on('unhandledRejection', () => {});
await record(
  JSON.parse(readFileSync(0, 'utf8')),
  send,
  createRequire(resolve(process.argv[2], 'program.js')),
);
process.exit();
