import { execFile, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import semver from 'semver';

export const scratch = fs.mkdtempSync(join(tmpdir(), 'package-'));
export const newFolder = () => fs.mkdtempSync(join(scratch, 'folder-'));

/** A user's shell, with `programs` first on its path and a place of its own for global installs. */
export function openShell(...programs: string[]) {
  const prefix = newFolder();
  // Without the settings and the tools that npm and Vitest hand down.
  const settings = Object.entries(process.env).filter(
    ([key]) => !/^(NODE_ENV|VITEST|npm_(?!config))/.test(key),
  );
  const path = process.env.PATH!.split(delimiter).filter((dir) => !dir.includes('node_modules'));
  const env = {
    ...Object.fromEntries(settings),
    PATH: [...programs, join(prefix, 'bin'), ...path].join(delimiter),
    npm_config_prefix: prefix,
    npm_config_prefer_offline: 'true',
  };

  const run = (cwd: string, line: string) => promisify(execFile)('sh', ['-c', line], { cwd, env });
  const output = async (cwd: string, line: string) => (await run(cwd, line)).stdout;

  /** Starts a server on a free port, and gives the page and its scripts as it serves them. */
  async function served(cwd: string, line: string) {
    const server = spawn('sh', ['-c', `${line} --port 0`], { cwd, env, detached: true });
    let errors = '';
    server.stderr.on('data', (text) => (errors += text));
    for await (const address of createInterface(server.stdout)) {
      if (!address.startsWith('http')) continue;
      const get = async (file = '') => (await fetch(address + file)).text();
      try {
        return {
          page: await get(),
          editor: await get('editor.js'),
          python: await get('python.js'),
        };
      } finally {
        process.kill(-server.pid!); // The whole group, as npx stands between.
      }
    }
    throw new Error(`${line} served nothing.\n${errors}`);
  }

  return { run, output, served };
}

export type Shell = ReturnType<typeof openShell>;

/**
 * A shell with the latest npm of a major version, on this Node if that npm supports it, or else on
 * the one that `NEWER_NODE` names. There is none if npm needs a newer Node and none is named.
 */
export async function shellWithNpm(major: number): Promise<Shell | undefined> {
  const { output } = openShell();
  const folder = newFolder();
  await output(folder, `npm install --prefix . npm@${major}`);
  const manifest = fs.readFileSync(join(folder, 'node_modules/npm/package.json'), 'utf8');
  const needed = JSON.parse(manifest).engines.node;

  const newer = process.env.NEWER_NODE;
  for (const node of newer ? [process.execPath, newer] : [process.execPath]) {
    if (semver.satisfies(await output('.', `"${node}" --version`), needed)) {
      return openShell(join(folder, 'node_modules/.bin'), dirname(node));
    }
  }
  const advice = `npm ${major} needs Node ${needed}. Set NEWER_NODE to the path of such a node.`;
  if (newer) throw new Error(advice);
  console.warn(`Skipped: ${advice}`);
}
