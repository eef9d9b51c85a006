// The user's run and the mended one, side by side at the same step.
import { boardAfter, stepCount, type Recording } from '../../../../debugger/record/recording.ts';
import type { Report } from '../../../../debugger/report.ts';
import { spell } from '../../../../debugger/words/values.ts';
import { number } from '../../../../search/words.ts';
import { EMPTY } from '../../../../sudoku/board.ts';
import { isSolutionOf } from '../../../../sudoku/rules.ts';
import type { App } from '../../../core/app.svelte.ts';
import type { Figure, Scene } from '../../../core/scene.ts';

export function bothRuns({ definition, frame, known }: App): Figure {
  const report = known.report!;
  const mended = report.cause!.mend!.recording;
  const own = { ...definition.scene(frame), ...definition.marks(frame, known) };
  // At the end of the user's run, the other is shown at its own end.
  const isOver = frame.step > stepCount(report.recording);
  const step = isOver ? stepCount(mended) + 1 : Math.min(frame.step, stepCount(mended) + 1);
  const ofMended: Report = { ...report, recording: mended, marks: undefined, fault: null };
  const scene = mended.tree
    ? { ...own, ...definition.marks({ ...frame, step }, { report: ofMended }) }
    : sceneAt(mended, step);
  return {
    scenes: [
      { ...own, caption: 'Your run' },
      {
        ...scene,
        caption: `With the change${step > stepCount(mended) ? outcomeOf(ofMended) : ''}`,
      },
    ],
    sentence: definition.sentence(frame, known),
  };
}

function sceneAt(recording: Recording, step: number): Scene {
  const { puzzle, moves } = recording;
  const board = boardAfter(recording, Math.min(step, stepCount(recording)));
  const cell = moves.cell[step - 1];
  const state = moves.digit[step - 1] === EMPTY ? 'undone' : 'placed';
  if (cell !== undefined) return { board, givens: puzzle, focus: { cell, state } };
  return { board, givens: puzzle, isSolved: step > 0 && isSolutionOf(puzzle, board) };
}

function outcomeOf({ recording, program, cause }: Report): string {
  const { ending } = recording;
  const { answer } = cause!.mend!;
  if (ending.reason !== 'returned') return `, after ${number(stepCount(recording))} steps`;
  return typeof answer === 'boolean'
    ? `: it returns ${spell(answer, program!.language)}`
    : ', at its end';
}
