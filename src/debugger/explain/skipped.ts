// Why a program that goes through the cells in order passed over an empty one.
import { moveCount } from '../record/recording.ts';
import type { LineStep } from '../record/trace.ts';
import type { Suspicion } from './cause.ts';
import { choiceAfter, choicesIn, stepsOf } from './choices.ts';
import { cellsReadBy, type Evidence } from './evidence.ts';
import { holds } from './outline.ts';
import { AXES, coordinateOf, shareUnit } from './scans.ts';

/** It happened between this move and the next. */
export function whySkipped(evidence: Evidence, cell: number, move: number): Suspicion | null {
  const stretch = evidence.after(move);
  const choice = choiceAfter(choicesIn(evidence), move);
  const search = choice ? stretch.slice(0, stretch.indexOf(stepsOf(choice)[0])) : stretch;
  const read = cellsReadBy(search);
  // With no loop over digits, or with one for this very cell, we cannot say that it was passed over.
  const isUnclear =
    evidence.outline.searchLoops.length === 0 || (choice && move === moveCount(evidence.recording));
  if (cell < 0 || search.length === 0 || isUnclear) return null;
  const lead = `Your code passed over ${evidence.cellName(cell)}, which is empty.`;
  const test = search.findLast((step) => cellsReadBy([step]).includes(cell));
  // To look at an empty cell and choose another is what a clever solver does.
  if (test && choice) return null;
  if (test) {
    const rest = `It read that cell on ${evidence.lineName(test.line)}, and went on.`;
    return {
      step: test,
      lead,
      rest,
      lines: [test.line, evidence.following(test)?.line],
      read: [cell],
      noticed: cell,
    };
  }

  // The cell lies between two reads, so the lines between those stepped over it.
  const beyond = search.findIndex(({ reads }) => reads.some((read) => read.cell > cell));
  const upTo = beyond < 0 ? search : search.slice(0, beyond + 1);
  const start = upTo.findLastIndex(({ reads }) => reads.some((read) => read.cell < cell));
  const gap = upTo.slice(Math.max(0, start)).filter(({ back }) => back === undefined);
  const turn = turnedAway(evidence, gap, cell);
  const lines = [
    turn?.line,
    ...scanningLoops(evidence, upTo, cell),
    ...steppingLines(evidence, gap, choice === undefined),
  ];
  const step = turn ?? gap.findLast(({ line }) => line === lines.find(Boolean)) ?? upTo.at(-1)!;
  const rest = turn
    ? `It got to that cell, and turned away on ${evidence.lineName(turn.line)} without reading it.`
    : 'We saw no read of it in the search for the next empty cell.';
  return { step, lead, rest, lines, read, noticed: cell };
}

/** The last test of a call that was given that very cell. */
function turnedAway(
  { outline, size }: Evidence,
  gap: LineStep[],
  cell: number,
): LineStep | undefined {
  const places = [AXES.map((axis) => coordinateOf(cell, axis, size)).join(), String(cell)];
  return gap.findLast(({ line, values }) => {
    const given = outline.functionAround(line)?.sets.map((name) => values[name]) ?? [];
    return (
      outline.is(line, 'test') && places.includes(given.filter((text) => /^\d+$/.test(text)).join())
    );
  });
}

/** The loops that look for an empty cell. That over the rows comes first if the whole row was missed. */
function scanningLoops({ outline, size }: Evidence, steps: LineStep[], cell: number): number[] {
  const reader = steps.findLast(({ reads }) => reads.length > 0);
  const loops = reader ? outline.loopsAround(reader.line).map(({ line }) => line) : [];
  const hasReadRow = cellsReadBy(steps).some((read) => shareUnit('row', read, cell, size));
  return hasReadRow ? loops.reverse() : loops;
}

/** In a program that calls itself with the next cell: the test that ended it, what moved it on, and the call. */
function steppingLines(
  evidence: Evidence,
  gap: LineStep[],
  hasEnded: boolean,
): (number | undefined)[] {
  const { outline } = evidence;
  const isConditional = (line: number): boolean =>
    outline.statements.some((each) => each.kind === 'test' && holds(each, line));
  return [
    hasEnded ? gap.findLast(({ line }) => outline.is(line, 'test')) : undefined,
    gap.findLast(
      ({ line }) =>
        outline.is(line, 'plain') && outline.sets(line).length > 0 && isConditional(line),
    ),
    gap.findLast(({ line, call }) => outline.uses(line).includes(evidence.functionName(call))),
  ].map((step) => step?.line);
}
