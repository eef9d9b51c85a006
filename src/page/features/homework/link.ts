// The key `task` of a link: a packed task, or a word that stands for the one in this file.
import { IN_THIS_FILE, SAVED_TASK_ID, unpackTask } from '../../../debugger/tasks/packed-task.ts';
import { exerciseOf, puzzlesOf, type Task } from '../../../debugger/tasks/task.ts';
import { programRun, recursionRun, type Run } from '../../../player/run.ts';
import { sudokuIn, sudokuOf } from '../../../problems/problems.ts';
import type { Keys } from '../../core/keys.ts';

export function fragmentFor(key: string): string {
  return `#v=1&task=${key}`;
}

/** It throws a `SyntaxError` that says what is wrong. */
export function readTask(key: string): { task: Task; packed: string } {
  const packed = key === IN_THIS_FILE ? document.getElementById(SAVED_TASK_ID)?.textContent : key;
  if (!packed) throw new SyntaxError('it is in an offline file, and this is not that file');
  return { task: unpackTask(packed), packed };
}

/** A link that has nothing but a task opens where that task is done. */
export function readTaskRun(keys: Keys, run: Run): Run {
  const task = keys.read('task', readTask)?.task;
  if (!task || keys.has('step')) return run;
  if (exerciseOf(task)) return recursionRun(sudokuIn(run));
  const [puzzle] = puzzlesOf(task);
  return programRun(puzzle ? sudokuOf(puzzle, 'Puzzle 1') : sudokuIn(run));
}
