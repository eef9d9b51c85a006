import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** One folder holds the files of all the tests. */
export function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'sudoku-rewind-test-'));
  provide('scratch', folder);
  return () => rmSync(folder, { recursive: true });
}
