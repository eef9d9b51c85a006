// Plain answers to the exercises, against which a student's are held.

const KEYPAD = ['', '', 'abc', 'def', 'ghi', 'jkl', 'mno', 'pqrs', 'tuv', 'wxyz'];

function distinct<T>(answers: T[]): T[] {
  return [...new Map(answers.map((answer) => [String(answer), answer])).values()];
}

function sorted(numbers: number[]): number[] {
  return numbers.toSorted((a, b) => a - b);
}

export function spellings(digits: string): string[] {
  if (digits === '') return [''];
  const tails = spellings(digits.slice(1));
  return [...KEYPAD[Number(digits[0])]].flatMap((letter) => tails.map((tail) => letter + tail));
}

export function brackets(toOpen: number, toClose: number = toOpen): string[] {
  if (toClose === 0) return [''];
  const opening = toOpen > 0 ? brackets(toOpen - 1, toClose) : [];
  const closing = toClose > toOpen ? brackets(toOpen, toClose - 1) : [];
  return [...opening.map((rest) => `(${rest}`), ...closing.map((rest) => `)${rest}`)];
}

function sums(numbers: number[], target: number, mayRepeat: boolean): number[][] {
  if (target === 0) return [[]];
  return numbers.flatMap((first, at) => {
    if (first > target || first === numbers[at - 1]) return [];
    const rests = sums(numbers.slice(mayRepeat ? at : at + 1), target - first, mayRepeat);
    return rests.map((rest) => [first, ...rest]);
  });
}

export function sumsWithRepeats(numbers: number[], target: number): number[][] {
  return sums(sorted(numbers), target, true);
}

export function sumsOfEachOnce(numbers: number[], target: number): number[][] {
  return sums(sorted(numbers), target, false);
}

export function orders(numbers: number[]): number[][] {
  if (numbers.length === 0) return [[]];
  return numbers.flatMap((first, at) =>
    orders(numbers.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  );
}

export function queenBoards(size: number, columns: number[] = []): string[][] {
  const row = columns.length;
  const all = [...Array(size).keys()];
  if (row === size)
    return [columns.map((queen) => all.map((column) => (column === queen ? 'Q' : '.')).join(''))];
  const isSafe = (column: number): boolean =>
    columns.every((other, above) => other !== column && Math.abs(other - column) !== row - above);
  return all.filter(isSafe).flatMap((column) => queenBoards(size, [...columns, column]));
}

export function subsets(numbers: number[]): number[][] {
  if (numbers.length === 0) return [[]];
  const [first, ...others] = sorted(numbers);
  return distinct(subsets(others).flatMap((rest) => [rest, [first, ...rest]]));
}

export function hasWord(grid: string[][], word: string): boolean {
  function spells(row: number, column: number, used: string[]): boolean {
    const cell = `${row} ${column}`;
    if (grid[row]?.[column] !== word[used.length] || used.includes(cell)) return false;
    const path = [...used, cell];
    if (path.length === word.length) return true;
    return [-1, 1].some((by) => spells(row + by, column, path) || spells(row, column + by, path));
  }
  return grid.some((letters, row) => letters.some((_, column) => spells(row, column, [])));
}

export function palindromeCuts(text: string): string[][] {
  if (text === '') return [[]];
  const starts = [...text].map((_, at) => text.slice(0, at + 1));
  return starts
    .filter((start) => start === [...start].reverse().join(''))
    .flatMap((start) => palindromeCuts(text.slice(start.length)).map((rest) => [start, ...rest]));
}
