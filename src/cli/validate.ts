import type { Board } from '../sudoku/board.ts';
import { findSolutions, type SolutionCount } from '../sudoku/solutions.ts';
import { describeClashes } from './clashes.ts';
import { INPUT, type Command } from './command.ts';
import { JSON_OPTION, report, type PuzzleResult } from './report.ts';

const VALID: Record<SolutionCount, string> = {
  none: 'Valid, but it has no solution.',
  one: 'Valid, with one solution.',
  many: 'Valid, with more than one solution.',
  unknown: 'Valid. How many solutions it has is unknown: the search ran out of time.',
};

export const validate: Command = {
  summary: 'Say whether each puzzle is valid, and how many solutions it has',
  operand: INPUT,
  options: { json: JSON_OPTION },
  run: (options, input) => report(options, input, resultOf),
};

function resultOf(puzzle: Board): PuzzleResult {
  const clashes = describeClashes(puzzle);
  const valid = clashes.length === 0;
  const solutions = findSolutions(puzzle).count;
  return {
    passed: valid,
    record: { valid, solutions },
    grid: puzzle,
    sentences: valid ? [VALID[solutions]] : ['Invalid: the givens clash.', ...clashes],
  };
}
