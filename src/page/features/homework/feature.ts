import { SAVED_TASK_ID } from '../../../debugger/tasks/packed-task.ts';
import type { App } from '../../core/app.svelte.ts';
import type { Feature } from '../../core/feature.ts';
import { Homework } from './homework.svelte.ts';
import { readTaskRun } from './link.ts';
import SetHomework from './SetHomework.svelte';
import TaskBar from './TaskBar.svelte';

/** A teacher sets a task, and a student does it in Your code. */
export const HOMEWORK: Feature<App> = {
  readRun: readTaskRun,
  start: (app) => new Homework(app),
  link: (app) => ({ task: app.stateOf(Homework).key }),
  onOpen: (app, link) => app.stateOf(Homework).open(link.task),
  // The other views have our working solutions.
  layout: (app) => ({
    keepsToView: app.view === 'program' && app.stateOf(Homework).assignment !== null,
  }),
  slots: { banner: TaskBar, overlay: SetHomework },

  async saved(app) {
    const packed = app.stateOf(Homework).assignment?.packed;
    return packed ? [[SAVED_TASK_ID, packed]] : [];
  },

  teachItems: (app) => [
    {
      position: 7,
      name: 'Set homework',
      hint: 'Make a task of what is in Your code',
      run: () => (app.dialog = 'homework'),
    },
  ],
};
