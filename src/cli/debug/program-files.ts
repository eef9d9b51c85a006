import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, parse, resolve, sep } from 'node:path';
import { fileOfBytes } from '../../debugger/data-files.ts';
import { isHidden } from '../../debugger/judge/used-files.ts';
import type { ProgramLanguage } from '../../debugger/languages.ts';
import { MOST_CHARACTERS, type ProgramFile } from '../../debugger/program.ts';
import type { Seal } from './places.ts';

/** Where a program lies, and the files that it is seen to read there. */
export class ProgramFolder {
  readonly main: ProgramFile;
  /** Its own, and then the others that it may be meant to be run from. */
  readonly folders: string[];
  /** The user's files that it has read, whether or not they are kept with it. */
  readonly read = new Set<string>();
  readonly seal?: Seal;
  private readonly onRead: (path: string) => void;

  constructor(
    path: string,
    language: ProgramLanguage,
    text: string,
    onRead: (path: string) => void,
    seal?: Seal,
  ) {
    const real = realpathSync(path);
    const home = dirname(real);
    const tops = language === 'java' ? projectTops(home, text) : [];
    this.main = { name: basename(real), text };
    this.seal = seal;
    const folders = new Set([home, dirname(resolve(path)), process.cwd(), ...tops]);
    this.folders = [...folders].filter((folder) => this.mayRead(folder));
    this.onRead = onRead;
  }

  placesOf(name: string): string[] {
    return this.folders.map((folder) => resolve(folder, name));
  }

  fileNamed(name: string): ProgramFile | null {
    try {
      const path = this.placesOf(name).find((place) => statSync(place, { throwIfNoEntry: false }));
      if (!path || !statSync(path).isFile() || this.isSystems(path)) return null;
      if (!this.mayRead(realpathSync(path))) return null;
      this.read.add(name);
      this.onRead(path);
      // A link may lead to a hidden file.
      const isKept =
        !isHidden(basename(realpathSync(path))) && statSync(path).size <= MOST_CHARACTERS;
      return isKept ? fileOfBytes(name, readFileSync(path)) : null;
    } catch {
      // The program could not read it either.
      return null;
    }
  }

  private mayRead(path: string): boolean {
    return !this.seal || path.startsWith(this.seal.own + sep);
  }

  /** Such as /etc/localtime, or a package's file. */
  private isSystems(path: string): boolean {
    const topOf = (path: string): string => path.slice(parse(path).root.length).split(sep)[0];
    const isNear = this.folders.some((folder) => ['', topOf(path)].includes(topOf(folder)));
    return !isNear || path.split(sep).includes('node_modules');
  }
}

/** A Java project is run from its top, above `src` and the folders of its package. */
function projectTops(home: string, text: string): string[] {
  const depth = /^\s*package +([\w.]+)/m.exec(text)?.[1].split('.').length ?? 0;
  return [depth, depth + 1, depth + 3].map((up) => resolve(home, '../'.repeat(up)));
}
