// What an exercise's arguments may be. Each stays within LeetCode's limits, which a right answer may
// rely on, and is small enough for the plain reference.

export type Argument = number | string | boolean | null | Argument[];

export interface Parameter {
  name: string;
  type: 'number' | 'string' | 'number[]' | 'string[][]';
  allows(value: Argument): boolean;
}

export function typeOf(value: unknown): Parameter['type'] | null {
  if (typeof value === 'string') return 'string';
  if (typeof value === 'number') return 'number';
  if (!Array.isArray(value)) return null;
  if (value.every((entry) => typeof entry === 'number')) return 'number[]';
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.every((entry) => typeof entry === 'string');
  return value.every(isRow) ? 'string[][]' : null;
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && least <= value && value <= most;
}

export function wholeNumber(name: string, most: number): Parameter {
  return { name, type: 'number', allows: (value) => isWithin(value as number, 1, most) };
}

export function text(name: string, pattern: RegExp): Parameter {
  return { name, type: 'string', allows: (value) => pattern.test(value as string) };
}

export function numbers(name: string, longest: number, least: number, most: number): Parameter {
  function allows(value: Argument): boolean {
    const list = value as number[];
    return isWithin(list.length, 1, longest) && list.every((each) => isWithin(each, least, most));
  }
  return { name, type: 'number[]', allows };
}

export function allDifferent(list: Parameter): Parameter {
  const hasNoRepeat = (value: number[]): boolean => new Set(value).size === value.length;
  return { ...list, allows: (value) => list.allows(value) && hasNoRepeat(value as number[]) };
}

export function letterGrid(name: string, side: number): Parameter {
  function allows(value: Argument): boolean {
    const rows = value as string[][];
    const isRow = (row: string[]): boolean =>
      row.length === rows[0].length && row.every((letter) => /^[a-z]$/i.test(letter));
    return isWithin(rows.length, 1, side) && isWithin(rows[0].length, 1, side) && rows.every(isRow);
  }
  return { name, type: 'string[][]', allows };
}
