import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { examples } from './examples.ts';
import { npmrcLine, route } from './routes.ts';
import { newFolder, openShell, scratch, shellWithNpm, type Shell } from './shell.ts';

const SMALL = '.2..4..2.3.4..13';
afterAll(() => fs.rmSync(scratch, { recursive: true }));

/** A repository of the work tree as it stands, committed or not. */
async function snapshot(): Promise<string> {
  const { output } = openShell();
  const repository = newFolder();
  const files = await output('.', 'git ls-files -z --cached --others --exclude-standard');
  for (const file of files.split('\0').filter(fs.existsSync)) {
    fs.cpSync(file, join(repository, file));
  }
  const author = '-c user.name=Test -c user.email=test@example.com';
  await output(repository, `git init && git add . && git ${author} commit --no-gpg-sign -m Work`);
  return repository;
}

async function expectPage(shell: Shell, cwd: string, line: string) {
  const { page, editor, python } = await shell.served(cwd, line);
  expect(page).toContain('<title>Sudoku Rewind');
  expect(page).toContain('Sudoku board');
  expect(editor).toContain('sudokuRewindEditor');
  expect(python).toContain('pyodide.asm.wasm');
}

const npms = await Promise.all(
  [10, 11, 12].map(async (major) => ({ major, found: await shellWithNpm(major) })),
);

for (const { major, found } of npms) {
  const shell = found!;
  // Each npm has a URL of its own, or npx would reuse what another one installed.
  const repository = await snapshot();
  const url = `git+${pathToFileURL(repository)}`;

  describe(`with npm ${major}`, { skip: !found, concurrent: true }, () => {
    test('the shell has that npm and its npx', async () => {
      for (const command of ['npm', 'npx']) {
        expect(parseInt(await shell.output(scratch, `${command} --version`))).toBe(major);
      }
    });

    test('a checkout installs without a warning, has the command, and packs', async () => {
      const checkout = newFolder();
      const { stderr } = await shell.run(checkout, `git clone "${repository}" . && npm install`);
      // A setting of the user's own that npm does not know is not the package's fault.
      expect(stderr.match(/^npm warn (?!Unknown (user|global|env) config).*/gim)).toBeNull();
      expect(await shell.output(checkout, `npx sudoku-rewind read ${SMALL}`)).toContain(SMALL);
      expect((await shell.run(checkout, 'npm pack --dry-run')).stderr).toContain('dist/cli.js');
    });

    test('the page is served once', () =>
      expectPage(shell, newFolder(), route('Serve the page once', url)));

    test('the command is installed everywhere', async () => {
      await shell.run(newFolder(), route('Have the command everywhere', url));
      await expectPage(shell, newFolder(), 'sudoku-rewind');
    });

    describe('installed in a project', { concurrent: false }, () => {
      const project = newFolder();
      const run = (line: string) => shell.output(project, line);
      const command = 'node_modules/.bin/sudoku-rewind';
      const save = (name: string, text: string) => fs.writeFileSync(join(project, name), text);

      beforeAll(async () => {
        save('package.json', '{ "type": "module" }');
        await run(route('Use the library or the command in a project', url));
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
      ])('%s works', async (name, output) => {
        save('puzzle.txt', SMALL);
        expect(await run(`${command} ${name} puzzle.txt`)).toContain(output);
      });

      test('it serves the page', () => expectPage(shell, project, command));

      test('it debugs a program, and credits what it bundles', async () => {
        const solver = resolve('static/starters/solver.ts');
        expect(await run(`${command} debug "${solver}"`)).toMatch(/^Right/);
        const licences = fs.readFileSync(
          join(project, 'node_modules/sudoku-rewind/dist/licences.md'),
          'utf8',
        );
        for (const name of ['Pyodide', '@codemirror/view', 'acorn', 'sucrase'])
          expect(licences).toContain(name);
      });

      test.each(examples)("the manual's example $number runs", async ({ code, prints }) => {
        save('example.js', code);
        expect((await run('node example.js')).match(/.+/g)).toEqual(prints);
      });

      test('the library has types, which refuse a wrong call', async () => {
        const wrong = `import { openRun, type Frame, type RunEvent } from 'sudoku-rewind';
          // @ts-expect-error
          const frame: Frame = openRun('', 'fast').frameAt(0);
          // @ts-expect-error
          const event: RunEvent = { type: 'scan', unit: 'diagonal', index: 0 };`;
        const files = [wrong, ...examples.map(({ code }) => code)].map((code, index) => {
          save(`${index}.ts`, code);
          return `${index}.ts`;
        });
        const tsc = `"${resolve('node_modules/.bin/tsc')}" --strict --noEmit --module nodenext`;
        expect(await run(`${tsc} ${files.join(' ')}`)).toBe('');
      });

      if (major >= 12) {
        test("it installs again with the manual's line in .npmrc", async () => {
          save('.npmrc', npmrcLine);
          expect(await run(`npm ci && ${command} read ${SMALL}`)).toContain(SMALL);
        });
      }
    });
  });
}
