import { programRun, type ProgramRun } from '../../player/run.ts';
import { untidyScene } from '../board/scene.ts';
import type { Kind } from '../definition.ts';
import { INVITATION, NOT_HERE, programMarks, programSentence } from './figure.ts';

export const PROGRAM_KIND: Kind<ProgramRun> = {
  read: (keys, run) =>
    keys.read('view', String) === 'program'
      ? programRun(run, keys.read('recording', String) || undefined)
      : run,

  define: ({ puzzle, recording }) => ({
    view: 'program',
    name: 'your program',
    keys: { view: 'program', recording },
    tabs: ['code', 'stack', 'output', 'tree', 'whole'],
    scene: (frame) => untidyScene(puzzle, frame),
    marks: (frame, { report }) => programMarks(frame, report),
    sentence: (frame, { report }) =>
      report ? programSentence(report, frame) : recording ? NOT_HERE : INVITATION,
    fate: 'given up',
    solver: null,
    withPuzzle: (subject) => programRun(subject),
  }),
};
