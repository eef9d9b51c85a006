// What is known of a run without running it. The page imports this, and leaves the timelines to the worker.
import { problemOf } from '../problems/problems.ts';
import { firstFrame, type Frame } from '../search/frame.ts';
import { sizeOf, toLine } from '../sudoku/board.ts';
import { printAction } from '../sudoku/hand/actions.ts';
import { openingFrame } from '../sudoku/hand/opening.ts';
import type { Run } from './run.ts';

/** Two runs with the same key have the same steps. A run that goes on from another begins with its key. */
export function keyOf(run: Run): string {
  return [run.kind, run.problem, toLine(run.puzzle), ...detailsOf(run), ''].join();
}

/** What decides its steps, besides its puzzle. */
function detailsOf(run: Run): unknown[] {
  switch (run.kind) {
    case 'search':
      return [run.algorithm, run.findsAll || '', run.mistake];
    case 'hand':
      return [
        toLine(firstFrameOf(run).board),
        ...run.actions.map((action) => printAction(action, sizeOf(run.puzzle))),
      ];
    case 'validator':
      return [run.algorithm];
    case 'program':
      return [run.recording];
    case 'recursion':
      return [run.exercise, run.recording];
  }
}

export function isSameRun(a: Run, b: Run): boolean {
  return a === b || keyOf(a) === keyOf(b);
}

export function firstFrameOf(run: Run): Frame {
  if (run.kind === 'hand') return openingFrame(run.puzzle, run.opening);
  return firstFrame(run.puzzle, problemOf(run).units);
}
