// A task as one word, for a link or an offline file: its version, a checksum, and its JSON deflated.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { exerciseNamed } from '../exercises/exercises.ts';
import { isProgram, MOST_CHARACTERS } from '../program.ts';
import { MOST_TRIALS, puzzlesOf, type Task } from './task.ts';

const VERSION = '1';
/** The element of an offline page that holds a task, and what its link has in the task's place. */
export const SAVED_TASK_ID = 'saved-task';
export const IN_THIS_FILE = 'saved';
const DAMAGED = 'it is cut short or damaged. Ask for the whole link, or for the offline file';

export function packTask(task: Task): string {
  const bytes = deflateSync(strToU8(JSON.stringify(task)), { level: 9 });
  const base64 = btoa(strFromU8(bytes, true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  // With the checksum last, a link never ends in a sign that a mail program would leave out.
  return [VERSION, data, checksumOf(data)].join('.');
}

/** It throws a `SyntaxError` that says what is wrong. */
export function unpackTask(packed: string): Task {
  const [version, data = '', checksum] = packed.split('.');
  if (/^\d+$/.test(version) && version !== VERSION)
    throw new SyntaxError(`it is of version ${version}, and this copy reads version ${VERSION}`);
  if (checksum !== checksumOf(data)) throw new SyntaxError(DAMAGED);
  try {
    const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
    const out = new Uint8Array(4 * MOST_CHARACTERS);
    const task = JSON.parse(strFromU8(inflateSync(bytes, { out })));
    if (isTask(task)) return task;
  } catch {
    // Only a text that was made by hand has a right checksum and wrong contents.
  }
  throw new SyntaxError(DAMAGED);
}

/** The same for the same task, wherever it is opened. */
export function idOfTask(packed: string): string {
  return packed.slice(packed.lastIndexOf('.') + 1);
}

/** The task in a link, in an offline file's text, or alone. */
export function packedTaskIn(text: string): string | undefined {
  const inFile = new RegExp(`<script id="${SAVED_TASK_ID}"[^>]*>([\\w.-]*)`);
  const pattern = /^\s*<!doctype/i.test(text)
    ? inFile
    : /(?:^\s*|[#&]task=)(\d+\.[\w.-]*)(?:&|\s*$)/;
  return pattern.exec(text)?.[1];
}

/** FNV-1a. */
function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

function isTask(task: Task): boolean {
  const { title, instructions, skeleton, trials, hints } = task;
  const hasWords = typeof title === 'string' && typeof instructions === 'string';
  const staysInside = skeleton.files.every(({ name }) => !/^[/\\]|(^|[/\\])\.\.|:/.test(name));
  if (!hasWords || !isProgram(skeleton) || !staysInside || ![0, 2, 3].includes(hints)) return false;
  if (trials.kind === 'exercise') return exerciseNamed(trials.name) !== undefined;
  if (trials.kind !== 'calls') return 'puzzles' in trials && puzzlesOf(task).length <= MOST_TRIALS;
  const { name, calls } = trials;
  const hasArguments = calls.every(({ args }) => Array.isArray(args));
  return (
    /^[\p{L}\p{N}_$]+$/u.test(name) &&
    calls.length > 0 &&
    calls.length <= MOST_TRIALS &&
    hasArguments
  );
}
