import { exerciseNamed, type Exercise } from '../../../../debugger/exercises/exercises.ts';
import { searchOf } from '../../../../debugger/recursion/search.ts';
import { stepCount } from '../../../../debugger/record/recording.ts';
import type { Report } from '../../../../debugger/report.ts';
import {
  callCountOf,
  endingSentence,
  languageIn,
  slipSentence,
} from '../../../../debugger/words/recursion.ts';
import { StepWords } from '../../../../debugger/words/steps.ts';
import type { RecursionRun } from '../../../../player/run.ts';
import { counted, number, say, type Sentence } from '../../../../search/words.ts';
import { lazy } from '../../../common/lazy.svelte.ts';
import type { Definition, Known } from '../../../core/definition.ts';
import { drawingOf, type Drawing } from '../../../core/scene.ts';
import { NOT_HERE, TASK_INVITATION } from '../figure.ts';
import { ANY_CALLS, defineProgramRun } from '../kind.ts';
import { lineViewAt } from '../lines/line-view.ts';
import NoCalls from './NoCalls.svelte';

const CallsDrawing = lazy(() => import('./CallsDrawing.svelte'));

export function defineRecursionRun(run: RecursionRun): Definition {
  const { puzzle, recording } = run;
  const exercise = exerciseNamed(run.exercise ?? '');
  return {
    ...defineProgramRun({ ...run, kind: 'program' }),
    subject: exercise?.title ?? 'Your recursion',
    keys: { view: 'program', calls: run.exercise ?? ANY_CALLS, recording },
    tabs: ['code', 'stack', 'output'],
    scene: () => ({ board: puzzle, givens: puzzle }),
    marks: ({ step }, known) => ({ drawing: drawingAt(step, known) }),
    sentence({ step, board }, { report, substep = 0, marksRepeats = false, hints, hasTask }) {
      if (!report) return recording ? NOT_HERE : invitationTo(exercise, hasTask);
      const line = lineViewAt(report, step, substep, hints);
      return line?.sentence(board) ?? sentenceAt(report, step, marksRepeats);
    },
    atSpeed: say('plain', 'The calls are passing too fast to read.', 'Stop on a step to read it.'),
    tally({ step }, { report }) {
      if (!report) return '';
      const begun = searchOf(report.recording.tree!).callsBy(step);
      return `${number(begun)} of ${counted(callCountOf(report), 'call')}`;
    },
  };
}

function drawingAt(step: number, { report, marksRepeats = false }: Known): Drawing {
  if (!report) return drawingOf(NoCalls, 'The calls are drawn here.');
  if (callCountOf(report) === 0) return drawingOf(NoCalls, 'There are no calls to draw.');
  return drawingOf(CallsDrawing, { report, step, marksRepeats });
}

function invitationTo(exercise?: Exercise, hasTask?: boolean): Sentence {
  if (hasTask) return TASK_INVITATION;
  return exercise
    ? say('plain', `${exercise.title}.`, exercise.task)
    : say('plain', 'Watch any recursion.', 'Press Run to see the tree of its calls.');
}

function sentenceAt(report: Report, step: number, marksRepeats: boolean): Sentence {
  const { recording, marks } = report;
  const calls = callCountOf(report);
  if (step > stepCount(recording) || calls === 0) return endingSentence(report);
  if (step === marks?.slip?.step) return slipSentence(marks.slip, recording, languageIn(report));
  if (step > 0) return new StepWords(recording, languageIn(report)).sentence(step, marksRepeats);
  return say(
    'plain',
    `The tree has ${counted(calls, 'call')}.`,
    'Press Play, or go one step at a time.',
  );
}
