// Some suites start Node and Python hundreds of times, so they spare each start what they can.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export function setup() {
  // Reading these doubles the time that Node takes to start, and the tests use no network.
  delete process.env.NODE_EXTRA_CA_CERTS;

  // A version manager's `python3` is a script that takes longer than Python itself.
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")']);
  const folder = mkdtempSync(join(tmpdir(), 'quick-python-'));
  writeFileSync(join(folder, 'python3'), `#!/bin/sh\nexec "${python}" "$@"`, { mode: 0o755 });
  process.env.PATH = folder + delimiter + process.env.PATH;
  return () => rmSync(folder, { recursive: true });
}
