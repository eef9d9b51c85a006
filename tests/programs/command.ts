import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { inject, vi } from 'vitest';
import * as commands from '../../dist/program-commands.js';
import { runProgram } from '../../src/cli/program.ts';

export const CLASSIC =
  '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
/** What trying digits in order makes on the classic example. */
export const CLASSIC_MOVES = 8365;
export const FOLLOWED = {
  verdict: 'right',
  puzzle: CLASSIC,
  moves: CLASSIC_MOVES,
  fault: null,
  cause: null,
};

export const PYTHON = readFileSync('static/starters/solver.py', 'utf8');
export const JAVASCRIPT = readFileSync('static/starters/solver.js', 'utf8');
export const JAVA = readFileSync('tests/fixtures/programs/java/leetcode.java', 'utf8');

export const newFolder = () => mkdtempSync(join(inject('scratch'), 'with space '));

/** Writes texts by file name into a new folder, and gives the path of the first. */
export function saved(files) {
  const folder = newFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, Object.keys(files)[0]);
}

/** The built command, in a process of its own. */
export function start(args, env = {}) {
  return spawn(process.execPath, ['dist/cli.js', ...args], { env: { ...process.env, ...env } });
}

export async function runApart(args, env = {}) {
  const child = start(args, env);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}

/** The same command in this process, which spares it a start of Node. One runs at a time, and a refusal throws. */
async function runHere(args) {
  const written = { stdout: '', stderr: '' };
  const spies = Object.keys(written).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text, done) => {
      written[stream] += text;
      done?.();
    }),
  );
  try {
    await runProgram(commands, args);
    return { ...written, status: process.exitCode ?? 0 };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
  }
}

/** A command that is given an environment gets a process of its own. This one adds nothing else. */
export const APART = {};
const run = (args, env) => (env ? runApart(args, env) : runHere(args));

/** It seeks no cause, unless the options ask for hints. */
export const debug = (file, options = [], env) =>
  run(['debug', file, '--hints', '0', ...options], env);
export const mark = (folder, options) => run(['mark', folder, ...options]);
export const tree = (file, options = []) => run(['tree', file, ...options]);

export async function resultOf(file, options = [], env) {
  const { stdout, stderr } = await debug(file, ['--json', ...options], env);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

export const wordsOf = async (...args) => (await debug(...args)).stdout;
