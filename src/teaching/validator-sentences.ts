import type { Check } from '../algorithms/events.ts';
import type { Validator } from '../algorithms/names.ts';
import { seenKey } from '../algorithms/validators.ts';
import { cellName, sizeOf, symbolOf, type Board } from '../sudoku/board.ts';
import { clashingCells } from '../sudoku/rules.ts';
import { unitIndex } from '../sudoku/units.ts';
import type { Frame } from '../timeline/frame.ts';
import { say, unitName, unitNameAt, withArticle, type Sentence } from './words.ts';

const PLANS: Record<Validator, string> = {
  'three-pass': 'The validator tallies the digits of each row, then each column, then each box.',
  'seen-set': 'The validator visits each filled cell once, and keeps a set of what it has seen.',
};

export function validatorSentence(validator: Validator, { event, board }: Frame): Sentence {
  const size = sizeOf(board);
  switch (event?.type) {
    case 'scan':
      return say(
        'guess',
        `Scan ${unitName(event.unit, event.index, size)}.`,
        'The tally starts empty, with one slot for each digit.',
      );
    case 'select':
      return say(
        'guess',
        `${cellName(event.cell, size)} holds ${withArticle(symbolOf(board[event.cell]))}.`,
        'That makes three keys: one for its row, one for its column, one for its box.',
      );
    case 'check':
      return validator === 'three-pass' ? tallySentence(event, board) : keySentence(event, board);
    case 'valid':
      return say(
        'pass',
        'Valid.',
        'No row, column or box holds a digit twice. Whether the board can be solved is another question.',
      );
    case 'invalid': {
      const cells = `${cellName(event.conflict!, size)} and ${cellName(event.cell, size)}`;
      const where = unitNameAt(event.unit, event.cell, board);
      const ending =
        clashingCells(board).length > 2
          ? 'The validator stops, but more clashes are circled.'
          : 'One clash is enough, so the validator stops.';
      return say(
        'fail',
        'Invalid.',
        `${cells} both hold ${symbolOf(event.digit)} in ${where}. ${ending}`,
      );
    }
    default:
      return say('plain', 'Does this board break a rule?', PLANS[validator]);
  }
}

function tallySentence({ cell, digit, unit, conflict }: Check, board: Board): Sentence {
  const [size, symbol, where] = [sizeOf(board), symbolOf(digit), unitNameAt(unit, cell, board)];
  return conflict === null
    ? say(
        'pass',
        `The ${symbol} in ${cellName(cell, size)} is the first in ${where}.`,
        'Its slot in the tally was empty, and is now filled.',
      )
    : say(
        'fail',
        `The ${symbol} in ${cellName(cell, size)} is the second in ${where}.`,
        `Its slot in the tally was already filled by ${cellName(conflict, size)}.`,
      );
}

function keySentence({ cell, digit, unit, conflict }: Check, board: Board): Sentence {
  const size = sizeOf(board);
  const index = unitIndex(unit, cell, size);
  const key = `“${seenKey(digit, unit, index)}”`;
  const onBoard = unit === 'box' ? unitName(unit, index, size) : `${unit[0]}${index + 1}`;
  const counting = `Keys count from 0, so its ${unit} ${index} is ${onBoard}.`;
  return conflict === null
    ? say('pass', `${key} is a new key.`, `It joins the set. ${counting}`)
    : say(
        'fail',
        `${key} is already in the set.`,
        `${cellName(conflict, size)} put it there. ${counting}`,
      );
}
