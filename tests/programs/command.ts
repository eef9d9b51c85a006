import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';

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

const root = mkdtempSync(join(tmpdir(), 'sudoku-rewind-test-'));
afterAll(() => rmSync(root, { recursive: true }));

export const newFolder = () => mkdtempSync(join(root, 'with space '));

/** Writes texts by file name into a new folder, and gives the path of the first. */
export function saved(files) {
  const folder = newFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, Object.keys(files)[0]);
}

export function start(file, options = [], env = {}, command = 'debug') {
  return spawn(process.execPath, ['dist/cli.js', command, file, ...options], {
    env: { ...process.env, ...env },
  });
}

/** It seeks no cause, unless the options ask for hints. */
export const debug = (file, options = [], env) =>
  outcomeOf(start(file, ['--hints', '0', ...options], env));
export const mark = (folder, options, env) => outcomeOf(start(folder, options, env, 'mark'));
export const tree = (file, options) => outcomeOf(start(file, options, {}, 'tree'));

async function outcomeOf(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}

export async function resultOf(file, options = [], env = {}) {
  const { stdout, stderr } = await debug(file, ['--json', ...options], env);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

export const wordsOf = async (...args) => (await debug(...args)).stdout;
