import type { Fault } from '../debugger/judge/faults.ts';
import type { Form } from '../debugger/record/recorder.ts';
import {
  boardAfter,
  LIMITS,
  moveCount,
  type Ending,
  type Recording,
} from '../debugger/record/recording.ts';
import type { Obstacle, Remark, Report, Verdict } from '../debugger/report.ts';
import { CLASSIC } from '../puzzles/examples.ts';
import { toLine } from '../sudoku/board.ts';
import { isSolutionOf } from '../sudoku/rules.ts';
import { FAULT_WORDS } from './program-faults.ts';
import { counted, number, say, type Sentence } from './words.ts';

const OBSTACLES: Record<Obstacle, string> = {
  'no-solver':
    'We found no solver in it that we can follow. It should fill a list of rows, as in board[r][c] = digit.',
  'no-validator':
    'We tried it as a validator, but it does not accept even an empty board, with any usual blank.',
  unfollowed:
    'It fills an empty grid, as a generator does, so we cannot tell its puzzle from its guesses.',
  'unclear-entry':
    'More than one function writes in the board, and we cannot tell which is the solver.',
  'unknown-entry': 'It has no function of that name.',
  'own-puzzle': 'It uses a board of its own, and we could not put your puzzle in its place.',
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
  'own-puzzle': 'It uses a board of its own.',
  'idle-script':
    'But run as a script, it never wrote in its own board. Does that have the same blank?',
  slow: 'It is right on the classic example, so it may only be slow.',
  'right-on-classic': 'It is right on the classic example, which needs no guess. This puzzle does.',
  'passed-trials':
    'It also passes two trials: a puzzle that needs guessing, and one with no solution.',
  'ran-on-classic': 'It seems to be written for 9×9 boards, so it was run on the classic example.',
  'fails-on-guessing': 'But it fails on a puzzle that needs guessing.',
  'fails-on-unsolvable': 'But on a puzzle with no solution it crashes, or claims one.',
};

const FORM_WORDS: Record<Form, string> = {
  strings: "rows of strings, with '.' as the blank",
  spaces: 'rows of strings, with a space as the blank',
  zeros: 'rows with 0 as the blank',
  'minus-ones': 'rows with -1 as the blank',
  nulls: 'rows with None or null as the blank',
  flat: 'one list of numbers',
  line: 'one string',
};

const CAUSES_OF_NO_FAULT = [
  'Does it return false inside the loop over digits, and not after it?',
  'Is every digit tried?',
];

/** The verdict, and then what is known besides the fault. */
export function verdictSentence(report: Report): Sentence {
  const { verdict, remarks, entry, form } = report;
  const fault = faultWorthTelling(report);
  const title = fault && FAULT_WORDS[fault.kind].title;
  const called =
    form && verdict !== 'not-run' && remarks[0]?.kind !== 'own-puzzle'
      ? `We gave ${entry} ${FORM_WORDS[form]}.`
      : '';
  const rest = [DETAILS[verdict](report), called, ...remarks.map(({ kind }) => REMARKS[kind])]
    .filter(Boolean)
    .map((sentence) => sentence.replace(/(?<![.?!])$/, '.'))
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

/** A log that is cut off before its first undo shows nothing wrong. */
function faultWorthTelling({ fault, recording }: Report): Fault | null {
  return recording.ending.cause === 'log' && fault?.kind === 'no-backtracking' ? null : fault;
}

const DETAILS: Record<Verdict, (report: Report) => string> = {
  right({ recording, boardsTried, isUnsolvable }) {
    if (boardsTried) return `It judges all ${number(boardsTried)} trial boards rightly`;
    if (isUnsolvable)
      return `This puzzle has no solution, and it claims none. It made ${movesOf(recording)}`;
    return moveCount(recording) > 0
      ? `It solves this puzzle in ${movesOf(recording)}`
      : 'It finds the solution, but we could not follow its moves';
  },
  wrong({ fault, recording: { ending }, isUnsolvable }) {
    if (ending.cause === 'crash')
      return fault?.kind === 'crash'
        ? ending.message
        : `Later it crashed${atLine(ending)}: ${ending.message}`;
    if (fault) return '';
    return isUnsolvable
      ? 'It claims a solution, but this puzzle has none'
      : 'It ends with no solution, although no single move is at fault';
  },
  unfinished({ recording }) {
    const { cause } = recording.ending;
    return cause === 'moves' ? STOPS.moves! : `${STOPS[cause]}, after ${movesOf(recording)}`;
  },
  'not-run'({ obstacle, entry, recording }) {
    const { puzzle, ending } = recording;
    if (obstacle === 'no-solver' && entry)
      return ending.cause === 'crash'
        ? `We called ${entry}, perhaps not as it expects, and it crashed${atLine(ending)}. ${ending.message}`
        : `We called ${entry} with each usual blank, and saw no write such as board[r][c] = digit. Does its check ever return true?`;
    if (obstacle) return OBSTACLES[obstacle];
    if (ending.cause === 'syntax') return `It does not compile${atLine(ending)}. ${ending.message}`;
    if (ending.cause === 'input')
      return `It asks for input${atLine(ending)}, and none can be typed. Take that out, and write the puzzle into the program`;
    const subject = isSolutionOf(puzzle, boardAfter(recording, moveCount(recording)))
      ? 'It solves the board, but then'
      : 'It';
    return `${subject} needs something that is not here${atLine(ending)}. ${ending.message}`;
  },
};

function atLine({ line }: Ending): string {
  return line ? ` at line ${line}` : '';
}

function movesOf(recording: Recording): string {
  return `${recording.ending.cause === 'moves' ? 'more than ' : ''}${counted(moveCount(recording), 'move')}`;
}

/** The usual causes of its fault. A program that was not run has only its error. */
export function causesOf(report: Report): string[] {
  const fault = faultWorthTelling(report);
  if (fault && report.verdict !== 'not-run') return FAULT_WORDS[fault.kind].causes;
  return report.verdict === 'wrong' && !report.isUnsolvable ? CAUSES_OF_NO_FAULT : [];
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
