#!/usr/bin/env node
import { CommanderError } from 'commander';
import { failWith, REFUSED, Refusal } from './command.ts';
import { debug } from './debug/debug.ts';
import { tree } from './debug/tree.ts';
import { mark } from './mark/mark.ts';
import { clearProgress, warn } from './output.ts';
import { runProgram } from './program.ts';
import { read } from './read.ts';
import { serve } from './serve.ts';
import { solve } from './solve.ts';
import { trace } from './trace.ts';
import { validate } from './validate.ts';

function refuse(message: string): void {
  warn(message);
  failWith(REFUSED);
}

// A closed pipe means that its reader, such as `head`, has all it wants.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE') refuse(`Cannot write the output: ${message}`);
  process.exit();
});
process.stderr.on('error', () => {});

try {
  await runProgram(
    { serve, read, solve, validate, trace, debug, tree, mark },
    process.argv.slice(2),
  );
  clearProgress();
} catch (error) {
  if (error instanceof Refusal) refuse(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  // Commander has printed its message, or the help.
  else if (error.exitCode !== 0) failWith(REFUSED);
}
