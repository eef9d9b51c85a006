// Which of a program's functions may be its solver or its validator.
import type { FunctionInfo } from '../record/recorder.ts';

/** A board, a row, a column and a size. */
const MOST_PARAMETERS = 4;
const MOST_GUESSED = 4;

/** A function that could be called from outside. `path` has its class too, as in `Solver.solve`. */
export interface Entry {
  path: string;
  name: string;
  file: number;
  parameters: string[];
  mentions: string[];
}

export function entryOf([path, file, parameters, mentions]: FunctionInfo): Entry {
  return { path, name: path.slice(path.lastIndexOf('.') + 1), file, parameters, mentions };
}

/** Those that the user may choose from. */
export function choosable(functions: Entry[]): Entry[] {
  return functions.filter(
    ({ name, parameters }) =>
      parameters.length <= MOST_PARAMETERS && !/^(__|main$|constructor$)/.test(name),
  );
}

export function findFunction(functions: Entry[], name: string): Entry | undefined {
  return (
    functions.find((entry) => entry.path === name) ?? functions.find((entry) => entry.name === name)
  );
}

export function isLeetCode({ name, parameters }: Entry): boolean {
  return /^(solve|isValid)Sudoku$/.test(name) && parameters.length === 1;
}

export function isValidator({ name, parameters }: Entry): boolean {
  return parameters.length === 1 && /valid|check/i.test(name) && !/solve(?!d)/i.test(name);
}

export function hasSolversName(name: string): boolean {
  return /solv|backtrack|search/i.test(name) && !/^(is|print|show)|solved/i.test(name);
}

export function isRecursive({ name, mentions }: Entry): boolean {
  return mentions.includes(name);
}

function callersOf({ name }: Entry, functions: Entry[]): Entry[] {
  return functions.filter(
    (other) => ![name, 'main'].includes(other.name) && other.mentions.includes(name),
  );
}

/**
 * The functions that may be the solver, in two ranks: those that no other one calls, and then the
 * others. A helper that works must not excuse the function that calls it wrongly.
 */
export function likelySolvers(functions: Entry[]): Entry[][] {
  const leetCode = functions.find((entry) => isLeetCode(entry) && !isValidator(entry));
  if (leetCode) return [[leetCode]];
  const isOutermost = (entry: Entry): boolean => callersOf(entry, functions).length === 0;
  const searches = (entry: Entry): boolean => hasSolversName(entry.name) || isRecursive(entry);
  const candidates = choosable(functions)
    .filter((entry) => !isValidator(entry) && (isOutermost(entry) || searches(entry)))
    .filter((entry) => entry.parameters.length <= 1 || searches(entry))
    .sort((a, b) => Number(searches(b)) - Number(searches(a)))
    .slice(0, MOST_GUESSED);
  return [candidates.filter(isOutermost), candidates.filter((entry) => !isOutermost(entry))];
}

/** Whether something else is meant to be called first, so that a call of ours alone proves nothing. */
export function needsSettingUp(functions: Entry[]): boolean {
  return choosable(functions).some(
    (entry) =>
      /^(init|load|set_?(up|board|grid)|prepare|build)/i.test(entry.name) &&
      callersOf(entry, functions).length === 0,
  );
}

/** A program's validator, unless it is only there to help a solver. */
export function validatorAmong(functions: Entry[]): Entry | undefined {
  if (functions.some(({ name }) => hasSolversName(name))) return undefined;
  const outermost = functions.filter(
    (entry) => callersOf(entry, functions).length === 0 && entry.name !== 'main',
  );
  return outermost.find(
    (entry) => isValidator(entry) && (isLeetCode(entry) || outermost.length === 1),
  );
}
