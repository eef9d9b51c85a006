// The verdict on one run. Only the outcome counts: a program that gets there is right, however untidily.
import { EMPTY, sizeOf, type Board } from '../../sudoku/board.ts';
import { isSolutionOf } from '../../sudoku/rules.ts';
import { digitIn } from '../record/follower.ts';
import type { Value } from '../record/recorder.ts';
import { NONE } from '../record/columns.ts';
import { boardAfter, moveCount, type Recording } from '../record/recording.ts';
import { isBoolean, isTrue } from '../record/texts.ts';
import type { Judgement, Verdict } from '../report.ts';
import { hasSolversName } from './entries.ts';
import { firstFault, type Fault } from './faults.ts';
import { deniesSolution, holdsSolution } from './printed.ts';
import { hasNoSolution } from './trial-puzzles.ts';

/**
 * Where a solution counts. With LeetCode's signature, that is the board that was passed in. Another
 * function may also return or print it. A script or an object may keep it in any board that we follow.
 */
export type AnswerPlace = 'in-place' | 'given' | 'anywhere';

/** What a run has to show at its end, besides its recording. */
export interface Answer {
  place: AnswerPlace;
  returned?: string;
  /** Those of the board that was passed in. */
  cells?: Value[];
  /** Whether it ended while asking for more input. */
  isAsking?: boolean;
}

export function judge(recording: Recording, answer: Answer): Judgement {
  const said = answer.returned ?? solversAnswer(recording);
  const claim = isBoolean(said) ? isTrue(said) : undefined;
  const hasSolved = showsSolution(recording, answer);
  const judged = (verdict: Verdict, more: Partial<Judgement> = {}): Judgement => ({
    verdict,
    hasSolved,
    claim,
    ...more,
  });

  switch (recording.ending.reason) {
    case 'returned':
    case 'log': {
      const isUnsolvable = !hasSolved && hasNoSolution(recording.puzzle);
      const flaw = hasSolved
        ? flawOfSolution(recording, answer)
        : isUnsolvable && claimsSolution(recording, answer, claim)
          ? 'claims-solution'
          : undefined;
      return judged((hasSolved || isUnsolvable) && !flaw ? 'right' : 'wrong', {
        flaw,
        isUnsolvable,
      });
    }
    case 'crash':
      if (recording.facts.includes('raised') && hasNoSolution(recording.puzzle))
        return judged('right', { isUnsolvable: true });
      return judged(hasSolved && answer.isAsking ? 'right' : 'wrong');
    case 'input': {
      if (hasSolved) return judged('right');
      // It might have gone on, so only a wrong move is held against it.
      const fault = firstFault(recording);
      return judged(fault && fault.kind !== 'no-backtracking' ? 'wrong' : 'not-run');
    }
    case 'syntax':
    case 'missing':
    case 'no-file':
    case 'refused':
    case 'page':
    case 'call':
    case 'ours':
      return judged('not-run');
    default:
      return judged('unfinished');
  }
}

/** The fault to show with a verdict. */
export function faultOf(
  recording: Recording,
  { verdict, flaw, hasSolved }: Judgement,
  answer: Answer,
): Fault | null {
  const { ending, moves } = recording;
  if (flaw === 'leaves-numbers') {
    const cell = answer.cells!.findIndex((value) => typeof value === 'number');
    const index = moves.cell.lastIndexOf(cell);
    return index < 0
      ? null
      : { kind: 'not-a-digit', move: index + 1, cell, line: moves.line[index] };
  }
  if (verdict === 'right' || flaw === 'denies-solution') return null;
  if (verdict === 'not-run')
    return ending.line && ['syntax', 'missing', 'no-file'].includes(ending.reason)
      ? { kind: 'crash', move: null, cell: null, line: ending.line }
      : null;
  if (verdict === 'wrong') return firstFault(recording);
  const fault = hasSolved ? null : firstFault(recording);
  if (fault?.kind !== 'no-backtracking') return fault;
  // A run that was stopped might yet have taken a guess back, unless it was going nowhere.
  return ending.loop ? { ...fault, line: ending.loop } : null;
}

function flawOfSolution(recording: Recording, { place, cells }: Answer): Judgement['flaw'] {
  if (place === 'in-place' && cells?.some((value) => typeof value === 'number'))
    return 'leaves-numbers';
  return place === 'anywhere' && deniesSolution(recording) ? 'denies-solution' : undefined;
}

function claimsSolution(recording: Recording, answer: Answer, claim?: boolean): boolean {
  return claim ?? (!boardLeft(recording, answer).includes(EMPTY) && !deniesSolution(recording));
}

function showsSolution(recording: Recording, answer: Answer): boolean {
  const { puzzle, output } = recording;
  const texts = answer.place === 'in-place' ? [] : [answer.returned ?? '', output];
  const followed = answer.place === 'anywhere' ? [boardAfter(recording, moveCount(recording))] : [];
  return (
    [boardLeft(recording, answer), ...followed].some((board) => isSolutionOf(puzzle, board)) ||
    texts.some((text) => holdsSolution(text, puzzle))
  );
}

function boardLeft(recording: Recording, { cells }: Answer): Board {
  return cells?.length === recording.puzzle.length
    ? cells.map((value) => digitIn(value, sizeOf(recording.puzzle)))
    : boardAfter(recording, moveCount(recording));
}

/** What a script's outermost solving function returned to it. */
function solversAnswer({ calls, texts }: Recording): string {
  const call = calls.name.findIndex(
    (name, call) =>
      hasSolversName(texts[name]) &&
      calls.returned[call] !== NONE &&
      isBoolean(texts[calls.returned[call]]),
  );
  return texts[calls.returned[call]] ?? '';
}
