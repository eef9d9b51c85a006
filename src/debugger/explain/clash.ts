// Why a check let through a digit that breaks a rule.
import { symbolOf } from '../../sudoku/board.ts';
import { conflictsOf } from '../../sudoku/rules.ts';
import type { Conflict } from '../../search/rules.ts';
import { unitNameAt, withArticle } from '../../sudoku/words.ts';
import type { LineStep } from '../record/trace.ts';
import { isQuoted } from '../record/texts.ts';
import type { Account, Suspicion } from './cause.ts';
import { callsAbout } from './check-steps.ts';
import { checkerOf, checkOf, choicesIn, choiceWith, roundWith } from './choices.ts';
import { cellsReadBy, type Evidence } from './evidence.ts';
import { linesOf, originsAt } from './origins.ts';
import { blameTables } from './tables.ts';
import { whyUnread } from './unread.ts';

type Focus = { cell: number; digit: number };

export function whyKept(evidence: Evidence, opening: Evidence, move: number): Suspicion | null {
  const { moves } = evidence.recording;
  const focus = { cell: moves.cell[move - 1], digit: moves.digit[move - 1] };
  const write = evidence.writer(move);
  if (!write) return null;
  const choice = choiceWith(choicesIn(evidence), write);
  const own = choice ? checkOf(evidence, roundWith(choice, write), choice.call) : [];
  const readsOthers = cellsReadBy(own).some((cell) => cell !== focus.cell);
  const check = readsOthers ? own : callsAbout(evidence, focus, move - 1);
  const board = evidence.boardAfter(move);
  const conflicts = conflictsOf(board, focus.cell, focus.digit);
  const conflict = conflicts.find(({ cell }) => cellsReadBy(check).includes(cell)) ?? conflicts[0];
  if (!conflict) return null;

  const miss =
    check.length > 0
      ? (wentOn(evidence, check, focus, conflict) ??
        whyUnread(evidence, check, focus.cell, conflict))
      : blameTables(evidence, opening, own, focus.cell);
  if (!miss) return null;
  const who = checkerOf(evidence, own, choice?.call ?? write.call);
  const where = unitNameAt(conflict.unit, focus.cell, board);
  const digit = symbolOf(focus.digit);
  return {
    ...miss,
    lead: `${who} allowed ${digit} in ${evidence.cellName(focus.cell)}, but ${where} has ${withArticle(digit)} in ${evidence.cellName(conflict.cell)}.`,
    focus,
    unit: { unit: conflict.unit, cell: focus.cell },
    noticed: conflict.cell,
  };
}

/** It read the other cell, so the comparison or what followed it is at fault. */
function wentOn(
  evidence: Evidence,
  check: LineStep[],
  { digit }: Focus,
  other: Conflict,
): Account | null {
  const step = check.find((step) => cellsReadBy([step]).includes(other.cell));
  if (!step) return null;
  const { value } = step.reads.find(({ cell }) => cell === other.cell)!;
  const read = cellsReadBy(check.filter(({ line }) => line === step.line));
  const saw = `It read ${JSON.stringify(value)} there on ${evidence.lineName(step.line)}`;
  const led = evidence.following(step) ? evidence.ledTo(step) : step;
  const caller = evidence.calls[step.call]?.callerLine;
  const rest = `${saw}, and the digit was placed all the same.`;
  // If the test held, the fault is in what it led to.
  if (led) return { step, read, rest, lines: [led.line, caller, step.line] };

  const indexes = step.reads.flatMap(({ names }) => names.flat());
  const origins = originsAt(evidence, step).filter(
    ({ name, value }) => !indexes.includes(name) && evidence.digitOf(value) === digit,
  );
  const [compared] = origins;
  if (!compared || isQuoted(compared.value) === (typeof value === 'string'))
    return { step, read, rest, lines: [step.line, caller] };
  const [cellType, digitType] =
    typeof value === 'string' ? ['text', 'number'] : ['a number', 'text'];
  return {
    step,
    read,
    rest: `${saw}. That is ${cellType}, but ${compared.name} is the ${digitType} ${compared.value}.`,
    lines: [linesOf(origins, 'assignment', 'loop')[0], step.line, caller],
  };
}
