// What `debug` and `mark` are asked to try a program on.
import { existsSync } from 'node:fs';
import { packedTaskIn, unpackTask } from '../../debugger/tasks/packed-task.ts';
import { exerciseOf, puzzlesOf as puzzlesOfTask, type Task } from '../../debugger/tasks/task.ts';
import { number } from '../../search/words.ts';
import { parseLine, type Board } from '../../sudoku/board.ts';
import { Refusal, type Option, type Options } from '../command.ts';
import { loadPuzzles, loadText } from '../input.ts';

/** Each may need a process of its own. */
const MOST_PUZZLES = 1000;

export const TASK_OPTION: Option = {
  value: 'LINK_OR_FILE',
  help: 'Judge by the trials of this homework: its link, or its offline file',
};

export async function taskIn({
  task: given,
}: Options): Promise<{ task?: Task; packedTask?: string }> {
  if (given === undefined) return {};
  const isFile = existsSync(given) || !/#|^\d+\./.test(given);
  const packedTask = packedTaskIn(isFile ? await loadText(given) : given);
  if (!packedTask)
    throw new Refusal(
      `--task needs a homework's link, in quotes, or its offline file. This ${isFile ? 'file' : 'link'} holds no task.`,
    );
  try {
    return { task: unpackTask(packedTask), packedTask };
  } catch (error) {
    throw new Refusal(`The task cannot be used: ${(error as SyntaxError).message}.`);
  }
}

export async function puzzlesOf(input: string, task?: Task): Promise<Board[]> {
  if (task && exerciseOf(task))
    throw new Refusal('--puzzle is for Sudoku, and this task is not about Sudoku.');
  const { puzzles } = await loadPuzzles(input);
  if (puzzles.length === 0) throw new Refusal('--puzzle names no puzzle that can be read.');
  if (puzzles.length > MOST_PUZZLES)
    throw new Refusal(`--puzzle takes at most ${number(MOST_PUZZLES)} puzzles.`);
  if (puzzles.some(({ line }) => line.length !== puzzles[0].line.length))
    throw new Refusal('--puzzle has puzzles of several sizes. Give those of one size at a time.');
  const [set] = task ? puzzlesOfTask(task) : [];
  if (set && set.length !== puzzles[0].line.length)
    throw new Refusal('--puzzle has puzzles of another size than the task’s.');
  return puzzles.map(({ line }) => parseLine(line));
}
