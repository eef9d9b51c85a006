import { kindOfCode } from '../sudoku/read/programs.ts';

/** What the page can run. The command line also runs Java. */
export const RUNNABLE = ['python', 'javascript', 'typescript'] as const;
export type Runnable = (typeof RUNNABLE)[number];

export const PROGRAM_LANGUAGES = [...RUNNABLE, 'java', 'cpp', 'other'] as const;
export type ProgramLanguage = (typeof PROGRAM_LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<ProgramLanguage, string> = {
  python: 'Python',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  java: 'Java',
  cpp: 'C++',
  other: 'Another language',
};

export function isRunnable(language: string): language is Runnable {
  return RUNNABLE.includes(language as Runnable);
}

const EXTENSIONS: [ProgramLanguage, RegExp][] = [
  ['python', /\.py$/i],
  ['javascript', /\.[cm]?js$/i],
  ['typescript', /\.[cm]?ts$/i],
  ['java', /\.java$/i],
  ['cpp', /\.(c|cc|cpp|cxx)$/i],
];

export function languageOfFile(name: string): ProgramLanguage | null {
  return EXTENSIONS.find(([, extension]) => extension.test(name))?.[0] ?? null;
}

/** The language of a text that defines a function. A board's literal alone is no program. */
export function languageOf(text: string): ProgramLanguage | null {
  const code = kindOfCode(text);
  return code === 'fragment' ? null : code;
}

/** Statements that tell the languages apart where no function does. */
const STATEMENTS: [ProgramLanguage, RegExp][] = [
  [
    'python',
    /^[ \t]*(for .+ in|while|if|elif|with) [^\n]*:[ \t]*(#.*)?$|^(from [\w.]+ )?import [\w., ]+$/m,
  ],
  ['typescript', /^[ \t]*(const|let) \w+: *[\w[\]<>]+ *=/m],
  ['javascript', /\b(const|let|var) [\w[{][^=\n]*=|\bconsole\.log\(|\bfor *\((const|let|var) /],
  ['python', /^[ \t]*print\(.*\)[ \t]*$|\b(True|False|None)\b|\bfor \w+ in range\(/m],
];

/** The language of a text that is known to be code, though it may define no function. */
export function languageOfCode(text: string): ProgramLanguage | null {
  return languageOf(text) ?? STATEMENTS.find(([, sign]) => sign.test(text))?.[0] ?? null;
}

/** For a language that is not run here, where the source is all that we have. */
export function looksLikeValidator(text: string): boolean {
  return /valid/i.test(text) && !/solv|backtrack|\] *=[^=].*\n[^]*\] *= *('\.'|0)/i.test(text);
}
