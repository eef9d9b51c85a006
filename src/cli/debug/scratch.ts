import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { bytesOf } from '../../debugger/data-files.ts';
import { isCode, type ProgramFile } from '../../debugger/program.ts';
import { Refusal } from '../command.ts';
import { copyPathOf } from './places.ts';

/** A temporary folder, which takes all that a program writes. */
export class Scratch {
  private readonly root = newFolder();
  /** For the recorder's own files. */
  readonly tools = join(this.root, 'tools');
  /** The one folder that the program may write in. */
  readonly writable = join(this.root, 'run');
  /** For whatever the program and its runtime take to be the temporary folder. */
  readonly temporary = join(this.writable, 'temporary');

  constructor() {
    for (const folder of [this.tools, this.temporary]) mkdirSync(folder, { recursive: true });
  }

  /** Nothing is left of the last run. The program finds this data in the place of what `home` has. */
  fill(home: string, files: ProgramFile[]): void {
    const isClean = readdirSync(this.writable, { recursive: true }).join() === 'temporary';
    if (!isClean) rmSync(this.writable, { recursive: true, force: true, maxRetries: 5 });
    if (!isClean) mkdirSync(this.temporary, { recursive: true });
    for (const file of files.filter((file, at) => !isCode(file, at)))
      write(copyPathOf(this.writable, resolve(home, file.name)), file);
  }

  addTools(files: ProgramFile[]): void {
    for (const file of files) write(join(this.tools, file.name), file);
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}

function newFolder(): string {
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
