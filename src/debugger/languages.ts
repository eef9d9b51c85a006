/** What the page can run. The command line also runs Java. */
export const RUNNABLE = ['python', 'javascript', 'typescript'] as const;
export type Runnable = (typeof RUNNABLE)[number];

export const PROGRAM_LANGUAGES = [...RUNNABLE, 'java', 'cpp', 'other'] as const;
export type ProgramLanguage = (typeof PROGRAM_LANGUAGES)[number];

export const PROGRAM_LANGUAGE_NAMES: Record<ProgramLanguage, string> = {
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

/** How a function begins in each language. The first that matches is taken. */
const SIGNS: [ProgramLanguage, RegExp][] = [
  ['python', /^[ \t]*(async )?def \w+ *\([^)]*\)[^:\n]*:/m],
  ['cpp', /^#include\b|\bvector<.*\) *(const *)?\{|^[ \t]*public:/m],
  ['other', /^[ \t]*(pub )?(fn|func|fun|def) \w+|^using System|\bpublic \w+ [A-Z]\w*\(/m],
  // Before Java, since both have `private static`. Only here does a type follow its name.
  [
    'typescript',
    /\(\w+: *(string|number|\w+\[\]|Array<|[A-Z]\w*)[^)]*\)[^\n]*(\{|=>)|\): *(boolean|void) *\{/,
  ],
  [
    'java',
    /^[ \t]*((public|private|static) +)+(?!async|static|get |set )[\w<>[\]]+ +\w+ *\(|\bboolean \w+ *\(/m,
  ],
  ['cpp', /^(bool|void|int) \w+ *\([^)]*\)\s*\{/m],
  ['javascript', /\bfunction\b[ *]*\w* *\([^)]*\)\s*\{|\) *=> *\{|^[ \t]*(export )?class \w+ *\{/m],
];

/** A function is defined near the top of any program, and a collection of puzzles may be huge. */
const SEARCHED_LENGTH = 20_000;

/** The language of a text that defines a function. A board's literal alone is no program. */
export function languageOf(text: string): ProgramLanguage | null {
  // Line numbers and odd spaces do not hide it, so that they can be named when it is run.
  const start = text
    .slice(0, SEARCHED_LENGTH)
    .replace(/^ *\d+[.:|]?/gm, '')
    .replaceAll('\u00a0', ' ');
  return SIGNS.find(([, sign]) => sign.test(start))?.[0] ?? null;
}

/** For a language that is not run here, where the source is all that we have. */
export function looksLikeValidator(text: string): boolean {
  return /valid/i.test(text) && !/solv|backtrack|\] *=[^=].*\n[^]*\] *= *('\.'|0)/i.test(text);
}
