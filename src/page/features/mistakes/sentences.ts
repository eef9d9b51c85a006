import type { BrokenRun } from '../../../player/run.ts';
import type { Mistake } from '../../../problems/mistakes.ts';
import { problemOf, termsOf, type Subject } from '../../../problems/problems.ts';
import { tidyBoard } from '../../../search/branches.ts';
import { hasFound, type Frame } from '../../../search/frame.ts';
import { capitalised, number, say, startingWith, type Sentence } from '../../../search/words.ts';
import { EMPTY } from '../../../sudoku/board.ts';
import { afterGuesses } from '../../../sudoku/solutions.ts';
import { unitNameAt } from '../../../sudoku/words.ts';
import { MISTAKE_WORDS } from '../../panel/code/mistake-words.ts';

/** Enough for any 9×9, and over at once. */
const MOST_GUESSES = 20_000;

/** How many solutions there are, counting as far as `most`, or `null` if a quick search cannot tell. */
export function quickCount(subject: Subject, most: number): number | null {
  return problemOf(subject).countSolutions(subject.puzzle, most, afterGuesses(MOST_GUESSES));
}

/** Whether a run's last frame claims what is true, or `null` if that is unknown. */
export function isClaimTrue(subject: Subject, { event, board, found }: Frame): boolean | null {
  if (event?.type === 'solved') return problemOf(subject).isValid(board);
  const isOver = event?.type === 'unsolvable' || event?.type === 'exhausted';
  const count = isOver ? quickCount(subject, found + 1) : null;
  return count === null ? null : count === found;
}

/** What a broken solver has done, or `null` where the correct solver's words are true of it too. */
export function mistakeSentence(
  run: BrokenRun,
  frame: Frame,
  hidesFuture?: boolean,
): Sentence | null {
  const { mistake, puzzle } = run;
  const { event, board, calls, returned, checks } = frame;
  const { isValid, conflictsOf } = problemOf(run);
  const terms = termsOf(run);
  const { cellName: name, guessName, placedName } = terms;
  const tidy = tidyBoard(puzzle, frame);
  const goesBack =
    calls.length > 1 && !hidesFuture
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
      if (skipped === event.cell) return null;
      const why = `It skips ${name(skipped)}, where a guess that was left behind looks like an answer.`;
      return say('fail', `Next ${terms.cell}: ${name(event.cell)}.`, why);
    }
    case 'check': {
      const guess = guessName(event.cell, event.digit);
      if (event.conflict !== null && tidy[event.conflict] === EMPTY)
        return say(
          'fail',
          `It refuses ${guess}.`,
          `${capitalised(placedName(event.conflict, board[event.conflict]))} is in its way, but that is an old guess that was never undone.`,
        );
      if (returned && checks.length === 1)
        return say(
          hasFound(returned) ? 'plain' : 'undo',
          `It tries ${guess}, with no undo.`,
          `${capitalised(placedName(event.cell, board[event.cell]))} should be gone, but stays. The ${event.unit} check ${event.conflict === null ? 'passes' : 'fails'}.`,
        );
      if (mistake === 'no-box-check' && event.unit === 'column' && event.conflict === null)
        return say(
          'pass',
          `${guess} passes the column check.`,
          'The box would be next, but this solver never checks it.',
        );
      return null;
    }
    case 'place': {
      const lead = `Guess ${guessName(event.cell, event.digit)}.`;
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
      const isFruitful = hasFound(calls.at(-1)!);
      const lead = isFruitful
        ? `${startingWith(name(event.cell))} is done.`
        : `Dead end at ${name(event.cell)}.`;
      const left = board[event.cell]
        ? `leaves ${placedName(event.cell, board[event.cell])} behind`
        : 'returns false';
      const why =
        mistake === 'no-retry' && returned
          ? 'Its one guess has failed, and it tries no other. It'
          : `No ${terms.value} is left to try, so it`;
      return say(isFruitful ? 'plain' : 'undo', lead, `${why} ${left}${goesBack}.`);
    }
    case 'undo': {
      const lead = `Undo ${placedName(event.cell, event.digit)}.`;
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
    case 'exhausted':
      return claimSentence(frame, isClaimTrue(run, frame), mistake);
    default:
      return null;
  }
}

function claimSentence(
  { event, found }: Frame,
  isTrue: boolean | null,
  mistake: Mistake,
): Sentence {
  const claimsSolved = event?.type === 'solved';
  const solutions =
    found > 1 ? `are ${number(found)} solutions` : `is ${found ? 'one' : 'no'} solution`;
  const claim = claimsSolved ? 'It says the board is solved' : `It says there ${solutions}`;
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
      'The mistake is still there. Another run can show it.',
    );
  if (found > 0)
    return say(
      'fail',
      `${claim}, but there are more.`,
      'Because of its mistake, it can no longer find them.',
    );
  if (claimsSolved)
    return say('fail', `${claim}, but it is not.`, 'The circled digits clash in their boxes.');
  const why =
    mistake === 'no-stop'
      ? 'It had solved the board, but carried on and took the solution apart.'
      : 'Because of its mistake, it can no longer find any.';
  return say('fail', `${claim}, but there is one.`, why);
}
