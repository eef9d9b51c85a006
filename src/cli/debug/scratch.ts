import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { bytesOf } from '../../debugger/data-files.ts';
import { isCode, type ProgramFile } from '../../debugger/program.ts';
import { Refusal } from '../command.ts';
import { copyPathOf } from './places.ts';

/** A temporary folder, which takes all that a program writes. */
export class Scratch {
  /** For what is compiled of the program. */
  readonly classes: string;
  /** The one folder that the program may write in. */
  readonly writable: string;
  /** For whatever the program and its runtime take to be the temporary folder. */
  readonly temporary: string;

  constructor(parent: string) {
    const root = mkdtempSync(join(parent, 'scratch-'));
    this.classes = join(root, 'classes');
    this.writable = join(root, 'run');
    this.temporary = join(this.writable, 'temporary');
    mkdirSync(this.temporary, { recursive: true });
  }

  /** Nothing is left of the last run. The program finds this data in the place of what `home` has. */
  fill(home: string, files: ProgramFile[]): void {
    const isClean = readdirSync(this.writable, { recursive: true }).join() === 'temporary';
    if (!isClean) {
      rmSync(this.writable, { recursive: true, force: true, maxRetries: 5 });
      mkdirSync(this.temporary, { recursive: true });
    }
    for (const file of files.filter((file, at) => !isCode(file, at)))
      write(copyPathOf(this.writable, resolve(home, file.name)), file);
  }
}

export function newTemporaryFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'sudoku-rewind-')));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      `The temporary folder “${tmpdir()}” cannot be used (${code}). Set TMPDIR, or TEMP on Windows, to a folder that you can write in.`,
    );
  }
}

function write(path: string, file: ProgramFile): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytesOf(file));
}
