import { EXERCISES } from '../../../debugger/exercises/exercises.ts';
import { programRun, recursionRun, type ProgramRun, type Run } from '../../../player/run.ts';
import { isSudoku, sudokuIn } from '../../../problems/problems.ts';
import { untidyScene } from '../../board/marks.ts';
import { guessTally, type Definition } from '../../core/definition.ts';
import { oneOf, type Keys } from '../../core/keys.ts';
import { INVITATION, NOT_HERE, programMarks, programSentence, TASK_INVITATION } from './figure.ts';
import { lineViewAt } from './lines/line-view.ts';

/** A link's `calls` is this, or the name of an exercise. */
export const ANY_CALLS = 'any';

export function readProgramRun(keys: Keys, run: Run): Run {
  if (keys.read('view', String) !== 'program') return run;
  const ours = ['problem', 'all', 'mistake', 'moves', 'guess'];
  keys.refuse(ours, 'Your code runs your own program, on a Sudoku');
  const recording = keys.read('recording', String) || undefined;
  const calls = keys.read('calls', oneOf([ANY_CALLS, ...EXERCISES.map(({ name }) => name)]));
  if (!calls) return programRun(sudokuIn(run), recording);
  return recursionRun(sudokuIn(run), calls === ANY_CALLS ? undefined : calls, recording);
}

export function defineProgramRun(run: ProgramRun): Definition {
  const { recording } = run;
  return {
    view: 'program',
    name: 'your program',
    keys: { view: 'program', recording },
    tabs: ['code', 'stack', 'output', 'tree', 'whole'],
    needsPanel: true,
    hasSubsteps: true,
    scene: (frame) => untidyScene(run, frame),
    marks: (frame, { report, substep = 0, hints }) =>
      lineViewAt(report, frame.step, substep, hints)?.marks(frame.board) ??
      programMarks(frame, report),
    sentence(frame, { report, substep = 0, hints, hasTask }) {
      if (!report) return recording ? NOT_HERE : hasTask ? TASK_INVITATION : INVITATION;
      return (
        lineViewAt(report, frame.step, substep, hints)?.sentence(frame.board) ??
        programSentence(report, frame)
      );
    },
    tally: guessTally,
    fate: 'given up',
    solver: null,
    withPuzzle: (subject) => programRun(subject),
    // A Sudoku that is chosen here waits for Run.
    insteadOf: (chosen) => (isSudoku(chosen) ? programRun(chosen) : chosen),
  };
}
