#!/usr/bin/env node
import { CommanderError } from 'commander';
import { failWith, REFUSED, Refusal, type Command } from './command.ts';
import { clearProgress, warn } from './output.ts';
import { runProgram } from './program.ts';
import { read } from './read.ts';
import { serve } from './serve.ts';
import { solve } from './solve.ts';
import { trace } from './trace.ts';
import { validate } from './validate.ts';

async function commandsFor(name: string): Promise<Record<string, Command>> {
  const forPuzzles = { serve, read, solve, validate, trace };
  if (Object.hasOwn(forPuzzles, name)) return forPuzzles;
  const { debug, tree, mark } = await import('./program-commands.ts');
  return { ...forPuzzles, debug, tree, mark };
}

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
  const args = process.argv.slice(2);
  await runProgram(await commandsFor(args[0]), args);
  clearProgress();
} catch (error) {
  if (error instanceof Refusal) refuse(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  // Commander has printed its message, or the help.
  else if (error.exitCode !== 0) failWith(REFUSED);
}
