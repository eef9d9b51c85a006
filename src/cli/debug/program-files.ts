import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { ProgramLanguage } from '../../debugger/languages.ts';
import { neededFiles, type Folder } from '../../debugger/needed-files.ts';
import {
  isTooLarge,
  MOST_CHARACTERS,
  TOO_MANY_FILES,
  type Program,
} from '../../debugger/program.ts';
import { decode } from '../../sudoku/read/decode.ts';
import { Refusal } from '../command.ts';
import { normalised } from '../input.ts';

/** A program with the files that it names, from beside it. Data is also looked for where it would be run. */
export function programAt(
  path: string,
  language: ProgramLanguage,
  text: string,
  onRead: (path: string) => void,
): Program {
  const home = dirname(resolve(path));
  // A Java project is run from its top, above `src` and the folders of its package.
  const depth = (/^\s*package +([\w.]+)/m.exec(text)?.[1].split('.').length ?? 0) + 1;
  const tops =
    language === 'java'
      ? [depth - 1, depth, depth + 2].map((up) => resolve(home, '../'.repeat(up)))
      : [];
  const placesOf = (name: string): string[] =>
    (/\.(py|java|[cm]?[jt]s)$/.test(name) ? [home] : [home, '.', ...tops]).map((folder) =>
      resolve(folder, name),
    );

  const folder: Folder = {
    read(name) {
      const file = placesOf(name).find((place) => statOf(place)?.isFile());
      if (!file) return null;
      onRead(file);
      if (statOf(file)!.size > MOST_CHARACTERS)
        throw new Refusal(`“${name}” is too large. ${TOO_MANY_FILES}`);
      const { text, problem } = decode(readFileSync(file));
      return problem ? null : normalised(text);
    },
    list(name) {
      const found = placesOf(name).find((place) => statOf(place)?.isDirectory());
      return found ? readdirSync(found).sort() : [];
    },
  };
  const files = neededFiles({ name: basename(path), text }, language, folder);
  if (isTooLarge(files)) throw new Refusal(TOO_MANY_FILES);
  return { language, files };
}

/** Any string of the program may be tried as a path. */
function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
