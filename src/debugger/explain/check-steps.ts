import type { LineStep } from '../record/trace.ts';
import { cellsReadBy, type Evidence } from './evidence.ts';
import type { Origin } from './origins.ts';
import { AXES, coordinateOf } from './scans.ts';

/**
 * Some programs list a cell's options before they loop over them. The check is then the last call, on
 * this board, that was given the cell and read others. One that was given the digit too is preferred.
 */
export function callsAbout(
  evidence: Evidence,
  { cell, digit }: { cell: number; digit: number },
  move: number,
): LineStep[] {
  const { outline, size } = evidence;
  const without = (move: number): string => String(evidence.boardAfter(move).with(cell, 0));
  const board = without(move);
  const moves = [...new Set(evidence.steps.map(({ move }) => move))].filter(
    (other) => other <= move && without(other) === board,
  );
  const calls = new Map<number, LineStep[]>();
  for (const step of evidence.steps.filter(({ move }) => moves.includes(move))) {
    if (!calls.has(step.call)) calls.set(step.call, []);
    calls.get(step.call)!.push(step);
  }

  const place = AXES.map((axis) => coordinateOf(cell, axis, size)).join();
  const givenTo = ([{ line, values }]: LineStep[]): string[] =>
    outline.functionAround(line)?.sets.flatMap((name) => values[name] ?? []) ?? [];
  const about = [...calls.values()].filter(
    (steps) =>
      `,${givenTo(steps)},`.includes(`,${place},`) &&
      cellsReadBy(steps).some((read) => read !== cell),
  );
  const hasDigit = (steps: LineStep[]): boolean =>
    [givenTo(steps).at(0), givenTo(steps).at(-1)].some((text) => evidence.digitOf(text) === digit);
  return (
    about.findLast((steps) => givenTo(steps).length > 2 && hasDigit(steps)) ??
    about.findLast((steps) => givenTo(steps).length === 2) ??
    []
  );
}

/** Says which variable chose the cells that a line read. */
export function dependence(evidence: Evidence, line: number, origin?: Origin): string {
  if (!origin) return `Look at which cells ${evidence.lineName(line)} read.`;
  const from = origin.line === line ? '' : `, from ${evidence.lineName(origin.line)}`;
  return `The cells that it read depend on ${origin.name} = ${origin.value}${from}.`;
}
