import { FORMS, type FunctionInfo } from './recorder.ts';
import type { Call } from './session.ts';

/** A board, a row and a column. */
const MOST_PARAMETERS = 3;
const MOST_GUESSED = 4;

const shortName = ([name]: FunctionInfo): string => name.slice(name.lastIndexOf('.') + 1);

/** Those that the user may choose from. */
export function choosable(functions: FunctionInfo[]): string[] {
  const isCallable = (info: FunctionInfo): boolean =>
    info[1] <= MOST_PARAMETERS && !/^(__|main$|constructor$)/.test(shortName(info));
  return [...new Set(functions.filter(isCallable).map(([name]) => name))];
}

export function findFunction(functions: FunctionInfo[], name: string): FunctionInfo | undefined {
  return (
    functions.find((info) => info[0] === name) ?? functions.find((info) => shortName(info) === name)
  );
}

export function isLeetCode(info: FunctionInfo, problem: 'solveSudoku' | 'isValidSudoku'): boolean {
  return shortName(info) === problem && info[1] === 1;
}

export function isValidator(info: FunctionInfo): boolean {
  return info[1] === 1 && /valid|check/i.test(shortName(info)) && !/solv/i.test(shortName(info));
}

/** Whether no other function, besides `main`, calls it. */
export function isOutermost(info: FunctionInfo, functions: FunctionInfo[]): boolean {
  const name = shortName(info);
  return !functions.some(
    (other) => ![name, 'main'].includes(shortName(other)) && other[2].includes(name),
  );
}

/** The functions that may be the solver, likeliest first. Only a recursive one is sent row 0, column 0. */
export function likelySolvers(functions: FunctionInfo[]): FunctionInfo[] {
  const leetCode = functions.find((info) => isLeetCode(info, 'solveSudoku'));
  if (leetCode) return [leetCode];
  const names = choosable(functions);
  const isNamedSo = (info: FunctionInfo): boolean => /solv|backtrack|search/i.test(shortName(info));
  const score = (info: FunctionInfo): number =>
    2 * Number(isOutermost(info, functions)) + Number(isNamedSo(info));
  return functions
    .filter((info) => names.includes(info[0]) && score(info) > 0 && !isValidator(info))
    .filter((info) => info[1] <= 1 || info[2].includes(shortName(info)))
    .sort((a, b) => Number(isNamedSo(b)) - Number(isNamedSo(a)) || score(b) - score(a))
    .slice(0, MOST_GUESSED);
}

/** A program's validator, unless it is only there to help a solver. */
export function validatorAmong(functions: FunctionInfo[]): FunctionInfo | undefined {
  if (functions.some((info) => /solv/i.test(shortName(info)))) return undefined;
  const outermost = functions.filter(
    (info) => isOutermost(info, functions) && shortName(info) !== 'main',
  );
  return outermost.find(
    (info) => isLeetCode(info, 'isValidSudoku') || (isValidator(info) && outermost.length === 1),
  );
}

/** The ways to hand it a board, likeliest first. Other sites use LeetCode's names with numbers. */
export function callsOf(info: FunctionInfo, source: string): Call[] {
  const hasDot = /(['"`])\.\1/.test(source);
  const isOnLeetCode = isLeetCode(info, 'solveSudoku') || isLeetCode(info, 'isValidSudoku');
  const forms = hasDot || isOnLeetCode ? FORMS : [...FORMS.slice(1), FORMS[0]];
  const mustSolveInPlace = isOnLeetCode && hasDot;
  return forms.map((form) => ({
    entry: info[0],
    form,
    mustSolveInPlace: mustSolveInPlace && form === 'strings',
  }));
}
