// Runs the sample scripts with no code of ours.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { promisify } from 'node:util';
import { transform } from 'sucrase';
import { newFolder } from './command.ts';

export const SAMPLES = 'tests/fixtures/verdicts';
const QUICK_START = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';
const ROWS = (line) => line.replaceAll('.', '0').match(/.{9}/g);

/** Each script prints its board. Some must have their puzzle typed in. */
export const SCRIPTS = {
  'crlf-file/solver.js': null,
  'generic-call.ts': null,
  'imported-module/main.py': null,
  'in-a-thread.py': null,
  'loads-by-place.py': null,
  'lucky-board.py': null,
  'marked-csv/solver.py': null,
  'missing-import.py': null,
  'promised-timer.js': null,
  'puzzle-file/solver.py': null,
  'several-files/App.java': null,
  'strict-module.mjs': null,
  'timed-run.js': null,
  'top-level-await.mjs': null,
  'typed-input/Lab.java': (line) => ROWS(line).map((row) => [...row].join(' ')),
  'used-annotations.py': null,
  '../programs/right-global-prints.py': null,
  '../programs/right-main.java': null,
  'jdk-25/CompactFiles.java': null,
  'jdk-25/CompactReadln.java': ROWS,
  'jdk-25/CompactRecord.java': null,
  'jdk-25/Prologue.java': null,
};

function plainCommand(file, folder) {
  const name = basename(file, extname(file));
  if (file.endsWith('.py')) return `python3 ${basename(file)}`;
  // A file that is not named after its class can only be run from its source.
  if (file.endsWith('.java') && name.includes('-')) return `java ${basename(file)}`;
  if (file.endsWith('.java')) return `javac ${basename(file)} && java ${name}`;
  if (!file.endsWith('.ts')) return `node ${basename(file)}`;
  const { code } = transform(readFileSync(file, 'utf8'), { transforms: ['typescript'] });
  writeFileSync(join(folder, `${name}.js`), code);
  return `node ${name}.js`;
}

/** Whether it ends without a crash, and has printed a solution of the puzzle. */
async function solvesPlainly(file, puzzle, typed, env) {
  const folder = newFolder();
  cpSync(dirname(file), folder, { recursive: true });
  const command = plainCommand(file, folder);
  const options = { cwd: folder, env: { ...env, JAVA_TOOL_OPTIONS: QUICK_START } };
  const running = promisify(execFile)('sh', ['-c', command], options);
  running.child.stdin.end(`${typed?.(puzzle).join('\n') ?? ''}\n`);
  const { stdout } = await running.catch(() => ({ stdout: '' }));
  const digits = stdout.replace(/[^1-9]/g, '');
  const boards = [...digits.matchAll(new RegExp(`(?=(${puzzle}))`, 'g'))];
  return boards.some(([, board]) => breaksNoRule(board));
}

function breaksNoRule(board) {
  const facts = [...board].flatMap((digit, at) => {
    const row = Math.floor(at / 9);
    const box = Math.floor(row / 3) * 3 + Math.floor((at % 9) / 3);
    return [`${digit} row ${row}`, `${digit} column ${at % 9}`, `${digit} box ${box}`];
  });
  return new Set(facts).size === facts.length;
}

/** The verdict that a plain run of one of the scripts deserves. */
export async function plainVerdict(name, puzzle, env) {
  const file = withPuzzle(join(SAMPLES, name), name, puzzle);
  return (await solvesPlainly(file, puzzle, SCRIPTS[name], env)) ? 'right' : 'wrong';
}

/** One script is right on its own board, and fails on a trial, which is written in for it. */
function withPuzzle(file, name, puzzle) {
  if (name !== 'lucky-board.py') return file;
  const copy = join(newFolder(), name);
  const grid = JSON.stringify(ROWS(puzzle).map((row) => [...row].map(Number)));
  const [before, after] = readFileSync(file, 'utf8').split(/^grid = .*/m);
  writeFileSync(copy, `${before}grid = ${grid}${after.trimEnd()}\n`);
  return copy;
}
