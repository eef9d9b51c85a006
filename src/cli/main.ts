#!/usr/bin/env node
import { version } from '../../package.json';
import { parseCall } from './arguments.ts';
import { failWith, REFUSED, Refusal, type Command } from './command.ts';
import { debug } from './debug/debug.ts';
import { commandHelp, generalHelp } from './help.ts';
import { clearProgress, print, warn } from './output.ts';
import { read } from './read.ts';
import { serve } from './serve.ts';
import { solve } from './solve.ts';
import { trace } from './trace.ts';
import { validate } from './validate.ts';

const COMMANDS: Record<string, Command> = { serve, read, solve, validate, trace, debug };

async function main(args: string[]): Promise<void> {
  const has = (...flags: string[]): boolean => flags.some((flag) => args.includes(flag));
  const isNamed = args.length > 0 && !args[0].startsWith('-');
  const [name, ...rest] = isNamed ? args : ['serve', ...args];

  if (has('--version', '-v')) return print([version]);
  if (name === 'help') return main([...rest, '--help']);
  if (!Object.hasOwn(COMMANDS, name)) {
    const names = Object.keys(COMMANDS).join(', ');
    throw new Refusal(`There is no command “${name}”. There are: ${names}.`);
  }
  const command = COMMANDS[name];
  if (has('--help', '-h')) {
    return print(isNamed ? commandHelp(name, command) : generalHelp(COMMANDS));
  }
  await command.run(...parseCall(name, command, rest));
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
  await main(process.argv.slice(2));
  clearProgress();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  refuse(error.message);
}
