// What can be said of a wrong decision from the run alone. No fact blames a line.
import { capitalised } from '../../search/words.ts';
import { clashingCells, conflictsOf } from '../../sudoku/rules.ts';
import { EMPTY, symbolOf } from '../../sudoku/board.ts';
import { solutionOf } from '../judge/trial-puzzles.ts';
import { boardAfter, moveCount } from '../record/recording.ts';
import { isBoolean, isNothing, isTable, isTooDeep, isTrue } from '../record/texts.ts';
import { cellsReadBy, type LineStep } from '../record/trace.ts';
import { clashAt, faultSentence } from '../words/faults.ts';
import { slipSentence } from '../words/recursion.ts';
import type { Statement } from './cause.ts';
import { checkOf, type Check, type Guess } from './checks.ts';
import { contrastOf } from './contrast.ts';
import { firstUndo } from './moves.ts';
import type { Seen } from './seen.ts';

export type Fact = (seen: Seen) => Statement | null;

/** The first that holds is the one that is told. */
export const FACTS: Fact[] = [
  crashed,
  misjudged,
  slipped,
  stub,
  neverWrote,
  neverRecursed,
  droppedSuccess,
  deniedSolution,
  leftOnBoard,
  acceptedClash,
  staleEntry,
  missedDigit,
  madeFaultyMove,
  ended,
];

function crashed(seen: Seen): Statement | null {
  const { ending } = seen.recording;
  const start = seen.outline.at(ending.line ?? 0)[0]?.line;
  const step = seen.steps.findLast(({ line, back }) => line === start && back === undefined);
  const isFault = ending.reason === 'crash' && (seen.fault?.kind ?? 'crash') === 'crash';
  if (!isFault || !step) return null;
  const who = capitalised(seen.callName(step.call));
  const place = seen.lineName(step.line) + seen.valuesUsedBy(step);
  const lead = isTooDeep(ending.message)
    ? `${who} went too deep, by the calls on ${place}.`
    : `${who} crashed on ${place}.`;
  return { step, lead, rest: ending.message, read: cellsReadBy([step]) };
}

function misjudged(seen: Seen): Statement | null {
  const { fault, recording, steps } = seen;
  const step = steps.at(-1);
  if (fault?.kind !== 'wrong-answer' || !step) return null;
  const { lead, rest } = faultSentence(fault, recording);
  const said = isNothing(fault.returned) ? 'It gave no answer for this board.' : lead;
  const cell = clashingCells(recording.puzzle).at(-1);
  if (cell === undefined) {
    const read = cellsReadBy(steps.filter(({ reads }) => reads.length > 0).slice(-1));
    return { step, lead: said, rest, read };
  }
  const [clash] = conflictsOf(recording.puzzle, cell, recording.puzzle[cell]);
  const read = cellsReadBy(steps).filter((each) => each === cell || each === clash.cell);
  const unread = [cell, clash.cell].find((each) => !read.includes(each));
  // Some ways to go through a board are hidden from us, so the other cell must have been seen read.
  const reading = read.length === 1 ? ` We saw no line read ${seen.cellName(unread!)}.` : '';
  return { step, lead: said, rest: rest + reading, read, unit: { unit: clash.unit, cell } };
}

function slipped(seen: Seen): Statement | null {
  const { slip, recording, language } = seen;
  const step = slip && seen.after(slip.step - 1).at(-1);
  if (!step) return null;
  const { lead, rest } = slipSentence(slip, recording, language);
  return { step, lead, rest };
}

/** An exercise's skeleton, whose search has no call of itself yet. */
function stub({ recording, outline, steps, calls }: Seen): Statement | null {
  const isRecursive = outline.statements.some(
    ({ kind, line, uses }) =>
      kind !== 'function' && uses.includes(outline.functionAround(line)?.uses[0] ?? ''),
  );
  const innermost = calls.at(-1);
  const step = steps.find(({ back }) => back === calls.length - 1);
  if (!recording.tree || isRecursive || calls.length !== 2 || !step) return null;
  const rest = 'It was called once, and returned.';
  return { step, lead: `\`${innermost!.name}\` never called itself.`, rest, isUnwritten: true };
}

function neverWrote(seen: Seen): Statement | null {
  const { puzzle, ending, tree } = seen.recording;
  if (tree || moveCount(seen.recording) > 0 || ending.reason !== 'returned') return null;
  const cell = puzzle.indexOf(EMPTY);
  const checks = [...new Set(puzzle)].sort().map((digit) => checkOf(seen, { cell, digit }, 0));
  const approval = checks.find((check) => check && isTrue(returnedBy(seen, check)));
  const step = approval && seen.steps.find(({ back }) => back === approval.call);
  if (!step) return null;
  return {
    step,
    lead: `${capitalised(seen.callName(step.call))} never wrote a digit in the board.`,
    rest: `${seen.callName(approval.call!)} returned ${returnedBy(seen, approval)} for a digit in ${seen.cellName(cell)}, and the cell stayed empty.`,
    noticed: cell,
    isUnwritten: true,
  };
}

function neverRecursed(seen: Seen): Statement | null {
  const { moves, ending } = seen.recording;
  const step = seen.after(0).findLast(({ wrote }) => wrote !== undefined);
  const isInOneCell = moves.cell.every((cell) => cell === moves.cell[0]);
  const isWhole =
    seen.after(moves.cell.length).length > 0 || seen.steps.at(-1)?.wrote !== undefined;
  if (!step || !isInOneCell || !isWhole || ending.reason !== 'returned') return null;
  const name = seen.calls[step.call]?.name;
  const { uses } = seen.outline.functionAround(step.line) ?? { uses: [] };
  const hasLoop = seen.outline.loopsAround(step.line).length > 0;
  const hasRecursed = seen.steps.some(
    ({ move, call }) => move > 0 && call > step.call && seen.calls[call].name === name,
  );
  if (hasRecursed || !hasLoop || uses.length === 0) return null;
  return {
    step,
    lead: `\`${name}\` never called itself after a guess.`,
    rest: `It wrote in ${seen.cellName(moves.cell[0])}, and no other cell was ever filled.`,
    focus: { cell: moves.cell[0], digit: moves.digit[0] },
    isUnwritten: true,
  };
}

/** A call of the search says that it has succeeded, and its caller changes the board all the same. */
function droppedSuccess(seen: Seen): Statement | null {
  const { fault, calls, recording } = seen;
  if (!fault?.move || !['solution-lost', 'not-undone'].includes(fault.kind)) return null;
  const isSuccess = (step: LineStep): boolean =>
    seen.isBackFromItself(step) && isTrue(calls[step.back ?? NaN]?.returned);
  const step = seen.after(fault.move - 1).findLast(isSuccess);
  if (!step || fault.cell === null) return null;
  const { cell } = recording.moves;
  return {
    step,
    lead: `${seen.callName(step.call)} returned ${calls[step.back!].returned} to ${seen.lineName(step.line)}, but the search went on.`,
    rest: `Its next move changes ${seen.cellName(cell[fault.move - 1])}.`,
  };
}

function deniedSolution(seen: Seen): Statement | null {
  const { fault, calls } = seen;
  if (fault?.kind !== 'solution-lost' || fault.isOnCopy) return null;
  const steps = seen.after(fault.move! - 1);
  const step = steps[steps.findIndex((each) => seen.isBackFromItself(each)) - 1];
  const returned = step && calls[step.call]?.returned;
  if (!step || isTrue(returned)) return null;
  const answer = isNothing(returned) ? 'nothing' : returned;
  const lead = `The board is solved, and ${seen.callName(step.call)} returns ${answer}.`;
  return { step, lead, rest: 'Then the search goes on, and erases the solution.' };
}

function leftOnBoard(seen: Seen): Statement | null {
  const { fault } = seen;
  if (fault?.kind !== 'not-undone') return null;
  const steps = seen.after(fault.move! - 1);
  const step = steps.findLast((each) => seen.isBackFromItself(each)) ?? steps.at(-1);
  const next = seen.recording.moves.cell[fault.move! - 1];
  if (!step) return null;
  return {
    step,
    lead: `The ${symbolOf(fault.digit)} in ${seen.cellName(fault.cell!)} was a guess, and it was not erased.`,
    rest:
      next === fault.cell
        ? 'It stays on the board until the next guess is written over it.'
        : `It is still on the board when the search goes on to change ${seen.cellName(next)}.`,
    noticed: fault.cell!,
  };
}

function acceptedClash(seen: Seen): Statement | null {
  const { fault, recording } = seen;
  if (fault?.kind !== 'clash') return null;
  const board = boardAfter(recording, fault.move!);
  const guess = { cell: fault.cell!, digit: board[fault.cell!] };
  const check = checkOf(seen, guess, fault.move! - 1);
  if (!check) return null;
  const [clash] = conflictsOf(board, guess.cell, guess.digit);
  const read = cellsReadBy(check.steps);
  const isBlind = check.steps.every(({ line }) => seen.outline.uses(line).length === 0);
  const unread =
    read.length > 0 && !read.includes(clash.cell)
      ? ' We saw no line of the check read that cell.'
      : '';
  const who = isTrue(returnedBy(seen, check))
    ? `Your function ${seen.callName(check.call!)}`
    : 'Your check';
  return {
    step: check.steps.findLast(({ wrote }) => wrote === undefined) ?? check.steps[0],
    lead: `${who} accepted ${nameOf(seen, guess)}${isBlind ? ' without reading any cell' : ''}.`,
    rest: `${clashAt(board, guess.cell)}.${unread}`,
    read,
    focus: guess,
    noticed: clash.cell,
    unit: { unit: clash.unit, cell: guess.cell },
    isUnwritten: isBlind,
  };
}

/** A table is not as it was before a guess, although the guess has been erased. */
function staleEntry(seen: Seen): Statement | null {
  const undo = firstUndo(seen.recording);
  const isLoop = (step: LineStep): boolean => seen.isAtSearchLoop(step);
  const before = undo && seen.after(undo - 2).findLast(isLoop);
  if (!before || seen.fault?.kind !== 'gave-up' || undo > seen.fault.move!) return null;
  const later = seen.after(undo).filter(({ call }) => call === before.call);
  const step = later.find(isLoop) ?? later.findLast(({ line }) => seen.outline.is(line, 'return'));
  const now = step && seen.dataAt(step);
  const old = seen.dataAt(before)!;
  const name = Object.keys(now ?? {}).find(
    (name) =>
      isTable(step!.values[name]) && name in old && step!.values[name] !== before.values[name],
  );
  const contrast = name && contrastOf(name, now![name], old[name], seen.language);
  if (!contrast) return null;
  const { cell, digit } = seen.recording.moves;
  return {
    step: step!,
    lead: `The guess of ${nameOf(seen, { cell: cell[undo - 2], digit: digit[undo - 2] })} is erased, but \`${contrast.code}\` ${contrast.had}.`,
    rest: 'It was not so before the guess.',
    noticed: cell[undo - 1],
  };
}

function missedDigit(seen: Seen): Statement | null {
  const { fault, recording } = seen;
  const missed = fault?.kind === 'gave-up' ? fault.missed : firstMissed(seen);
  const move = fault?.kind === 'gave-up' ? fault.move! - 1 : moveCount(recording);
  if (!missed) return null;
  const check = checkOf(seen, missed, move);
  const lead = `With the board as it is here, it never placed ${nameOf(seen, missed)}, where that digit fits.`;
  if (!check) {
    const steps = seen.after(move);
    const firstBack = steps.findIndex((each) => seen.isBackFromItself(each));
    const step = steps
      .slice(0, firstBack < 0 ? undefined : firstBack)
      .findLast((each) => seen.isAtSearchLoop(each));
    return step
      ? { step, lead, rest: 'We saw no check of that digit there.', focus: missed }
      : null;
  }
  const read = cellsReadBy(check.steps);
  const step = check.steps.at(-1)!;
  const board = boardAfter(recording, step.move);
  const noticed = read.findLast((cell) => board[cell] === missed.digit);
  const returned = returnedBy(seen, check);
  const reading =
    noticed === undefined
      ? ''
      : `It read the ${symbolOf(missed.digit)} in ${seen.cellName(noticed)}, which is not in that row, column or box.`;
  if (noticed !== undefined && isBoolean(returned) && !isTrue(returned))
    return {
      step,
      read,
      noticed,
      focus: missed,
      rest: reading,
      lead: `Your function ${seen.callName(check.call!)} refused ${nameOf(seen, missed)}, where that digit fits.`,
    };
  const answer =
    check.call === undefined
      ? ''
      : `For that digit, ${seen.callName(check.call)} returned ${returned || 'nothing'}. `;
  return { step, read, noticed, focus: missed, lead, rest: (answer + reading).trim() };
}

/** It gave up with the board as it was given, and never tried the right digit in its first cell. */
function firstMissed({ recording, fault }: Seen): Guess | null {
  const { puzzle, moves, ending, tree } = recording;
  const isAtStart = !tree && String(boardAfter(recording, moves.cell.length)) === String(puzzle);
  const cell = moves.cell[0] ?? puzzle.indexOf(EMPTY);
  const digit = solutionOf(puzzle)?.[cell];
  const wasPlaced = moves.cell.some((other, at) => other === cell && moves.digit[at] === digit);
  const hasGivenUp =
    ending.reason === 'returned' && (fault?.kind ?? 'no-backtracking') === 'no-backtracking';
  return isAtStart && hasGivenUp && digit && !wasPlaced ? { cell, digit } : null;
}

function madeFaultyMove(seen: Seen): Statement | null {
  const { fault, recording } = seen;
  if (!fault?.move || !fault.line || fault.cell === null || fault.kind === 'no-backtracking')
    return null;
  const step = seen.after(fault.move - 1).findLast(({ wrote }) => wrote !== undefined);
  if (!step) return null;
  const { lead, rest } = faultSentence(fault, recording);
  return { step, lead, rest, noticed: fault.cell };
}

/** All that is left to say is how the search ended, or where it was when it was stopped. */
function ended(seen: Seen): Statement | null {
  const { recording, steps, calls } = seen;
  const { reason, loop } = recording.ending;
  const last = recording.tree ? steps : seen.after(moveCount(recording));
  if (reason !== 'returned') {
    const step = last.findLast(({ line }) => line === loop);
    if (!step) return null;
    const lead = `The loop on ${seen.lineName(step.line)} is still going round${seen.valuesUsedBy(step)}.`;
    return { step, lead, rest: 'It had not ended when we stopped the run.' };
  }
  const isOfSearch = ({ call }: LineStep): boolean => isBoolean(calls[call]?.returned);
  const isReturn = (step: LineStep): boolean =>
    (last[last.indexOf(step) + 1]?.back ?? step.call) === step.call &&
    last.findLast(({ call }) => call === step.call) === step;
  const returns = last.filter((each) => isOfSearch(each) && isReturn(each));
  // The outermost call only hands on what the deepest call of its function has decided.
  const name = calls[returns.at(-1)?.call ?? NaN]?.name;
  const same = (each: LineStep): boolean =>
    calls[each.call].name === name &&
    calls[each.call].returned === calls[returns.at(-1)!.call].returned;
  const step = returns.find(same) ?? last.at(-1);
  if (!step || recording.tree) return null;
  const empty = boardAfter(recording, step.move).indexOf(EMPTY);
  const returned = calls[step.call]?.returned;
  const deed = isNothing(returned) || !isReturn(step) ? 'was' : `returned ${returned}`;
  const lead = `${capitalised(seen.callName(step.call))} ${deed} on ${seen.lineName(step.line)}, and no move came after that.`;
  return empty < 0
    ? { step, lead, rest: '' }
    : { step, lead, rest: `${seen.cellName(empty)} is still empty.`, noticed: empty };
}

function returnedBy({ calls }: Seen, { call = NaN }: Check): string | undefined {
  return calls[call]?.returned;
}

function nameOf(seen: Seen, { cell, digit }: Guess): string {
  return `${symbolOf(digit)} in ${seen.cellName(cell)}`;
}
