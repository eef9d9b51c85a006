import { capitalised, counted, number, say, type Sentence } from '../../search/words.ts';
import {
  cellName,
  cellsWhere,
  EMPTY,
  NOT_A_DIGIT,
  sizeOf,
  symbolOf,
  type Board,
} from '../../sudoku/board.ts';
import { clashingCells, conflictsOf } from '../../sudoku/rules.ts';
import { unitNameAt, withArticle } from '../../sudoku/words.ts';
import type { Fault, FaultKind } from '../judge/faults.ts';
import { languageOfFile } from '../languages.ts';
import { splitLine } from '../program.ts';
import {
  boardAfter,
  lineOfMove,
  moveCount,
  returnedBetween,
  type Recording,
} from '../record/recording.ts';
import { isNothing } from '../record/texts.ts';

export const FAULT_TITLES: Record<FaultKind, string> = {
  'given-changed': 'it changes a given',
  'not-a-digit': 'it writes something that is no digit',
  'not-undone': 'a failed guess is not undone',
  clash: 'it keeps a digit that breaks a rule',
  'solution-lost': 'it loses the solution',
  'gave-up': 'it gives up a good guess',
  repeats: 'it searches the same board twice',
  'no-backtracking': 'it never takes a guess back',
  crash: 'it crashes',
  'wrong-answer': 'it misjudges a board',
};

/** “line 11”, or “line 11 of Search.java” in a program of several files. */
export function lineName({ files }: Recording, number: number): string {
  const { file, line } = splitLine(number);
  const hasModules = files.slice(1).some(languageOfFile);
  return hasModules ? `line ${line} of ${files[file]}` : `line ${line}`;
}

/** “Line 11”, or “The program” in a log, which has no lines. */
export function actor(recording: Recording, line: number | null): string {
  return line ? capitalised(lineName(recording, line)) : 'The program';
}

export function atLine(recording: Recording, line: number | null): string {
  return line ? ` at ${lineName(recording, line)}` : '';
}

/** The step that shows a fault. The step after the last move is the run's ending. */
export function stepOfFault(fault: Fault, recording: Recording): number {
  const isAtEnding =
    fault.kind === 'crash' || fault.kind === 'no-backtracking' || fault.cell === null;
  return isAtEnding ? moveCount(recording) + 1 : fault.move!;
}

export function faultSentence(fault: Fault, recording: Recording): Sentence {
  const { puzzle, moves, stray, ending } = recording;
  const move = fault.move ?? 0;
  const board = boardAfter(recording, move);
  const name = (cell: number): string => cellName(cell, sizeOf(puzzle));
  const who = actor(recording, fault.line);
  const cell = fault.cell!;
  const wrote = (digit: string): string => `${who} wrote ${digit} in ${name(cell)}.`;

  switch (fault.kind) {
    case 'given-changed':
      return say(
        'fail',
        `${who} changed ${name(cell)}.`,
        `Its ${symbolOf(puzzle[cell])} is a given, and a solver must leave those alone.`,
      );
    case 'not-a-digit':
      if (stray?.move !== move && board[cell] !== NOT_A_DIGIT)
        return say('fail', wrote(`the number ${board[cell]}`), 'The board’s digits are strings.');
      return say(
        'fail',
        wrote(strayName(stray?.value ?? '?')),
        'That is neither a digit of this board nor its blank.',
      );
    case 'not-undone': {
      const returned = returnedBetween(recording, fault.writtenAt, move);
      const value = isNothing(returned ?? '') ? '' : ` ${returned}`;
      const left =
        returned === null
          ? 'It was never erased.'
          : `That call returned${value} and left it there.`;
      const line = lineOfMove(recording, move);
      const now = `${line ? lineName(recording, line) : 'the program'} changes ${name(moves.cell[move - 1])}`;
      return say('fail', wrote(symbolOf(fault.digit)), `${left} Now ${now}, an earlier guess.`);
    }
    case 'clash':
      return say(
        'fail',
        wrote(symbolOf(board[cell])),
        `${clashAt(board, cell)}, and the digit was kept.`,
      );
    case 'solution-lost':
      return fault.isOnCopy
        ? say(
            'fail',
            'The solution is only on a copy.',
            'The board that was passed in is not solved.',
          )
        : say(
            'fail',
            `${who} changed ${name(cell)} of a solved board.`,
            'The search went on after its solution, and lost it.',
          );
    case 'gave-up': {
      const { missed } = fault;
      const why = missed
        ? ` With that guess standing, it never placed ${symbolOf(missed.digit)} in ${name(missed.cell)}, which is legal.`
        : '';
      return say(
        'fail',
        `${who} took back the ${symbolOf(fault.digit)} in ${name(cell)}.`,
        `With it, the board still had a solution.${why}`,
      );
    }
    case 'repeats':
      return say(
        'fail',
        wrote(symbolOf(board[cell])),
        `That makes the same board as move ${number(fault.firstAt)} did.`,
      );
    case 'no-backtracking': {
      if (ending.loop) return loopSentence(recording);
      const empty = counted(cellsWhere(board, (digit) => digit === EMPTY).length, 'cell');
      const how =
        { returned: 'It ended', log: 'The log ends' }[ending.reason as string] ?? 'It was stopped';
      // With no moves, it may have filled cells where we cannot see.
      return move > 0
        ? say('fail', `${how} with ${empty} empty.`, 'No guess was ever taken back.')
        : say('fail', `${how} with no solution.`, 'We saw no write to the board.');
    }
    case 'crash':
      return ending.reason === 'crash'
        ? say('fail', `${who} crashed.`, ending.message)
        : say('fail', `${who} cannot be run.`, 'The diagnosis has the error.');
    case 'wrong-answer': {
      const clash = clashingCells(puzzle).at(-1);
      const truth =
        clash === undefined
          ? 'No digit is twice in a row, column or box.'
          : `${clashAt(puzzle, clash)}.`;
      const kind = fault.isValid ? 'valid' : 'invalid';
      return say(
        'fail',
        `It returned ${fault.returned.slice(0, 20)} for this ${kind} board.`,
        truth,
      );
    }
  }
}

export function loopSentence(recording: Recording): Sentence {
  return say(
    'fail',
    `The loop${atLine(recording, recording.ending.loop!)} did not end.`,
    'It went round and round, with no move, until we stopped it.',
  );
}

/** A control character is named by its code, as a cast such as `(char) 4` makes one. */
function strayName(value: string): string {
  return /^\p{Cc}$/u.test(value)
    ? `the character with code ${value.charCodeAt(0)}`
    : `“${value.slice(0, 20)}”`;
}

export function clashAt(board: Board, cell: number): string {
  const [{ unit, cell: other }] = conflictsOf(board, cell, board[cell]);
  const where = capitalised(unitNameAt(unit, cell, board));
  return `${where} already has ${withArticle(symbolOf(board[cell]))}, at ${cellName(other, sizeOf(board))}`;
}
