// What a teacher has typed for a task, and the task that it makes.
import { EXERCISES } from '../../../debugger/exercises/exercises.ts';
import { isRunnable } from '../../../debugger/languages.ts';
import {
  isTooLarge,
  mentionsSudoku,
  seemsToDefine,
  TOO_MANY_FILES,
  type Program,
} from '../../../debugger/program.ts';
import { MOST_TRIALS, type Task, type Trials } from '../../../debugger/tasks/task.ts';
import { readCalls } from '../../../debugger/tasks/typed-calls.ts';
import { orNull, type Stored } from '../../common/storage.ts';

const VERSION = 1;

export interface Form {
  title: string;
  instructions: string;
  /** The text of the first file. The others are those in Your code. */
  skeleton: string;
  /** The text in Your code that the skeleton was made from. */
  origin: string;
  /** `solver`, `validator`, `calls`, or the name of an exercise. */
  trials: string;
  puzzles: string;
  calls: string;
  isInAnyOrder: boolean;
  needsRecursion: boolean;
  hints: Task['hints'];
}

/** What was typed last time is kept. Only its skeleton follows Your code, if it was never cut down. */
export function formFor(program: Program, stored: Stored): Form {
  const { text } = program.files[0];
  const { version, form } = orNull(() => JSON.parse(stored.read() ?? '')) ?? {};
  const fresh = freshForm(program);
  if (version !== VERSION) return fresh;
  const isUntouched = form.skeleton === form.origin;
  return { ...fresh, ...form, ...(isUntouched && { skeleton: text, origin: text }) };
}

export function freshForm(program: Program): Form {
  const { text } = program.files[0];
  const exercise = EXERCISES.find(({ name }) => seemsToDefine(program, name));
  const ofSudoku = seemsToDefine(program, 'isValidSudoku') ? 'validator' : 'solver';
  return {
    title: exercise?.title ?? '',
    instructions: exercise?.task ?? '',
    skeleton: text,
    origin: text,
    trials: exercise?.name ?? (mentionsSudoku(program) ? ofSudoku : 'calls'),
    puzzles: '',
    calls: '',
    isInAnyOrder: false,
    needsRecursion: false,
    hints: 2,
  };
}

export function storeForm(form: Form, stored: Stored): void {
  stored.write(JSON.stringify({ version: VERSION, form }));
}

/** `puzzles` are the lines that were read from its own. It throws an error that says what is lacking. */
export function taskOf(form: Form, program: Program, puzzles: string[]): Task {
  const { needsRecursion, hints } = form;
  const [first, ...others] = program.files;
  const skeleton = { ...program, files: [{ ...first, text: form.skeleton }, ...others] };
  if (form.title.trim() === '') throw new Error('Give the task a title.');
  if (!isRunnable(program.language) && program.language !== 'java')
    throw new Error(
      'A task is in Python, JavaScript, TypeScript or Java. Choose one of those in Your code.',
    );
  if (isTooLarge(skeleton.files)) throw new Error(TOO_MANY_FILES);
  const trials = trialsOf(form, puzzles);
  const words = { title: form.title.trim(), instructions: form.instructions.trim() };
  return { ...words, skeleton, trials, needsRecursion, hints };
}

function trialsOf({ trials: kind, calls: typed, isInAnyOrder }: Form, puzzles: string[]): Trials {
  if (kind === 'solver' || kind === 'validator') {
    if (puzzles.length > MOST_TRIALS) throw new Error(`A task has at most ${MOST_TRIALS} puzzles.`);
    if (puzzles.some(({ length }) => length !== (kind === 'validator' ? 81 : puzzles[0].length)))
      throw new Error(
        kind === 'validator'
          ? 'A validator’s boards must be 9×9.'
          : 'The puzzles must all be of one size.',
      );
    return { kind, puzzles };
  }
  if (kind !== 'calls') return { kind: 'exercise', name: kind };
  const { name, calls } = readCalls(typed);
  const open = calls.find(({ answer }) => answer === undefined);
  if (open) throw new Error(`${open.text} has no answer yet. Type -> and its answer after it.`);
  return { kind, name, isInAnyOrder, calls: calls.map(({ args, answer }) => ({ args, answer })) };
}
