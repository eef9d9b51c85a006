import type { Question } from '../../player/questions.ts';
import { EMPTY, type Board } from '../../search/problem.ts';
import { capitalised, say, type Sentence } from '../../search/words.ts';
import { cellName, digitsOf, sizeOf, symbolOf } from '../../sudoku/board.ts';
import { conflictsOf } from '../../sudoku/rules.ts';
import { UNITS } from '../../sudoku/units.ts';
import type { Focus } from '../board/scene.ts';

/** A question as it is put to the user. */
export interface Prompt extends Pick<Question, 'kind' | 'shownAt'> {
  sentence: Sentence;
  focus: Focus;
  /** The answers to choose from; none if the answer is a cell. */
  choices: string[];
  answer: string;
}

const FITS = 'It fits';
const NONE = 'None';

export function promptOf({ kind, cell, digit, answer, shownAt }: Question, board: Board): Prompt {
  const size = sizeOf(board);
  const [here, symbol] = [cellName(cell, size), symbolOf(digit ?? EMPTY)];
  const ask = (lead: string, rest: string, state: Focus['state']): Prompt => ({
    kind,
    shownAt,
    sentence: say('plain', lead, rest),
    focus: { cell, digit, state },
    choices: [...digitsOf(size).map(symbolOf), NONE],
    answer: answer === null ? NONE : symbolOf(Number(answer)),
  });
  switch (kind) {
    case 'fit': {
      const how =
        'If not, which rule refuses it first? Pick the digit that is in its way, or choose below.';
      return {
        ...ask(`Does ${symbol} fit in ${here}?`, how, 'trying'),
        choices: [FITS, ...UNITS.map(capitalised)],
        answer: answer === null ? FITS : capitalised(String(answer)),
      };
    }
    case 'digit': {
      const how = 'Think as the solver does: it tries the digits in rising order.';
      return ask(`Which digit will it guess in ${here}?`, how, 'asked');
    }
    case 'retreat': {
      const how = `${here} is a dead end. Pick the cell on the board.`;
      const prompt = ask('Where does the solver go back to?', how, 'dead-end');
      return { ...prompt, choices: [], answer: cellName(Number(answer), size) };
    }
    case 'resume': {
      const why = `The ${symbol} there has just been undone.`;
      return ask(`Which digit does it check next in ${here}?`, why, 'undone');
    }
  }
}

/** What a click on the board answers, if it means anything. */
export function answerByCell({ kind, focus }: Prompt, board: Board, cell: number): string | null {
  if (kind === 'retreat') return cellName(cell, sizeOf(board));
  if (kind !== 'fit') return null;
  if (cell === focus.cell) return FITS;
  const conflict = conflictsOf(board, focus.cell, focus.digit!).find(
    (other) => other.cell === cell,
  );
  return conflict ? capitalised(conflict.unit) : null;
}

/** Why a click on this cell was no answer. */
export function strayText({ kind, focus }: Prompt, board: Board, cell: number): string {
  const [picked, asked] = [cell, focus.cell].map((cell) => cellName(cell, sizeOf(board)));
  if (kind !== 'fit') return 'Choose a digit below, or type it.';
  const symbol = symbolOf(focus.digit!);
  return board[cell] === focus.digit
    ? `The ${symbol} in ${picked} shares no row, column or box with ${asked}. Try again.`
    : `${picked} holds no ${symbol}, so it is not in the way. Try again.`;
}
