import type { Check } from '../../search/events.ts';
import type { Frame } from '../../search/frame.ts';
import type { Unit } from '../../search/problem.ts';
import { counted, listed, say, type Sentence } from '../../search/words.ts';
import type { Solver } from '../../sudoku/algorithms.ts';
import { cellName, EMPTY, sizeOf, symbolOf, type Board } from '../../sudoku/board.ts';
import { events } from '../../sudoku/problem.ts';
import { optionsOf } from '../../sudoku/rules.ts';
import { unitNameAt } from '../../sudoku/words.ts';
import { STRATEGY_WORDS } from './strategy-words.ts';

/** What happened at this step, and why, in a beginner's words. */
export function solverSentence(
  puzzle: Board,
  solver: Solver,
  frame: Frame,
  isPredicting: boolean = false,
): Sentence {
  const { event, board, totals } = frame;
  const name = (cell: number): string => cellName(cell, sizeOf(board));

  switch (event?.type) {
    case 'select': {
      const { whyChosen, whyInGeneral } = STRATEGY_WORDS[solver];
      const why = isPredicting
        ? whyInGeneral
        : whyChosen(optionsOf(board, event.cell).map(symbolOf));
      return say('guess', `Next cell: ${name(event.cell)}.`, why);
    }
    case 'check':
      return checkSentence(event, board, puzzle);
    case 'place': {
      const next = board.includes(EMPTY)
        ? 'the solver calls itself for the next cell'
        : 'the board is full';
      const lead = `Guess ${symbolOf(event.digit)} in ${name(event.cell)}.`;
      return say('guess', lead, `It breaks no rule, so it is written in, and ${next}.`);
    }
    case 'dead-end':
      return say('undo', `Dead end at ${name(event.cell)}.`, whyDeadEnd(frame, isPredicting));
    case 'undo': {
      const digit = symbolOf(event.digit);
      const next =
        event.digit < sizeOf(board) ? 'and tries the next digit' : 'and has no digit left';
      const rest = `${name(frame.returned!.cell)} failed with it there, so the solver erases it${isPredicting ? '' : ` ${next}`}.`;
      return say('undo', `Undo the ${digit} in ${name(event.cell)}.`, rest);
    }
    case 'solved': {
      const cost = `${counted(totals.placements, 'guess', 'guesses')} and ${counted(totals.undos, 'undo')}`;
      const rest = totals.placements
        ? `No cell is empty, so every waiting call returns true. It took ${cost}.`
        : 'The board was already full, so there was nothing to try.';
      return say('solved', 'Solved.', rest);
    }
    case 'unsolvable':
      return say(
        'undo',
        'No solution.',
        'The givens break no rule, but every way to fill the board has failed.',
      );
    case 'invalid':
      return clashSentence(event, board);
    default:
      return firstSentence(board);
  }
}

function firstSentence(board: Board): Sentence {
  const [first] = events({ puzzle: board, algorithm: 'in-order' });
  if (first.type === 'invalid') return clashSentence(first, board);
  return say(
    'plain',
    'Backtracking: guess, and undo the guess when you are stuck.',
    'Fill the grid, with no digit twice in a row, column or box.',
  );
}

function clashSentence({ cell, digit, unit, conflict }: Check, board: Board): Sentence {
  const cells = listed([conflict!, cell].map((cell) => cellName(cell, sizeOf(board))));
  const where = unitNameAt(unit, cell, board);
  return say(
    'fail',
    'The givens clash.',
    `${cells} both hold ${symbolOf(digit)} in ${where}, so there is nothing to search for.`,
  );
}

function checkSentence(
  { cell, digit, unit, conflict }: Check,
  board: Board,
  givens: Board,
): Sentence {
  const size = sizeOf(board);
  const [symbol, here, where] = [
    symbolOf(digit),
    cellName(cell, size),
    unitNameAt(unit, cell, board),
  ];
  if (conflict === null) {
    const next: Record<Unit, string> = {
      row: 'the column is next',
      column: 'the box is next',
      box: 'all three checks pass',
    };
    return say(
      'pass',
      `${symbol} in ${here} passes the ${unit} check.`,
      `There is no ${symbol} in ${where}, so ${next[unit]}.`,
    );
  }
  const start: Record<Unit, string> = {
    row: `Its row`,
    column: `Its row allows it, but ${where}`,
    box: `Its row and column allow it, but ${where}`,
  };
  const kind = givens[conflict] === EMPTY ? 'guessed' : 'given';
  const rest = `${start[unit]} already has a ${kind} ${symbol}, at ${cellName(conflict, size)}.`;
  return say('fail', `${symbol} can’t go in ${here}.`, rest);
}

function whyDeadEnd({ calls, board }: Frame, isPredicting: boolean): string {
  const tried = calls[calls.length - 1].guesses.map(({ digit }) => symbolOf(digit));
  const which = tried.length > 4 ? `${tried.length} digits` : listed(tried);
  const reason = tried.length
    ? `${which} fitted but led nowhere, and no digit is left`
    : 'Every digit breaks a rule here';
  const caller = calls.at(-2);
  // Where it goes back to is the next question.
  if (caller && isPredicting) return `${reason}.`;
  return caller
    ? `${reason}, so the solver goes back to ${cellName(caller.cell, sizeOf(board))}.`
    : `${reason}. There is no earlier guess to go back to.`;
}
