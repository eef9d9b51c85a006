import { lineOfMove, moveCount, stepCount } from '../../../debugger/record/recording.ts';
import { searchOf } from '../../../debugger/recursion/search.ts';
import type { Report } from '../../../debugger/report.ts';
import {
  actor,
  faultSentence,
  lineName,
  loopSentence,
  stepOfFault,
} from '../../../debugger/words/faults.ts';
import type { Frame } from '../../../search/frame.ts';
import { counted, say, type Sentence } from '../../../search/words.ts';
import { cellName, EMPTY, NOT_A_DIGIT, sizeOf, symbolOf } from '../../../sudoku/board.ts';
import { conflictsOf } from '../../../sudoku/rules.ts';
import type { Scene } from '../../core/scene.ts';

export const INVITATION = say(
  'plain',
  'Run your own solver.',
  'Write it below, or paste it, and watch it on the board.',
);
export const TASK_INVITATION = say(
  'plain',
  'Fill in the skeleton.',
  'Each trial turns green once your code passes it.',
);
export const NOT_HERE = say(
  'plain',
  'That recording is not here.',
  'A link does not hold one. Press Run to make another.',
);

export function programSentence(report: Report, frame: Frame): Sentence {
  return isAtFault(report, frame.step)
    ? faultSentence(report.fault!, report.recording)
    : stepSentence(report, frame);
}

export function programMarks({ step, event, board }: Frame, report?: Report): Partial<Scene> {
  const fault = report && isAtFault(report, step) ? report.fault : null;
  const missed = (fault?.kind === 'gave-up' && fault.missed) || undefined;
  if (event?.type === 'undo')
    return { focus: { cell: event.cell, digit: event.digit, state: 'undone' }, missed };
  if (event?.type !== 'place') return { isSolved: event?.type === 'solved' };
  if (fault?.kind !== 'clash') return { focus: { cell: event.cell, state: 'placed' }, missed };
  const conflicts = conflictsOf(board, event.cell, event.digit).map(({ cell }) => cell);
  return { focus: { cell: event.cell, state: 'refused' }, conflicts: [...new Set(conflicts)] };
}

export function isAtFault({ fault, recording }: Report, step: number): boolean {
  return fault !== null && step === stepOfFault(fault, recording);
}

/** The line of the user's code that a step is about. */
export function lineAt(report: Report, step: number): number | null {
  const { fault, recording } = report;
  if (isAtFault(report, step) && fault!.line) return fault!.line;
  if (step > stepCount(recording)) return recording.ending.line;
  return recording.tree ? searchOf(recording.tree).lineAt(step) : lineOfMove(recording, step);
}

/** What one step of a recording is called. */
export function stepName(report?: Report): 'move' | 'step' {
  return report?.recording.tree ? 'step' : 'move';
}

function stepSentence(report: Report, frame: Frame): Sentence {
  const { recording, program } = report;
  const { step, event, board } = frame;
  const moves = moveCount(recording);
  if (step > moves || report.boardsTried) return endingSentence(report, frame);
  if (event?.type !== 'place' && event?.type !== 'undo') {
    if (moves === 0)
      return say('plain', 'There are no moves to play.', 'We saw no write to the board.');
    return say(
      'plain',
      `${program ? 'Your program made' : 'Your log has'} ${counted(moves, 'move')}.`,
      'Press Play, or go one move at a time.',
    );
  }

  const who = actor(recording, lineOfMove(recording, step));
  const where = cellName(event.cell, sizeOf(board));
  const digit = event.digit === NOT_A_DIGIT ? 'non-digit' : symbolOf(event.digit);
  const variables = recording.texts[recording.moves.variables[step - 1]] ?? '';
  const values = variables && variables.length < 60 ? `Its variables: ${variables}.` : '';
  if (event.type === 'undo') return say('undo', `${who} erased the ${digit} in ${where}.`, values);
  const isGiven = recording.puzzle[event.cell] !== EMPTY;
  const tone = isGiven || event.digit === NOT_A_DIGIT ? 'fail' : 'guess';
  return say(tone, `${who} wrote ${digit} in ${where}.`, values);
}

function endingSentence({ recording, verdict, boardsTried }: Report, { event }: Frame): Sentence {
  const { reason, line, message } = recording.ending;
  const board = event?.type === 'solved' ? 'The board is solved.' : 'The board is not solved now.';
  if (verdict === 'not-run')
    return say('plain', 'Your program was not run to its end.', 'The diagnosis says why.');
  if (boardsTried)
    return say(
      'plain',
      'A validator makes no moves.',
      'Go by line to see which cells it reads on this board.',
    );
  if (reason === 'crash') return say('fail', `${actor(recording, line)} crashed.`, message);
  if (recording.ending.loop) return loopSentence(recording);
  if (reason === 'log') return say('plain', 'The log ends here.', board);
  if (reason === 'input')
    return say('plain', `${actor(recording, line)} asked for input, which ends the run.`, board);
  if (reason === 'returned')
    return say(event?.type === 'solved' ? 'solved' : 'plain', 'Your program ended.', board);
  return say(
    'undo',
    'The recording stops here.',
    line ? `Your program was at ${lineName(recording, line)}.` : 'Your program had not ended.',
  );
}
