import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

type Manifest = { engines?: { node?: string } };
const read = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

test('the committed lock file names no registry', () => {
  const lock = execFileSync('git', ['show', 'HEAD:package-lock.json'], { encoding: 'utf8' });
  expect(lock).not.toContain('"resolved"');
});

// `overrides` in package.json holds ESLint's cache at the last versions that pass this.
test('every locked package supports every Node that this one allows', () => {
  const allowed = read('package.json').engines.node;
  const stricter = Object.entries<Manifest>(read('package-lock.json').packages)
    .filter(([, { engines }]) => !semver.subset(allowed, engines?.node ?? '*'))
    .map(([name, { engines }]) => `${name} needs ${engines?.node}`);
  expect(stricter).toEqual([]);
});
