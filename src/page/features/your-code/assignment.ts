import type { Task } from '../../../debugger/tasks/task.ts';
import type { ProgramDraft } from './program-draft.svelte.ts';

/** A task that is open in Your code. Run then judges by its trials. */
export interface Assignment {
  task: Task;
  id: string;
  packed: string;
  /** Each task has its own, unless the page holds a run that is already judged by it. */
  draft?: ProgramDraft;
}
