import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { examples } from './examples.ts';

const SMALL = '.2..4..2.3.4..13';
const folder = fs.mkdtempSync(join(tmpdir(), 'package-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

// Without the settings that npm and Vitest hand down, as in a user's shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^(NODE_ENV|VITEST|npm_(?!config))/.test(key)),
);

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function tarball(): string {
  run('.', 'npm', 'pack', '--pack-destination', folder);
  return join(
    folder,
    fs.readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
  );
}

/** A repository of the work tree as it stands, committed or not. */
function gitUrl(): string {
  const repository = join(folder, 'repository');
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(fs.existsSync)) {
    fs.cpSync(file, join(repository, file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

test('the committed lock file names no registry', () => {
  expect(run('.', 'git', 'show', 'HEAD:package-lock.json')).not.toContain('"resolved"');
});

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (_, source) => {
  const project = fs.mkdtempSync(join(folder, 'project-'));
  const command = join(project, 'node_modules/.bin/sudoku-rewind');
  const save = (name: string, text: string) => fs.writeFileSync(join(project, name), text);

  beforeAll(() => {
    save('package.json', '{ "type": "module" }');
    run(project, 'npm', 'install', '--prefer-offline', source());
  });

  test('it brings no other package', () => {
    const installed = fs.readdirSync(join(project, 'node_modules'));
    expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['sudoku-rewind']);
  });

  test.each([
    ['read', SMALL],
    ['solve', 'Solved in 91 steps'],
    ['validate', 'Valid, with one solution'],
    ['trace', '{"step":91,"type":"solved"'],
  ])('%s works', (name, output) => {
    save('puzzle.txt', SMALL);
    expect(run(project, command, name, 'puzzle.txt')).toContain(output);
  });

  test('it serves the page', async () => {
    const server = spawn(command, ['--port', '0'], { cwd: project });
    onTestFinished(() => void server.kill());
    const address = String(await once(server.stdout, 'data')).trim();
    const get = async (file = '') => (await fetch(address + file)).text();
    const page = await get();
    expect(await get('editor.js')).toContain('sudokuRewindEditor');
    expect(await get('python.js')).toContain('pyodide.asm.wasm');
    expect(page).toContain('<title>Sudoku Rewind');
    expect(page).toContain('Sudoku board');
  });

  test('it debugs a program, and credits what it bundles', () => {
    expect(run(project, command, 'debug', resolve('static/starters/solver.ts'))).toMatch(/^Right/);
    const licences = fs.readFileSync(
      join(project, 'node_modules/sudoku-rewind/dist/licences.md'),
      'utf8',
    );
    for (const name of ['Pyodide', '@codemirror/view', 'acorn', 'sucrase'])
      expect(licences).toContain(name);
  });

  test.each(examples)("the manual's example $number runs", ({ code, prints }) => {
    save('example.js', code);
    expect(run(project, 'node', 'example.js').match(/.+/g)).toEqual(prints);
  });

  test('the library has types, which refuse a wrong call', () => {
    const wrong = `import { openRun, type Frame, type RunEvent } from 'sudoku-rewind';
      // @ts-expect-error
      const frame: Frame = openRun('', 'fast').frameAt(0);
      // @ts-expect-error
      const event: RunEvent = { type: 'scan', unit: 'diagonal', index: 0 };`;
    const files = [wrong, ...examples.map(({ code }) => code)].map((code, index) => {
      save(`${index}.ts`, code);
      return `${index}.ts`;
    });
    const flags = ['--strict', '--noEmit', '--module', 'nodenext'];
    expect(run(project, resolve('node_modules/.bin/tsc'), ...flags, ...files)).toBe('');
  });
});
