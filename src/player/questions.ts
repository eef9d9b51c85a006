import type { Check } from '../search/events.ts';
import { cellName, digitsOf, sizeOf, symbolOf, type Board } from '../sudoku/board.ts';
import { conflictsOf } from '../sudoku/rules.ts';
import { UNITS } from '../sudoku/units.ts';
import { checksOf, type Frame } from '../search/frame.ts';
import type { Focus } from '../page/board/scene.ts';
import { capitalised, say, type Sentence } from '../search/words.ts';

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

/** Enough for a question's frame, every check of a 16×16's cell, and what comes of them. */
export const QUESTION_FRAMES = 50;

/** The question to ask at the first of these frames, if those that follow are telling ones. */
export function questionAt([frame, ...ahead]: readonly Frame[]): Question | null {
  const { event, calls } = frame;
  const call = calls.at(-1);
  if (!event || !call || ahead.length === 0 || ahead[0].turn?.actor === 'user') return null;
  if (event.type === 'dead-end')
    return calls.length > 1 ? retreat(frame, event.cell, ahead[0]) : null;
  if (event.type === 'undo') return resume(frame, event.cell, event.digit, ahead[0]);

  const settled = ahead.find(({ event }) => event?.type !== 'check');
  if (!settled || settled.turn?.action !== frame.turn?.action || call.guesses.length > 0)
    return null;
  // Calls take turns between the other two kinds, so that one never gives the other away.
  if (calls.length % 2 === 0)
    return event.type === 'select' ? whichDigit(frame, event.cell, settled) : null;
  const check = tellingCheck(frame.board, checksOf(settled.calls[calls.length - 1]));
  const itsFrames = ahead.filter(
    ({ step, checks }) => step < settled.step && checks[0].digit === check.digit,
  );
  const isNext = itsFrames[0] === ahead[0] && ahead[0].checks.length === 1;
  // A solver with no box check lets in digits that do not fit.
  const isFair = check.conflict !== null || check.unit === 'box';
  return isNext && isFair ? doesItFit(frame, check, itsFrames[itsFrames.length - 1].step) : null;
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

/** The last check of one digit that the call tries, picked by the board so that the answers vary. */
function tellingCheck(board: Board, checks: readonly Check[]): Check {
  const lastOfEach = checks.filter(({ digit }, order) => checks[order + 1]?.digit !== digit);
  // One for each answer, or nearly every question would be about the row.
  const pool = [...new Map(lastOfEach.map((check) => [fitAnswer(check), check])).values()];
  return pool[board.reduce((sum, digit) => sum + digit, checks[0].cell) % pool.length];
}

function fitAnswer({ conflict, unit }: Check): string {
  return conflict === null ? FITS : capitalised(unit);
}

function doesItFit({ board }: Frame, check: Check, shownAt: number): Question {
  const { cell, digit } = check;
  return {
    kind: 'fit',
    prompt: say(
      'plain',
      `Does ${symbolOf(digit)} fit in ${cellName(cell, sizeOf(board))}?`,
      'If not, which rule refuses it first? Pick the digit that is in its way, or choose below.',
    ),
    focus: { cell, digit, state: 'trying' },
    choices: [FITS, ...UNITS.map(capitalised)],
    answer: fitAnswer(check),
    shownAt,
  };
}

function digitChoices(board: Board): string[] {
  return [...digitsOf(sizeOf(board)).map(symbolOf), NONE];
}

function digitAnswer({ event }: Frame): string {
  return event && 'digit' in event ? symbolOf(event.digit) : NONE;
}

function whichDigit({ board }: Frame, cell: number, settled: Frame): Question {
  return {
    kind: 'digit',
    prompt: say(
      'plain',
      `Which digit will it guess in ${cellName(cell, sizeOf(board))}?`,
      'Think as the solver does: it tries the digits in rising order.',
    ),
    focus: { cell, state: 'asked' },
    choices: digitChoices(board),
    answer: digitAnswer(settled),
    shownAt: settled.step,
  };
}

function retreat({ board }: Frame, cell: number, next: Frame): Question {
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
    answer: cellName(next.calls[next.calls.length - 1].cell, size),
    shownAt: next.step,
  };
}

function resume({ board }: Frame, cell: number, undone: number, next: Frame): Question {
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
    answer: digitAnswer(next),
    shownAt: next.step,
  };
}

/** Why a click on this cell was no answer. */
export function strayText({ kind, focus }: Question, board: Board, cell: number): string {
  const [picked, asked] = [cell, focus.cell].map((cell) => cellName(cell, sizeOf(board)));
  if (kind !== 'fit') return 'Choose a digit below, or type it.';
  const symbol = symbolOf(focus.digit!);
  return board[cell] === focus.digit
    ? `The ${symbol} in ${picked} shares no row, column or box with ${asked}. Try again.`
    : `${picked} holds no ${symbol}, so it is not in the way. Try again.`;
}
