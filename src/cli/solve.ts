import { outcomeOf } from '../problems/outcome.ts';
import { totalChecks, type Frame, type Totals } from '../search/frame.ts';
import { counted, number } from '../search/words.ts';
import { isSolver, SOLVERS } from '../sudoku/algorithms.ts';
import { toLine, type Board } from '../sudoku/board.ts';
import { finish } from '../sudoku/counted/finish.ts';
import { algorithmOf, wholeNumber } from './arguments.ts';
import { describeClashes } from './clashes.ts';
import { INPUT, Refusal, type Command } from './command.ts';
import { showCount } from './output.ts';
import { JSON_OPTION, report, type PuzzleResult } from './report.ts';

export const solve: Command = {
  summary: 'Solve each puzzle by backtracking, and count the steps',
  operand: INPUT,
  options: {
    algorithm: { value: 'A', help: `${SOLVERS.join(', ')} (default: in-order)` },
    'max-steps': { value: 'N', help: 'Leave a run unfinished after N steps (default: 1e10)' },
    json: JSON_OPTION,
  },
  async run(options, input) {
    const solver = algorithmOf(options);
    if (!isSolver(solver)) {
      throw new Refusal(
        `${solver} only validates: give it to trace. The solvers are: ${SOLVERS.join(', ')}.`,
      );
    }
    const maxSteps = wholeNumber(options, 'max-steps', 0) ?? 1e10;
    await report(options, input, (puzzle) =>
      resultOf(puzzle, finish(puzzle, solver, maxSteps, showCount)),
    );
  },
};

function resultOf(puzzle: Board, last: Frame): PuzzleResult {
  const { step: steps, event, board, totals } = last;
  const outcome = outcomeOf(event) ?? 'unfinished';
  const passed = outcome === 'solved';
  return {
    passed,
    record: { outcome, solution: passed ? toLine(board) : null, steps, ...totals },
    grid: passed ? board : puzzle,
    sentences:
      outcome === 'invalid'
        ? ['Invalid: the givens clash, so there is no search.', ...describeClashes(puzzle)]
        : [describeEnd(last), describeTotals(totals)],
  };
}

function describeEnd({ step, event }: Frame): string {
  const steps = counted(step, 'step');
  if (event?.type === 'solved') return `Solved in ${steps}.`;
  if (event?.type === 'unsolvable') return `Unsolvable: every way failed, in ${steps}.`;
  return `Unfinished after ${steps}. Raise --max-steps, or try another --algorithm.`;
}

function describeTotals(totals: Totals): string {
  const byUnit = Object.entries(totals.checks).map(([unit, n]) => `${number(n)} ${unit}`);
  const checks = `${counted(totalChecks(totals), 'check')} (${byUnit.join(', ')})`;
  return `${checks}, ${counted(totals.placements, 'guess', 'guesses')}, ${counted(totals.undos, 'undo')}.`;
}
