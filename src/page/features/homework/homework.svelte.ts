import { SAVED_REPORT_ID } from '../../../debugger/saved-report.ts';
import { idOfTask } from '../../../debugger/tasks/packed-task.ts';
import { orNull } from '../../common/storage.ts';
import type { App } from '../../core/app.svelte.ts';
import type { Assignment } from '../your-code/assignment.ts';
import { openDraft } from '../your-code/saved-reports.ts';
import { Workbench } from '../your-code/workbench.svelte.ts';
import { readTask } from './link.ts';

/** The task that the link has. Your code holds it, since it changes what Run does. */
export class Homework {
  private openedKey?: string;
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get assignment(): Assignment | null {
    return this.app.stateOf(Workbench).assignment;
  }

  get key(): string | undefined {
    return this.assignment ? this.openedKey : undefined;
  }

  /** A damaged key has been reported by whoever read the link. */
  open(key?: string): void {
    if (key === this.key) return;
    const read = key === undefined ? null : orNull(() => readTask(key));
    this.openedKey = key;
    if (!read) return this.app.stateOf(Workbench).assign(null);
    const id = idOfTask(read.packed);
    // A page that holds a run has that run's program in its editor.
    const holdsRun = document.getElementById(SAVED_REPORT_ID) !== null;
    const draft = holdsRun
      ? undefined
      : openDraft(this.app.stored('localStorage', `task.${id}`), read.task.skeleton);
    this.app.stateOf(Workbench).assign({ ...read, id, draft });
  }
}
