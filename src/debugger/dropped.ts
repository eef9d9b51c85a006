// What to make of files that are dropped on the page. Only a run shows which of them are used.
import { basename, extname } from 'pathe';
import { languageOfFile } from './languages.ts';
import { codeOf, type Program, type ProgramFile } from './program.ts';

/** Files that were dropped together, led by the one that names most of the others. `null` if none is code. */
export function programOfFiles(files: ProgramFile[]): Program | null {
  const programs = files.flatMap((main) => {
    const language = languageOfFile(main.name);
    return language ? { language, files: [main, ...files.filter((file) => file !== main)] } : [];
  });
  const [likeliest] = programs.sort((a, b) => likelihoodOf(b) - likelihoodOf(a));
  return likeliest ?? null;
}

/**
 * A program with files that it names added, or renewed. `null` if they are another program.
 * A dropped file has no folder, so one that the last run `lacked` goes where it was looked for.
 */
export function withFiles(
  program: Program,
  dropped: ProgramFile[],
  lacked: string[] = [],
): Program | null {
  // The next student's main.py must not run with the last one's modules.
  if (dropped.some(({ name }) => name === program.files[0].name)) return null;
  const places = [...program.files.map(({ name }) => name), ...lacked];
  const added = dropped.map((file) => ({
    ...file,
    name: places.find((place) => basename(place) === file.name) ?? file.name,
  }));
  const renewed = program.files.map((old) => added.find(({ name }) => name === old.name) ?? old);
  const whole = { ...program, files: [...new Set([...renewed, ...added])] };
  const isWanted = (file: ProgramFile): boolean => {
    const others = { ...whole, files: whole.files.filter((other) => other !== file) };
    return places.includes(file.name) || (canUse(program, file) && isNamedIn(codeOf(others), file));
  };
  return added.length > 0 && added.every(isWanted) ? whole : null;
}

/** Whether a program has each name that a call calls, as a later version of the same one would. */
export function suits(call: string, program: Program): boolean {
  const names = codeOf(program).split(/[^\p{L}\p{N}_$]+/u);
  const called = call.match(/[\p{L}\p{N}_$]+(?=\()/gu) ?? [];
  return called.every((name) => names.includes(name));
}

/** That it is the first file which starts the others. */
function likelihoodOf({ language, files: [main, ...others] }: Program): number {
  const code = codeOf({ language, files: [main] });
  const isNamedMain = /^(main|index|app)\./i.test(main.name) || /__main__|void main/.test(code);
  const modules = others.filter((file) => languageOfFile(file.name) && isNamedIn(code, file));
  const isModule = others.some(
    (file) => languageOfFile(file.name) && isNamedIn(codeOf({ language, files: [file] }), main),
  );
  return 2 * modules.length + Number(isNamedMain) - (isModule ? 2 * others.length : 0);
}

/** Data, or a module in its own language. JavaScript and TypeScript load each other. */
function canUse({ language }: Program, { name }: ProgramFile): boolean {
  const both = [language, languageOfFile(name) ?? language];
  return both[0] === both[1] || both.every((each) => ['javascript', 'typescript'].includes(each));
}

/** A module is named without its ending. */
function isNamedIn(code: string, { name }: ProgramFile): boolean {
  if (!languageOfFile(name)) return code.includes(basename(name));
  return code.split(/[^\p{L}\p{N}_-]+/u).includes(basename(name, extname(name)));
}
