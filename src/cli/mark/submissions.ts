// What a course site's export holds, and a private copy of one student's part of it.
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { bytesOf } from '../../debugger/data-files.ts';
import { programOfFiles } from '../../debugger/dropped.ts';
import { languageOfFile } from '../../debugger/languages.ts';
import { seemsToDefine, type ProgramFile } from '../../debugger/program.ts';
import { exerciseOf, type Task } from '../../debugger/tasks/task.ts';
import { Refusal } from '../command.ts';
import { runnableLanguageOf } from '../debug/reporting.ts';

const MOST_FILES = 1000;
const MOST_BYTES = 50_000_000;
const TOO_LARGE = 'It has more than 1,000 files, or more than 50 MB.';
/** What tools leave behind. */
const CLUTTER = /^(\.|__MACOSX$|__pycache__$|node_modules$|venv$)/;
/** A browser names a second download `fib (1).js`. */
const COPY_NUMBER = / ?\((\d+)\)(?=\.\w+$)/;
const BY_NAME = new Intl.Collator('en', { numeric: true });

export function submissionsIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !/^(\.|__MACOSX$)/.test(name))
      .sort(BY_NAME.compare);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new Refusal(`There is no folder “${folder}”.`);
    if (code === 'ENOTDIR')
      throw new Refusal(`“${folder}” is no folder. If it is a zip, unpack it first.`);
    throw new Refusal(`“${folder}” cannot be read: ${message}`);
  }
}

/** One student's files, in a folder of their own. It throws a `Refusal` that says why there is no program. */
export class Submission {
  /** Paths from `home`. */
  private readonly names: string[] = [];
  private bytes = 0;
  private readonly home: string;

  constructor(path: string, home: string) {
    this.home = home;
    this.take(path, lstatSync(path).isDirectory() ? '' : basename(path));
  }

  get sourceNames(): string[] {
    return this.names.filter(runnableLanguageOf);
  }

  /** The path of the file to start. What the task came with is put beside it, unless it is there. */
  mainFile(task?: Task): string {
    const sources = this.sourceNames.map((name) => ({
      name,
      text: readFileSync(join(this.home, name), 'utf8'),
    }));
    const main = (task && ofTask(sources, task)) ?? programOfFiles(sources)?.files[0];
    if (!main) throw new Refusal(this.whyNoProgram());
    for (const file of task?.skeleton.files.slice(1) ?? []) {
      const name = join(dirname(main.name), file.name);
      if (!this.names.includes(name)) writeFileSync(this.placeFor(name, 0), bytesOf(file));
    }
    return join(this.home, main.name);
  }

  /** A link could lead to another student's work, so none is followed. */
  private take(path: string, name: string): void {
    const entry = lstatSync(path);
    if (entry.isDirectory()) {
      for (const inner of readdirSync(path))
        if (!CLUTTER.test(inner)) this.take(join(path, inner), join(name, inner));
    } else if (entry.isFile() && /\.zip$/i.test(name)) this.unzip(path, dirname(name));
    else if (entry.isFile()) copyFileSync(path, this.placeFor(name, entry.size));
  }

  private unzip(path: string, folder: string): void {
    const places = new Map<string, string>();
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      const parts = name.split(/[/\\]/);
      // This also leaves out a path that climbs by `..`.
      if (parts.some((part) => part === '' || CLUTTER.test(part))) return false;
      places.set(name, this.placeFor(join(folder, ...parts), originalSize));
      return true;
    };
    if (lstatSync(path).size > MOST_BYTES) throw new Refusal(TOO_LARGE);
    try {
      for (const [name, bytes] of Object.entries(unzipSync(readFileSync(path), { filter })))
        writeFileSync(places.get(name)!, bytes);
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal('It is a zip that cannot be unpacked.');
    }
  }

  private placeFor(name: string, bytes: number): string {
    this.bytes += bytes;
    if (this.names.push(name) > MOST_FILES || this.bytes > MOST_BYTES) throw new Refusal(TOO_LARGE);
    mkdirSync(dirname(join(this.home, name)), { recursive: true });
    return join(this.home, name);
  }

  private whyNoProgram(): string {
    if (this.names.length === 0) return 'It holds no file that we can read.';
    return this.names.some(languageOfFile)
      ? 'It is in a language that we cannot run.'
      : 'It is no program: we found no .py, .js, .ts or .java file.';
  }
}

/** The file that has the task's function, or else the skeleton's name. Of several, the last to be downloaded. */
function ofTask(sources: ProgramFile[], task: Task): ProgramFile | undefined {
  const [first, ...helpers] = task.skeleton.files.map(({ name }) => basename(name));
  const own = sources.filter(({ name }) => !helpers.includes(basename(name)));
  const name = exerciseOf(task)?.name;
  const definers = own.filter(
    (file) => name && seemsToDefine({ language: 'other', files: [file] }, name),
  );
  const latestOf = (files: ProgramFile[]): ProgramFile | undefined =>
    files
      .filter((file) => basename(file.name).replace(COPY_NUMBER, '') === first)
      .sort((a, b) => copyNumberOf(a) - copyNumberOf(b))
      .at(-1);
  return latestOf(definers) ?? (definers.length === 1 ? definers[0] : latestOf(own));
}

function copyNumberOf({ name }: ProgramFile): number {
  return Number(COPY_NUMBER.exec(name)?.[1] ?? 0);
}
