// Why a validator did not accept a valid board.
import { symbolOf } from '../../sudoku/board.ts';
import type { Suspicion } from './cause.ts';
import type { Evidence } from './evidence.ts';
import { groupsOf, isOnePass, lookUpAfter, misplaced, passOf, slotsOf } from './passes.ts';
import { scansIn, shapeOf, shareUnit } from './scans.ts';

export function whyNoAnswer(evidence: Evidence): Suspicion | null {
  const step = evidence.steps.at(-1)!;
  const isBare = evidence.outline.at(step.line).every(({ kind }) => kind === 'return');
  return {
    step,
    lines: [isBare ? step.line : evidence.outline.functionAround(step.line)?.lastLine],
    lead: 'Your validator gave no answer for this board.',
    rest: `Its last step was on ${evidence.lineName(step.line)}, and it returned neither true nor false.`,
  };
}

export function whyRefused(evidence: Evidence): Suspicion | null {
  const { steps, outline, size } = evidence;
  const { puzzle } = evidence.recording;
  const scans = scansIn(steps);
  const visits = scans
    .flatMap(({ visits }) => visits)
    .sort((a, b) => steps.indexOf(a.step) - steps.indexOf(b.step));
  const last = visits.at(-1);
  const exit = steps.findLast(({ back }) => back === undefined);
  if (!last || !exit) return null;
  const scan = scans.find(({ visits }) => visits.includes(last))!;
  const lookUp = lookUpAfter(evidence, last);
  const step = steps.findLast(({ line }) => outline.is(line, 'test')) ?? exit;
  const lead = 'Your validator refused this board, which is valid.';
  const where = evidence.cellName(last.cell);
  const isEarly =
    outline.loopsAround(step.line).length > 0 && outline.loopsAround(exit.line).length > 0;
  const earlier = visits.findLast(
    (visit) =>
      puzzle[last.cell] &&
      puzzle[visit.cell] === puzzle[last.cell] &&
      (visit.cell !== last.cell ||
        (!scan.visits.includes(visit) &&
          passOf(
            evidence,
            scans.find(({ visits }) => visits.includes(visit))!,
          ) !== passOf(evidence, scan))),
  );
  if (!earlier || !lookUp) {
    const tests = steps
      .slice(steps.indexOf(last.step))
      .filter(({ line }) => outline.is(line, 'test'));
    const rest = isEarly
      ? `It decided on ${evidence.lineName(step.line)} after reading ${where}, which ${puzzle[last.cell] ? 'clashes with nothing' : 'is empty'}.`
      : `It gave that answer on ${evidence.lineName(exit.line)}.`;
    return {
      step: isEarly ? step : exit,
      lead,
      rest,
      lines: isEarly ? [tests[0]?.line, step.line, exit.line] : [exit.line],
      read: [last.cell],
    };
  }

  const isSingle = isOnePass(evidence, scans);
  const made = outline.definition(lookUp.table, lookUp.step.line)?.line;
  const shape = shapeOf(scan, size);
  const isStale =
    !isSingle &&
    !groupsOf(evidence, scan).some((group) => group.includes(earlier) && group.includes(last));
  const other =
    earlier.cell === last.cell
      ? 'the same cell, read earlier'
      : `the one in ${evidence.cellName(earlier.cell)}`;
  return {
    step,
    lead,
    rest: `It took the ${symbolOf(puzzle[last.cell])} in ${where} for a repeat of ${other}${isSingle ? '' : `, which was still in ${lookUp.table}`}.`,
    lines: [
      ...misplaced(evidence, scan),
      isStale ? made : undefined,
      ...slotsOf(evidence, step),
      step.line,
      made,
    ],
    read: [earlier.cell, last.cell],
    unit:
      shape && !isSingle && !shareUnit(shape, earlier.cell, last.cell, size)
        ? { unit: shape, cell: last.cell }
        : undefined,
    noticed: earlier.cell,
  };
}
