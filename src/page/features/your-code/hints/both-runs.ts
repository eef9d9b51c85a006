// The user's run and the mended one, side by side at the same step.
import { firstDifferent } from '../../../../debugger/explain/moves.ts';
import {
  boardAfter,
  moveCount,
  stepCount,
  type Recording,
} from '../../../../debugger/record/recording.ts';
import type { Report } from '../../../../debugger/report.ts';
import { spell } from '../../../../debugger/words/values.ts';
import { number, say, type Sentence } from '../../../../search/words.ts';
import { cellName, EMPTY, NOT_A_DIGIT, sizeOf, symbolOf } from '../../../../sudoku/board.ts';
import { isSolutionOf } from '../../../../sudoku/rules.ts';
import type { App } from '../../../core/app.svelte.ts';
import type { Figure, Scene } from '../../../core/scene.ts';

export function bothRuns({ definition, frame, known }: App): Figure {
  const report = known.report!;
  const mended = report.cause!.mend!.change!.recording;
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
    sentence: sentenceAt(frame.step, report.recording, mended),
  };
}

function sentenceAt(step: number, own: Recording, mended: Recording): Sentence {
  const which = 'The first is your run, and the second has the change.';
  const parting = firstDifferent(own, mended);
  const haveSameMoves = parting > Math.max(moveCount(own), moveCount(mended));
  if (haveSameMoves) return say('plain', 'Here are both runs, on the same input.', which);
  if (step < parting) return say('plain', 'So far, the two runs are alike.', which);
  if (step > parting) return say('plain', `The two runs parted at move ${number(parting)}.`, which);
  return say(
    'plain',
    `Your run ${deedOf(own, step)}.`,
    `With the change, it ${deedOf(mended, step)}.`,
  );
}

function deedOf({ moves, puzzle }: Recording, move: number): string {
  if (move > moves.cell.length) return 'makes no more moves';
  const where = cellName(moves.cell[move - 1], sizeOf(puzzle));
  const digit = moves.digit[move - 1];
  if (digit === NOT_A_DIGIT) return `writes what is no digit in ${where}`;
  return digit === EMPTY ? `erases ${where}` : `writes ${symbolOf(digit)} in ${where}`;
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
  const { answer } = cause!.mend!.change!;
  if (ending.reason !== 'returned') return `, after ${number(stepCount(recording))} steps`;
  return typeof answer === 'boolean'
    ? `: it returns ${spell(answer, program!.language)}`
    : ', at its end';
}
