import { languageOfFile } from './languages.ts';
import { neededFiles } from './needed-files.ts';
import type { Program, ProgramFile } from './program.ts';

/** Files that were dropped together, led by the one that brings in most of the others. `null` if none is code. */
export function programOfFiles(files: ProgramFile[]): Program | null {
  const isNamedMain = ({ name, text }: ProgramFile): number =>
    Number(/^(main|index|app)\./i.test(name) || /__main__|void main/.test(text));
  const [main] = files
    .filter(({ name }) => languageOfFile(name))
    .sort(
      (a, b) => reach(b, files).length - reach(a, files).length || isNamedMain(b) - isNamedMain(a),
    );
  return main
    ? {
        language: languageOfFile(main.name)!,
        files: [main, ...files.filter((file) => file !== main)],
      }
    : null;
}

/** A program with files that it names added, or renewed. `null` if they are another program. */
export function withFiles(program: Program, added: ProgramFile[]): Program | null {
  // The next student's main.py must not run with the last one's modules.
  if (added.some(({ name }) => name === program.files[0].name)) return null;
  const renewed = program.files.map((old) => added.find(({ name }) => name === old.name) ?? old);
  const files = [...new Set([...renewed, ...added])];
  const needed = reach(files[0], files);
  return files.length > 1 && added.every(({ name }) => needed.includes(name))
    ? { ...program, files }
    : null;
}

function reach(main: ProgramFile, files: ProgramFile[]): string[] {
  const folder = {
    read: (name: string) => files.find((file) => file.name === name)?.text ?? null,
    list: (name: string) => (name === '' ? files.map((file) => file.name) : []),
  };
  return neededFiles(main, languageOfFile(main.name) ?? 'other', folder).map(({ name }) => name);
}
