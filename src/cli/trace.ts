import { openSteps } from '../player/kinds.ts';
import { MISTAKES } from '../problems/mistakes.ts';
import { SIZED_PROBLEMS, sudokuOf, type Subject } from '../problems/problems.ts';
import type { Frame } from '../search/frame.ts';
import { isCutShort } from '../search/timeline.ts';
import { counted, number } from '../search/words.ts';
import { ALGORITHMS } from '../sudoku/algorithms.ts';
import { parseLine, toLine } from '../sudoku/board.ts';
import { problemIn, runMaker, wholeNumber } from './arguments.ts';
import { INPUT, type Command } from './command.ts';
import { loadPuzzles } from './input.ts';
import { print, showCount, warn } from './output.ts';

export const trace: Command = {
  summary: "Print the steps of the first puzzle's run, as JSON Lines",
  operand: INPUT,
  options: {
    algorithm: { value: 'A', help: `${ALGORITHMS.join(', ')} (default: in-order)` },
    mistake: { value: 'M', help: `Break in-order: ${MISTAKES.join(', ')}` },
    problem: {
      value: 'NAME',
      replacesOperand: true,
      help: `In place of INPUT: ${SIZED_PROBLEMS.join(', ')}`,
    },
    size: { value: 'N', help: "That problem's size" },
    all: { help: 'Go on after a solution, to find them all' },
    from: { value: 'STEP', help: 'Start at this step (default: 1)' },
    count: { value: 'N', help: 'Print N steps at most (default: all)' },
  },
  async run(options, input) {
    const runOf = runMaker(options);
    const from = wholeNumber(options, 'from', 1) ?? 1;
    const count = wholeNumber(options, 'count', 0) ?? Infinity;
    const subject = problemIn(options) ?? (await firstPuzzleIn(input));
    if (!subject) return;

    const { timeline } = openSteps(runOf(subject));
    while (!timeline.end && timeline.steps < from) {
      timeline.count();
      showCount(timeline.steps);
    }
    if (timeline.steps >= from) await print(recordsOf(timeline.framesFrom(from), from + count));
    const steps = counted(timeline.steps, 'step');
    if (isCutShort(timeline.end) && from + count > timeline.steps)
      warn(`Note: the run was stopped after ${steps}, before its end.`);
    else if (timeline.steps < from) warn(`Note: the run has only ${steps}.`);
  },
};

async function firstPuzzleIn(input: string): Promise<Subject | undefined> {
  const { puzzles } = await loadPuzzles(input);
  if (puzzles.length > 1) warn(`Note: tracing the first of ${number(puzzles.length)} puzzles.`);
  return puzzles[0] && sudokuOf(parseLine(puzzles[0].line));
}

function* recordsOf(frames: Iterable<Frame>, stopAt: number): Generator<string> {
  // Most steps leave the board as it was.
  let shown = null;
  let line = '';
  for (const { step, event, board } of frames) {
    if (step >= stopAt) return;
    if (board !== shown) line = toLine((shown = board));
    yield JSON.stringify({ step, ...event, board: line });
  }
}
