import { FORMS, type FunctionInfo } from '../record/recorder.ts';
import type { Call } from './session.ts';

/** A board, a row and a column. */
const MOST_PARAMETERS = 3;
const MOST_GUESSED = 4;

/** A function that could be called from outside. `path` has its class too, as in `Solver.solve`. */
export interface Entry {
  path: string;
  name: string;
  parameters: number;
  mentions: string[];
}

export function entryOf([path, parameters, mentions]: FunctionInfo): Entry {
  return { path, name: path.slice(path.lastIndexOf('.') + 1), parameters, mentions };
}

/** Those that the user may choose from. */
export function choosable(functions: Entry[]): string[] {
  const isCallable = (info: Entry): boolean =>
    info.parameters <= MOST_PARAMETERS && !/^(__|main$|constructor$)/.test(info.name);
  return [...new Set(functions.filter(isCallable).map(({ path }) => path))];
}

export function findFunction(functions: Entry[], name: string): Entry | undefined {
  return (
    functions.find((info) => info.path === name) ?? functions.find((info) => info.name === name)
  );
}

export function isLeetCode(info: Entry, problem: 'solveSudoku' | 'isValidSudoku'): boolean {
  return info.name === problem && info.parameters === 1;
}

export function isValidator(info: Entry): boolean {
  return info.parameters === 1 && /valid|check/i.test(info.name) && !/solv/i.test(info.name);
}

/** Whether no other function, besides `main`, calls it. */
export function isOutermost(info: Entry, functions: Entry[]): boolean {
  const name = info.name;
  return !functions.some(
    (other) => ![name, 'main'].includes(other.name) && other.mentions.includes(name),
  );
}

/** The functions that may be the solver, likeliest first. Only a recursive one is sent row 0, column 0. */
export function likelySolvers(functions: Entry[]): Entry[] {
  const leetCode = functions.find((info) => isLeetCode(info, 'solveSudoku'));
  if (leetCode) return [leetCode];
  const names = choosable(functions);
  const isNamedSo = (info: Entry): boolean => /solv|backtrack|search/i.test(info.name);
  const score = (info: Entry): number =>
    2 * Number(isOutermost(info, functions)) + Number(isNamedSo(info));
  return functions
    .filter((info) => names.includes(info.path) && score(info) > 0 && !isValidator(info))
    .filter((info) => info.parameters <= 1 || info.mentions.includes(info.name))
    .sort((a, b) => Number(isNamedSo(b)) - Number(isNamedSo(a)) || score(b) - score(a))
    .slice(0, MOST_GUESSED);
}

/** A program's validator, unless it is only there to help a solver. */
export function validatorAmong(functions: Entry[]): Entry | undefined {
  if (functions.some((info) => /solv/i.test(info.name))) return undefined;
  const outermost = functions.filter(
    (info) => isOutermost(info, functions) && info.name !== 'main',
  );
  return outermost.find(
    (info) => isLeetCode(info, 'isValidSudoku') || (isValidator(info) && outermost.length === 1),
  );
}

/** The ways to hand it a board, likeliest first. Other sites use LeetCode's names with numbers. */
export function callsOf(info: Entry, source: string): Call[] {
  const hasDot = /(['"`])\.\1/.test(source);
  const isOnLeetCode = isLeetCode(info, 'solveSudoku') || isLeetCode(info, 'isValidSudoku');
  const forms = hasDot || isOnLeetCode ? FORMS : [...FORMS.slice(1), FORMS[0]];
  const mustSolveInPlace = isOnLeetCode && hasDot;
  return forms.map((form) => ({
    entry: info.path,
    form,
    mustSolveInPlace: mustSolveInPlace && form === 'strings',
  }));
}
