import { readFileSync } from 'node:fs';

const manual = readFileSync('docs/command-line.md', 'utf8');

/** The commands in a row of the manual's table of ways to install, as one line for a shell. */
export function route(purpose: string, url: string): string {
  const row = manual.split('\n').find((line) => line.startsWith(`| ${purpose}`));
  if (!row) throw new Error(`The manual has no row "${purpose}".`);
  const commands = [...row.matchAll(/`(.+?)`/g)].map(([, command]) => command);
  return commands.join(' && ').replaceAll('URL', `"${url}"`);
}

/** The line that the manual has a project add to its `.npmrc`. */
export const npmrcLine = /`(allow-git=\w+)`/.exec(manual)![1];
