import { languageOfFile, PROGRAM_LANGUAGES, type ProgramLanguage } from './languages.ts';

export interface ProgramFile {
  /** Its path from the folder that the program runs in, with `/` between folders. */
  name: string;
  text: string;
  /** It is data that is not UTF-8, so each character of the text is one of its bytes. */
  isBytes?: true;
}

/** The first file is the one that is started. The others are its modules and its data. */
export interface Program {
  language: ProgramLanguage;
  files: ProgramFile[];
}

export const MOST_FILES = 100;
export const MOST_CHARACTERS = 2_000_000;
export const TOO_MANY_FILES =
  'A program and its data may have at most 100 files, of 2 MB together. Leave out what it does not need.';

/** One number names a line of any file: line 7 of the file at index 2 is 2,000,007. */
export const LINES_PER_FILE = 1_000_000;

const PASTED_NAMES: Record<ProgramLanguage, string> = {
  python: 'program.py',
  javascript: 'program.js',
  typescript: 'program.ts',
  java: 'Program.java',
  cpp: 'program.cpp',
  other: 'program',
};

/** A program that was typed or pasted, and so has no file name of its own. */
export function programOf(language: ProgramLanguage, text: string): Program {
  return { language, files: [{ name: PASTED_NAMES[language], text }] };
}

/** For one that was stored, and may be damaged. */
export function isProgram(program: Program | undefined): boolean {
  if (!program || !PROGRAM_LANGUAGES.includes(program.language)) return false;
  const { files } = program;
  return (
    Array.isArray(files) &&
    files.length > 0 &&
    files.every((file) => typeof file?.name === 'string' && typeof file.text === 'string')
  );
}

export function isCode({ name }: ProgramFile, index: number): boolean {
  return index === 0 || languageOfFile(name) !== null;
}

export function isTooLarge(files: ProgramFile[]): boolean {
  const characters = files.reduce((total, { text }) => total + text.length, 0);
  return files.length > MOST_FILES || characters > MOST_CHARACTERS;
}

export function isSameProgram(a: Program, b: Program): boolean {
  return (
    a.files.length === b.files.length && a.files.every(({ text }, at) => text === b.files[at].text)
  );
}

/** Whether a run's program, which has only the files that it used, is still this one. */
export function isPartOf({ files: [main, ...others] }: Program, whole: Program): boolean {
  const isThere = (file: ProgramFile): boolean =>
    whole.files.some(({ name, text }) => name === file.name && text === file.text);
  return main.text === whole.files[0].text && others.every(isThere);
}

export function splitLine(line: number): { file: number; line: number } {
  return { file: Math.floor(line / LINES_PER_FILE), line: line % LINES_PER_FILE };
}

export function textOfLine({ files }: Program, number: number | null): string {
  const { file, line } = splitLine(number ?? 0);
  return files[file]?.text.split('\n')[line - 1] ?? '';
}

/** Strings are matched too, since one may hold the sign that starts a comment. */
const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const PYTHON_COMMENT = new RegExp(`("""[^]*?"""|'''[^]*?''')|${STRING}|(#.*)`, 'g');
const OTHER_COMMENT = new RegExp(String.raw`(\/\*[^]*?\*\/)|${STRING}|(\/\/.*)`, 'g');

/** Comments become spaces, so that everything else keeps its place. */
export function withoutComments(text: string, language: ProgramLanguage): string {
  const isPython = language === 'python';
  return text.replace(isPython ? PYTHON_COMMENT : OTHER_COMMENT, (match, block, line) =>
    line || (block && !isPython) ? match.replace(/./g, ' ') : match,
  );
}

/** All its code as one text, in which to look for what it mentions. */
export function codeOf({ language, files }: Program): string {
  return files
    .filter(isCode)
    .map(({ text }) => withoutComments(text, language))
    .join('\n');
}

export function mentionsSudoku({ files }: Program): boolean {
  return files.filter(isCode).some(({ name, text }) => /sudoku/i.test(name + text));
}

/** A guess from its text, for before it has been run. */
export function seemsToDefine({ files }: Program, name: string): boolean {
  return new RegExp(String.raw`\b${name}\s*[(=]`).test(files[0].text);
}

/** The text of each string in some code. */
export function stringsIn(code: string): string[] {
  const strings = code.match(new RegExp(`${STRING}|\`[^\`\n]*\``, 'g')) ?? [];
  return [...new Set(strings.map((string) => string.slice(1, -1)))];
}
