// The exercises that are judged. Each is known by LeetCode's name and number of parameters.
import {
  allDifferent,
  letterGrid,
  numbers,
  text,
  wholeNumber,
  type Argument,
  type Parameter,
} from './parameters.ts';
import * as reference from './references.ts';

export interface Exercise {
  name: string;
  title: string;
  /** These two are for a built-in exercise. */
  leetCode?: number;
  returns?: 'string[]' | 'number[][]' | 'string[][]' | 'boolean';
  task: string;
  parameters: Parameter[];
  /** The answers may come in any order. With this, so may the entries of each. */
  isUnordered?: true;
  /** The answer is one value, in which every order counts. */
  isExact?: true;
  solve(...args: never[]): unknown;
  example: Argument[];
  /** The smallest come first. */
  trials: Argument[][];
}

const each = (...values: Argument[]): Argument[][] => values.map((value) => [value]);
const lists = (text: string): number[][] =>
  text.split(' ').map((list) => list.split(',').map(Number));

/** From `2,3:7`, which is a list and a target. */
const sums = (text: string): Argument[][] =>
  text.split(' ').map((trial) => [...lists(trial.split(':')[0]), Number(trial.split(':')[1])]);

/** From `AB/CD:ABD`, which is two rows and a word. */
const searches = (text: string): Argument[][] =>
  text.split(' ').map((trial) => {
    const [rows, word] = trial.split(':');
    return [rows.split('/').map((row) => [...row]), word];
  });

export const EXERCISES: readonly Exercise[] = [
  {
    name: 'subsets',
    title: 'Subsets',
    leetCode: 78,
    task: 'The numbers all differ. List every way to pick some of them, from none to all.',
    parameters: [allDifferent(numbers('nums', 10, -10, 10))],
    returns: 'number[][]',
    isUnordered: true,
    solve: reference.subsets,
    example: [[1, 2, 3]],
    trials: each(
      ...lists('1 0 1,2 2,1 0,-1 1,2,3 3,1,2 -2,0,5 1,2,3,4 4,-1,0,10 5,3,1,4,2 9,0,3,5,7,-10,1'),
    ),
  },
  {
    name: 'permute',
    title: 'Permutations',
    leetCode: 46,
    task: 'The numbers all differ. List every order that they can be put in.',
    parameters: [allDifferent(numbers('nums', 6, -10, 10))],
    returns: 'number[][]',
    solve: reference.orders,
    example: [[1, 2, 3]],
    trials: each(
      ...lists('1 0 1,2 0,1 2,-1 1,2,3 3,1,2 0,-1,1 1,2,3,4 5,4,6,2 -10,0,10,3,1 6,3,2,7,4,-1'),
    ),
  },
  {
    name: 'letterCombinations',
    title: 'Keypad letters',
    leetCode: 17,
    task: 'On a phone, the keys 2 to 9 have abc, def, ghi, jkl, mno, pqrs, tuv and wxyz. List every word that these digits can type.',
    parameters: [text('digits', /^[2-9]{1,4}$/)],
    returns: 'string[]',
    solve: reference.spellings,
    example: ['23'],
    trials: each(...'2 3 4 5 6 7 8 9 22 23 32 79 234 727 999 5678'.split(' ')),
  },
  {
    name: 'generateParenthesis',
    title: 'Balanced brackets',
    leetCode: 22,
    task: 'List every string of n opening and n closing brackets in which each closing one has an opening one before it to match.',
    parameters: [wholeNumber('n', 8)],
    returns: 'string[]',
    solve: reference.brackets,
    example: [3],
    trials: each(1, 2, 3, 4, 5, 6, 7),
  },
  {
    name: 'combinationSum',
    title: 'Combination sum',
    leetCode: 39,
    task: 'The candidates all differ, and each may be used again and again. List every group of them that adds up to the target.',
    parameters: [allDifferent(numbers('candidates', 8, 2, 40)), wholeNumber('target', 30)],
    returns: 'number[][]',
    isUnordered: true,
    solve: reference.sumsWithRepeats,
    example: [[2, 3, 5], 7],
    trials: sums(
      '2:1 2:2 2:3 2:4 2,3:3 3,2:2 2,3:5 3,2:5 2,3:6 2,3,5:7 10,2,3:5 5,2,3:8 2,3,6,7:7 8,7,4,3:11 7,3,2:18 9,2,12,5,4:20',
    ),
  },
  {
    name: 'combinationSum2',
    title: 'Combination sum, each once',
    leetCode: 40,
    task: 'Each candidate may be used once, and some are equal. List every group of them that adds up to the target, with no group twice.',
    parameters: [numbers('candidates', 12, 1, 50), wholeNumber('target', 30)],
    returns: 'number[][]',
    isUnordered: true,
    solve: reference.sumsOfEachOnce,
    example: [[1, 2, 2, 3], 5],
    trials: sums(
      '1:1 2:1 1:2 1,1:1 1,1:2 2,1:1 1,2:3 1,1,1:2 1,2,1:3 2,1,2:2 10,2,3:5 1,2,2,3:5 3,1,3,1:4 2,5,2,1,2:5 4,1,6,1,2,3,4:8 3,1,3,5,1,1,2,4,2:9',
    ),
  },
  {
    name: 'subsetsWithDup',
    title: 'Subsets with repeats',
    leetCode: 90,
    task: 'Some of the numbers are equal. List every way to pick some of them, with no pick twice.',
    parameters: [numbers('nums', 10, -10, 10)],
    returns: 'number[][]',
    isUnordered: true,
    solve: reference.subsets,
    example: [[1, 2, 2]],
    trials: each(
      ...lists('1 0 1,1 1,2 2,1 1,1,1 1,2,2 1,1,2 2,1,2 1,2,3 -1,0,-1,0 4,4,4,1,4 10,2,1,2,10,1,3'),
    ),
  },
  {
    name: 'partition',
    title: 'Palindrome cuts',
    leetCode: 131,
    task: 'List every way to cut the text into pieces that each read the same backwards.',
    parameters: [text('s', /^[a-z]{1,12}$/)],
    returns: 'string[][]',
    solve: reference.palindromeCuts,
    example: ['aab'],
    trials: each(
      ...'a aa ab aaa aab aba abb abc abba abca abab abcba aabaa abcdba racecar cbbbccab'.split(
        ' ',
      ),
    ),
  },
  {
    name: 'exist',
    title: 'Word search',
    leetCode: 79,
    task: 'Say whether the word can be traced on the board, going up, down, left or right, with no cell used twice.',
    parameters: [letterGrid('board', 5), text('word', /^[a-z]{1,10}$/i)],
    returns: 'boolean',
    solve: reference.hasWord,
    example: searches('CAT/ARE:CARE')[0],
    trials: searches(
      'A:A A:B A:a A:AA AB:AB AB:BA A/B:AB A/B:BA AA:AA AA:AAA AB:AC AB:ABA AAB:AB ABC:AC ABC:CA A/B/C:AC A/B/C:CA AAB:AAB BAA:AAB AB/CD:AD AB/CD:BC AB/CD:ABDC AB/CD:ACDB AB/CD:DBAC AB/CD:ABDCA AA/BA:AAAB AB/AA:AAAB AA/AB:AAAA CAT/ARE:CARE CAA/AAA/BCD:AAB ABC/FED/GHI:IHGFEDCBA ABCE/SFES/ADEE:ABCESEEEFS AAA/ABA/AAA:AAAAAAAAB AAA/AAA/AAB:BAAAAAAAA',
    ),
  },
  {
    name: 'solveNQueens',
    title: 'N-Queens',
    leetCode: 51,
    task: 'List every n×n board with n queens of which no two share a row, a column or a diagonal. A board is a list of strings, with Q for a queen and . for an empty square.',
    parameters: [wholeNumber('n', 9)],
    returns: 'string[][]',
    solve: reference.queenBoards,
    example: [4],
    trials: each(1, 2, 3, 4, 5, 6, 7),
  },
];

/** Such as `subsets/1`. */
export function signatureOf({
  name,
  parameters,
}: Pick<Exercise, 'name'> & { parameters: unknown[] }): string {
  return `${name}/${parameters.length}`;
}

export function exerciseNamed(name?: string): Exercise | undefined {
  return EXERCISES.find((exercise) => exercise.name === name);
}
