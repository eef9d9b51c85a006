import { cellName, digitsOf, EMPTY, sizeOf, symbolOf, type Board } from '../sudoku/board.ts';
import { conflictsOf, findConflict, fits, optionsOf } from '../sudoku/rules.ts';
import { UNITS } from '../sudoku/units.ts';
import type { Frame } from '../timeline/frame.ts';
import type { Focus } from './scene.ts';
import { capitalised, say, type Sentence } from './words.ts';

/** What the solver will do next, asked before it does it. */
export interface Question {
  kind: 'fit' | 'digit' | 'retreat' | 'resume';
  prompt: Sentence;
  focus: Focus;
  /** The answers to choose from; none if the answer is a cell. */
  choices: string[];
  answer: string;
  /** The step that shows the answer. */
  shownAt: number;
}

const FITS = 'It fits';
const NONE = 'None';

/** The question to ask at this frame, if the next steps are telling ones. */
export function questionAt(frame: Frame): Question | null {
  const { event, board, calls } = frame;
  if (!event || !('cell' in event) || calls.length === 0) return null;
  if (event.type === 'dead-end') return calls.length > 1 ? retreat(frame, event.cell) : null;
  if (event.type === 'undo') return resume(frame, event.cell, event.digit);

  // Calls take turns between the other two kinds, so that one never gives the other away.
  if (calls.length % 2 === 0) return event.type === 'select' ? whichDigit(frame, event.cell) : null;
  const isRefusal = event.type === 'check' && event.conflict !== null;
  const next = event.type === 'select' ? 1 : isRefusal ? event.digit + 1 : null;
  return next === tellingDigit(board, event.cell) ? doesItFit(frame, event.cell, next) : null;
}

/** What a click on the board answers, if it means anything. */
export function answerByCell({ kind, focus }: Question, board: Board, cell: number): string | null {
  if (kind === 'retreat') return cellName(cell, sizeOf(board));
  if (kind !== 'fit') return null;
  if (cell === focus.cell) return FITS;
  const conflict = conflictsOf(board, focus.cell, focus.digit!).find(
    (other) => other.cell === cell,
  );
  return conflict ? capitalised(conflict.unit) : null;
}

/** A digit that the call is sure to reach, picked by the board so that the answers vary. */
function tellingDigit(board: Board, cell: number): number {
  const reached = digitsOf(sizeOf(board)).slice(0, optionsOf(board, cell)[0]);
  // One for each answer, or nearly every question would be about the row.
  const pool = [
    ...new Map(reached.map((digit) => [fitAnswer(board, cell, digit), digit])).values(),
  ];
  return pool[board.reduce((sum, digit) => sum + digit, cell) % pool.length];
}

function checksOf(board: Board, cell: number, digit: number): number {
  const refusal = UNITS.findIndex((unit) => findConflict(board, cell, digit, unit) !== null);
  return refusal < 0 ? UNITS.length : refusal + 1;
}

function fitAnswer(board: Board, cell: number, digit: number): string {
  return fits(board, cell, digit) ? FITS : capitalised(UNITS[checksOf(board, cell, digit) - 1]);
}

function doesItFit({ step, board }: Frame, cell: number, digit: number): Question {
  return {
    kind: 'fit',
    prompt: say(
      'plain',
      `Does ${symbolOf(digit)} fit in ${cellName(cell, sizeOf(board))}?`,
      'If not, which rule refuses it first? Pick the digit that is in its way, or choose below.',
    ),
    focus: { cell, digit, state: 'trying' },
    choices: [FITS, ...UNITS.map(capitalised)],
    answer: fitAnswer(board, cell, digit),
    shownAt: step + checksOf(board, cell, digit),
  };
}

function digitChoices(board: Board): string[] {
  return [...digitsOf(sizeOf(board)).map(symbolOf), NONE];
}

function whichDigit({ step, board }: Frame, cell: number): Question {
  const [placed = EMPTY] = optionsOf(board, cell);
  const tried = digitsOf(sizeOf(board)).slice(0, placed || undefined);
  return {
    kind: 'digit',
    prompt: say(
      'plain',
      `Which digit will be placed in ${cellName(cell, sizeOf(board))}?`,
      'Think as the solver does: it tries the digits in rising order.',
    ),
    focus: { cell, state: 'asked' },
    choices: digitChoices(board),
    answer: placed ? symbolOf(placed) : NONE,
    shownAt: tried.reduce((sum, digit) => sum + checksOf(board, cell, digit), step + 1),
  };
}

function retreat({ step, board, calls }: Frame, cell: number): Question {
  const size = sizeOf(board);
  return {
    kind: 'retreat',
    prompt: say(
      'plain',
      'Where does the solver go back to?',
      `${cellName(cell, size)} is a dead end. Pick the cell on the board.`,
    ),
    focus: { cell, state: 'dead-end' },
    choices: [],
    answer: cellName(calls[calls.length - 2].cell, size),
    shownAt: step + 1,
  };
}

function resume({ step, board }: Frame, cell: number, undone: number): Question {
  const size = sizeOf(board);
  return {
    kind: 'resume',
    prompt: say(
      'plain',
      `Which digit does it check next in ${cellName(cell, size)}?`,
      `The ${symbolOf(undone)} there has just been undone.`,
    ),
    focus: { cell, digit: undone, state: 'undone' },
    choices: digitChoices(board),
    answer: undone < size ? symbolOf(undone + 1) : NONE,
    shownAt: step + 1,
  };
}
