import { LIMITS, moveCount, type Ending } from '../programs/recording.ts';
import type { Obstacle, Remark, Report } from '../programs/report.ts';
import { CLASSIC } from '../puzzles/examples.ts';
import { toLine } from '../sudoku/board.ts';
import { FAULT_WORDS } from './program-faults.ts';
import { counted, number, say, type Sentence } from './words.ts';

const OBSTACLES: Record<Obstacle, string> = {
  'no-solver':
    'We found no solver in it that we can follow. It should fill a list of rows, as in board[r][c] = digit.',
  'unclear-entry':
    'More than one function writes in the board, and we cannot tell which is the solver.',
  'unknown-entry': 'It has no function of that name.',
  'own-puzzle': 'It solves a board of its own, and we could not put your puzzle in its place.',
  size: 'It seems to be written for 9×9 boards alone.',
  'no-log': 'It is no program that can be run, and no log of two or more boards.',
};

const STOPS: Partial<Record<Ending['cause'], string>> = {
  time: `It was stopped at the limit of ${LIMITS.seconds} seconds`,
  moves: `It was stopped at the limit of ${number(LIMITS.moves)} moves`,
  output: `It was stopped at the limit of ${number(LIMITS.output)} printed characters`,
  user: 'You stopped it',
  log: 'The log ends with no solution',
};

const REMARKS: Record<Remark['kind'], string> = {
  'own-puzzle': 'It solves a board of its own.',
  slow: 'It is right on the classic example, so it may only be slow.',
  'right-on-classic': 'It is right on the classic example, which needs no guess. This puzzle does.',
  'passed-trials': 'It is also right on a puzzle that needs guessing, and on one with no solution.',
  'ran-on-classic': 'It seems to be written for 9×9 boards, so it was run on the classic example.',
  'fails-on-guessing': 'But it fails on a puzzle that needs guessing.',
  'fails-on-unsolvable': 'But it fails on a puzzle with no solution.',
};

/** The verdict, and then what is known besides the fault. */
export function verdictSentence(report: Report): Sentence {
  const { verdict, fault, remarks } = report;
  const title = fault && FAULT_WORDS[fault.kind].title;
  const rest = [detailOf(report), ...remarks.map(({ kind }) => REMARKS[kind])]
    .filter(Boolean)
    .join(' ');
  switch (verdict) {
    case 'right':
      return say('solved', 'Right.', rest);
    case 'wrong':
      return say('fail', title ? `Wrong: ${title}.` : 'Wrong.', rest);
    case 'unfinished':
      return say('undo', title ? `Unfinished. The likely cause: ${title}.` : 'Unfinished.', rest);
    case 'not-run':
      return say('plain', 'Not run.', rest);
  }
}

function detailOf({
  verdict,
  fault,
  obstacle,
  recording,
  boardsTried,
  isUnsolvable,
  entry,
}: Report): string {
  const { cause, line, message } = recording.ending;
  const moves = `${cause === 'moves' ? 'more than ' : ''}${counted(moveCount(recording), 'move')}`;
  const atLine = line ? ` at line ${line}` : '';
  if (obstacle === 'no-solver' && entry && cause === 'crash')
    return `We called ${entry}, perhaps not as it expects, and it crashed${atLine}. ${message}`;
  if (obstacle) return OBSTACLES[obstacle];
  if (verdict === 'unfinished')
    return cause === 'moves' ? `${STOPS.moves}.` : `${STOPS[cause]}, after ${moves}.`;
  if (verdict === 'not-run')
    return cause === 'input'
      ? `It asks for input${atLine}. Write the puzzle into the program instead.`
      : `${cause === 'syntax' ? 'It does not compile' : 'It needs something that is not here'}${atLine ? `,${atLine}` : ''}. ${message}`;
  if (verdict === 'wrong') {
    if (fault?.kind === 'crash') return message;
    if (fault) return cause === 'crash' ? `Later it crashed${atLine}: ${message}` : '';
    return isUnsolvable
      ? 'It claims a solution, but this puzzle has none.'
      : 'It ends with no solution, although no single move is at fault.';
  }
  if (boardsTried) return `It judges all ${number(boardsTried)} trial boards rightly.`;
  if (isUnsolvable) return `This puzzle has no solution, and it claims none. It made ${moves}.`;
  return moveCount(recording) > 0
    ? `It solves this puzzle in ${moves}.`
    : 'It finds the solution, but we could not follow its moves.';
}

/** The usual causes of its fault. A program that was not run has only its error. */
export function causesOf({ verdict, fault }: Report): string[] {
  return fault && verdict !== 'not-run' ? FAULT_WORDS[fault.kind].causes : [];
}

/** Whether its moves are worth setting beside those of our strategies. */
export function invitesComparison({ verdict, remarks, recording }: Report): boolean {
  return (
    moveCount(recording) > 0 && (verdict === 'right' || remarks.some(({ kind }) => kind === 'slow'))
  );
}

/** Whether calling another function could help. */
export function offersEntries({ verdict, entries, obstacle }: Report): boolean {
  return verdict === 'not-run' && entries.length > 0 && obstacle !== 'size';
}

/** A name for its puzzle, where that is not the one that the user had chosen. */
export function titleOfPuzzle({ remarks, fault, program, recording }: Report): string | undefined {
  if (toLine(recording.puzzle) === toLine(CLASSIC)) return undefined;
  if (fault?.kind === 'wrong-answer') return 'A misjudged board';
  if (remarks.some(({ kind }) => kind === 'own-puzzle')) return 'Your program’s board';
  return program ? 'A trial puzzle' : 'Your log’s puzzle';
}
