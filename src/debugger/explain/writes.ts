// Faults in the value that is written to the board.
import type { LineStep } from '../record/trace.ts';
import { isQuoted, unquoted } from '../record/texts.ts';
import type { Suspicion } from './cause.ts';
import type { Evidence } from './evidence.ts';
import { linesOf, originsAt } from './origins.ts';

/** The lines that made the value of a write. There are none if the write worked it out itself. */
function makersOf(evidence: Evidence, step: LineStep): number[] {
  const origins = originsAt(evidence, step);
  const isWritten = (value: string): boolean => unquoted(value) === String(step.wrote);
  const last = evidence.outline
    .uses(step.line)
    .findLast((name) => isWritten(step.values[name] ?? ''));
  const chain = origins.filter(
    ({ value, kind, statement }) =>
      isWritten(value) &&
      last &&
      (kind !== 'loop' || evidence.outline.searchLoops.includes(statement)),
  );
  return linesOf(chain, 'assignment', 'loop');
}

export function whyStray(evidence: Evidence, move: number): Suspicion | null {
  const step = evidence.writer(move);
  if (!step || evidence.digitOf(String(step.wrote))) return null;
  const cell = evidence.recording.moves.cell[move - 1];
  const makers = makersOf(evidence, step).reverse();
  const from =
    makers.length > 0
      ? `That value comes from ${evidence.lineName(makers[0])}.`
      : `That value is made on ${evidence.lineName(step.line)}.`;
  return {
    step,
    lines: [...makers, step.line, ...linesOf(originsAt(evidence, step), 'parameter').slice(0, 1)],
    lead: `Your ${evidence.functionName(step.call)} wrote ${JSON.stringify(step.wrote)} in ${evidence.cellName(cell)}, which is neither a digit of this board nor its blank.`,
    rest: from,
  };
}

/** It writes numbers among strings, or strings among numbers, so that no comparison can hold. */
export function wrongType(opening: Evidence): Suspicion | null {
  const given = opening
    .after(0)
    .flatMap(({ reads }) => reads)
    .find(({ value }) => opening.digitOf(String(value)));
  const step = opening.writer(1);
  if (
    !given ||
    !step ||
    typeof given.value === typeof step.wrote ||
    !opening.digitOf(String(step.wrote))
  )
    return null;
  const kindOf = (value: unknown): string =>
    `the ${typeof value === 'string' ? 'text' : 'number'} ${JSON.stringify(value)}`;
  const makers = makersOf(opening, step);
  const isOwn = originsAt(opening, step).some(
    ({ value }) =>
      opening.digitOf(value) === opening.digitOf(String(step.wrote)) &&
      isQuoted(value) === (typeof given.value === 'string'),
  );
  return {
    step,
    lines: isOwn ? [step.line, ...makers] : [...makers, step.line],
    lead: `Your ${opening.functionName(step.call)} wrote ${kindOf(step.wrote)}, but ${opening.cellName(given.cell)} holds ${kindOf(given.value)}.`,
    rest: 'A board’s digits must all be of one type, or a check may not see that two are the same.',
    noticed: given.cell,
  };
}
