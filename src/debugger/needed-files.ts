// Which files a program needs: those that its code names, and those that theirs name in turn.
import { languageOfFile, type ProgramLanguage } from './languages.ts';
import { MOST_FILES, stringsIn, withoutComments, type ProgramFile } from './program.ts';

/** The files around a program, by their paths from its folder. */
export interface Folder {
  /** `null` for anything that is no text file. */
  read(name: string): string | null;
  list(name: string): string[];
}

/** How far above its own folder a program may reach. */
export const MOST_FOLDERS_UP = 6;
const SCRIPT_ENDINGS = ['', '.js', '.ts', '.mjs', '.cjs', '.json', '/index.js', '/index.ts'];
const DATA_ENDING = /\.(txt|csv|tsv|json|dat|in|sdk|sud|ss|sudoku|puzzle)$/i;

export function neededFiles(
  main: ProgramFile,
  language: ProgramLanguage,
  folder: Folder,
): ProgramFile[] {
  const files = [main];
  const codeIn = ({ text }: ProgramFile): string => withoutComments(text, language);
  // The loop also visits the files that it adds.
  for (const [index, file] of files.entries()) {
    if (index > 0 && !languageOfFile(file.name)) continue;
    const [code, here] = [codeIn(file), joined(file.name, '..')];
    const modules =
      language === 'python'
        ? pythonModules(code, here)
        : language === 'java'
          ? javaClasses(code, here, files.map(codeIn).join('\n'))
          : scriptModules(code, here);
    const data = dataFiles(code, here, folder).filter((name) => !languageOfFile(name));
    for (const name of new Set([...modules, ...data])) {
      const isNew = isWithinReach(name) && !files.some((known) => known.name === name);
      const text = isNew && files.length <= MOST_FILES ? folder.read(name) : null;
      if (text !== null) files.push({ name, text });
    }
  }
  return files;
}

/** The strings in some code that could name a puzzle's file, whether or not it is there. */
export function dataNamesIn(code: string): string[] {
  const names = stringsIn(code).filter(
    (text) => /^[\w./\\-]+$/.test(text) && DATA_ENDING.test(text),
  );
  return names.map((name) => joined(name)).filter(isWithinReach);
}

export function isWithinReach(name: string): boolean {
  return !/^(\/|\w:|$)/.test(name) && !name.startsWith('../'.repeat(MOST_FOLDERS_UP + 1));
}

/** One path, with no `.` in it, and `..` only at its start. */
export function joined(...paths: string[]): string {
  const parts: string[] = [];
  for (const part of paths
    .filter(Boolean)
    .join('/')
    .split(/[/\\]+/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

function pythonModules(code: string, here: string): string[] {
  const imports = code.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*|.*)/gm);
  const modules = [...imports].flatMap(([, from, names]) =>
    (names.match(/[\w.]+|\*/g) ?? []).map((name) => `${from ?? ''}.${name}`),
  );
  // A program may add a folder to its path, most often the one above.
  const roots = ['', here, ...(/sys\.path/.test(code) ? ['..', ...stringsIn(code)] : [])];
  return modules.flatMap((module) => {
    const parts = module.split('.').filter(Boolean);
    const paths = parts.map((_, at) => parts.slice(0, at + 1).join('/'));
    return [...roots, ...(module.startsWith('..') ? [joined(here, '..')] : [])].flatMap((root) =>
      paths.flatMap((path) => [joined(root, `${path}.py`), joined(root, path, '__init__.py')]),
    );
  });
}

function scriptModules(code: string, here: string): string[] {
  const imports = code.matchAll(
    /\b(?:require|import|from)\s*\(?\s*['"`](\.\.?(?:\/[^'"`]*)?)['"`]/g,
  );
  return [...imports].flatMap(([, path]) => namesOfModule(joined(here, path)));
}

/** The files that a JavaScript import may mean. TypeScript names its own files with `.js`. */
export function namesOfModule(path: string): string[] {
  return [...SCRIPT_ENDINGS.map((ending) => joined(path + ending)), path.replace(/js$/, 'ts')];
}

/** A class that is declared already is not looked for: the file of its name is another program. */
function javaClasses(code: string, here: string, codeSoFar: string): string[] {
  const depth = /^\s*package +([\w.]+)/m.exec(code)?.[1].split('.').length ?? 0;
  const root = joined(here, ...Array<string>(depth).fill('..'));
  const packages = [...code.matchAll(/\b((?:[a-z]\w*\.)+)[A-Z*]/g)].map(([, name]) =>
    joined(root, ...name.split('.')),
  );
  const declared = [...codeSoFar.matchAll(/\b(?:class|interface|enum|record) +(\w+)/g)];
  const names = new Set(code.replace(/"(?:\\.|[^"\\\n])*"/g, '').match(/\b[A-Za-z]\w*/g));
  for (const [, name] of declared) names.delete(name);
  return [...new Set([here, ...packages])].flatMap((folder) =>
    [...names].map((name) => joined(folder, `${name}.java`)),
  );
}

/** A string may name a file, a folder of data, or the start of a name that the program finishes. */
function dataFiles(code: string, here: string, folder: Folder): string[] {
  const strings = stringsIn(code).filter((text) => /^[./\\]*\w[^\n]{0,99}$/.test(text));
  const inFolder = (name: string): string[] =>
    folder
      .list(name)
      .filter((file) => DATA_ENDING.test(file))
      .map((file) => joined(name, file));
  const finishes = (start: string): string[] =>
    inFolder(joined(start, '..')).filter(
      (name) => name.startsWith(start) && /^[\d_-]*\.\w+$/.test(name.slice(start.length)),
    );
  return strings.flatMap((text) => {
    const start = text.replace(/^[/\\]/, '').replace(/[/\\]*(\$?\{|%|$)[^]*/, '');
    const paths = [joined(start), joined(here, start), joined('..', start)];
    return paths.flatMap((path, order) => [
      path,
      ...(order < 2 || /\.\.|parent|dirname/.test(code) ? inFolder(path) : []),
      ...(order < 2 ? finishes(path) : []),
    ]);
  });
}
