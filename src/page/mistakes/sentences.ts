import { tidyBoard } from '../../search/branches.ts';
import type { Frame } from '../../search/frame.ts';
import type { Mistake } from '../../search/mistakes.ts';
import { say, type Sentence } from '../../search/words.ts';
import { cellName, EMPTY, sizeOf, symbolOf, type Board } from '../../sudoku/board.ts';
import { conflictsOf, isValid } from '../../sudoku/rules.ts';
import { afterGuesses, isSolvable } from '../../sudoku/solutions.ts';
import { unitNameAt } from '../../sudoku/words.ts';
import { MISTAKE_WORDS } from './words.ts';

/** Enough for any 9×9, and over at once. */
const MOST_GUESSES = 20_000;

/** Whether a puzzle has a solution, or `null` if a quick search cannot tell. */
export function quicklySolvable(puzzle: Board): boolean | null {
  return isSolvable(puzzle, afterGuesses(MOST_GUESSES));
}

/** Whether a run's last frame claims what is true, or `null` if that is unknown. */
export function isClaimTrue(puzzle: Board, { event, board }: Frame): boolean | null {
  if (event?.type === 'solved') return isValid(board);
  const solvable = event?.type === 'unsolvable' ? quicklySolvable(puzzle) : null;
  return solvable === null ? null : !solvable;
}

/** What a broken solver has done, or `null` where the correct solver's words are true of it too. */
export function mistakeSentence(
  mistake: Mistake,
  puzzle: Board,
  frame: Frame,
  isPredicting?: boolean,
): Sentence | null {
  const { event, board, calls, returned } = frame;
  const name = (cell: number): string => cellName(cell, sizeOf(board));
  const tidy = tidyBoard(puzzle, frame);
  const goesBack =
    calls.length > 1 && !isPredicting
      ? `, and goes back to ${name(calls[calls.length - 2].cell)}`
      : '';

  switch (event?.type) {
    case undefined:
      return isValid(puzzle)
        ? say(
            'plain',
            `This solver ${MISTAKE_WORDS[mistake].habit}.`,
            'Nothing else is changed. What do you think will happen?',
          )
        : null;
    case 'select': {
      const skipped = tidy.indexOf(EMPTY);
      const why = `It skips ${name(skipped)}, where a digit that was left behind looks like an answer.`;
      return skipped === event.cell ? null : say('fail', `Next cell: ${name(event.cell)}.`, why);
    }
    case 'check': {
      const [digit, here] = [symbolOf(event.digit), name(event.cell)];
      if (event.conflict !== null && tidy[event.conflict] === EMPTY)
        return say(
          'fail',
          `It refuses ${digit} in ${here}.`,
          `The ${digit} at ${name(event.conflict)} is in its way, but that is a failed guess that was never erased.`,
        );
      if (returned)
        return say(
          'undo',
          `It tries ${digit} in ${here}, with no undo.`,
          `The ${symbolOf(board[event.cell])} there has failed, but stays. The row ${event.conflict === null ? 'allows' : 'refuses'} the ${digit}.`,
        );
      if (mistake === 'no-box-check' && event.unit === 'column' && event.conflict === null)
        return say(
          'pass',
          `${digit} in ${here} passes the column check.`,
          'The box would be next, but this solver never checks it.',
        );
      return null;
    }
    case 'place': {
      const lead = `Guess ${symbolOf(event.digit)} in ${name(event.cell)}.`;
      const [clash] = conflictsOf(board, event.cell, event.digit);
      if (clash)
        return say(
          'fail',
          lead,
          `It clashes with ${name(clash.cell)} in ${unitNameAt('box', event.cell, board)}, but the solver has not looked there.`,
        );
      return mistake === 'no-box-check'
        ? say('guess', lead, 'It goes in with no box check. This time its box happens to allow it.')
        : null;
    }
    case 'dead-end': {
      const lead = `Dead end at ${name(event.cell)}.`;
      const left = board[event.cell]
        ? `leaves its ${symbolOf(board[event.cell])} behind`
        : 'returns false';
      const why =
        mistake === 'no-retry' && returned
          ? 'Its one guess has failed, and it tries no other. It'
          : 'No digit is left to try, so it';
      return say('undo', lead, `${why} ${left}${goesBack}.`);
    }
    case 'undo': {
      const lead = `Undo the ${symbolOf(event.digit)} in ${name(event.cell)}.`;
      if (!returned)
        return say(
          'fail',
          lead,
          'The board was solved! But the solver ignores that answer, and takes its solution apart.',
        );
      return say(
        'undo',
        lead,
        `The call for ${name(returned.cell)} returned false, so the solver erases it.`,
      );
    }
    case 'solved':
    case 'unsolvable':
      return claimSentence(event.type === 'solved', isClaimTrue(puzzle, frame));
    default:
      return null;
  }
}

function claimSentence(claimsSolved: boolean, isTrue: boolean | null): Sentence {
  const claim = claimsSolved ? 'It says the board is solved' : 'It says there is no solution';
  if (isTrue === null)
    return say(
      'plain',
      `${claim}.`,
      'A broken solver may be wrong about that, and a quick search could not tell.',
    );
  if (isTrue)
    return say(
      'plain',
      `${claim}, and by luck it is right.`,
      'The mistake is still there. Another puzzle will show it.',
    );
  return claimsSolved
    ? say('fail', `${claim}, but it is not.`, 'The circled digits clash in their boxes.')
    : say(
        'fail',
        `${claim}, but there is one.`,
        'Because of its mistake, it can no longer find the solution.',
      );
}
