// A validator goes over the board in passes: one for each kind of unit, or one for all three.
import { chunks } from '../../sudoku/lists.ts';
import type { LineStep } from '../record/trace.ts';
import { isTable } from '../record/texts.ts';
import { valueNamed, type Evidence } from './evidence.ts';
import { linesOf, originsAt } from './origins.ts';
import { AXES, cornerOf, originsOfScan, shapeOf, type Scan, type Visit } from './scans.ts';

/** Each is what a scan takes for one row, column or box. */
export function groupsOf({ size }: Evidence, { visits }: Scan): Visit[][] {
  return chunks(visits, size);
}

export function passOf({ outline }: Evidence, { line, visits }: Scan): string {
  return `${visits[0].step.call} ${outline.loopsAround(line)[0]?.line}`;
}

/** The lines that placed a scan's cells, if some group of them is no box. */
export function misplaced(evidence: Evidence, scan: Scan): number[] {
  const { size } = evidence;
  if (shapeOf(scan, size) !== 'box') return [];
  const groups = groupsOf(evidence, scan);
  const corners = (group: Visit[], axis: 0 | 1): number[] =>
    group.map(({ cell }) => cornerOf(cell, axis, size));
  const straddles = AXES.filter((axis) =>
    groups.some((group) => new Set(corners(group, axis)).size > 1),
  );
  const narrow = AXES.filter((axis) => new Set(corners(scan.visits, axis)).size === 1);
  const origins = originsOfScan(evidence, scan, straddles.length > 0 ? straddles : narrow);
  const outermostFirst = linesOf(origins, 'loop').sort((a, b) => a - b);
  return origins.length > 0
    ? [...linesOf(origins, 'assignment'), ...outermostFirst.slice(0, 1), scan.line]
    : [];
}

/** The first test after a read that looks in a set or a list. */
export function lookUpAfter(
  evidence: Evidence,
  { step }: Visit,
): { step: LineStep; table: string } | undefined {
  const { outline, steps } = evidence;
  for (const later of steps.slice(steps.indexOf(step))) {
    const table = outline.uses(later.line).find((name) => isTable(valueNamed(later.values, name)));
    if (table && outline.is(later.line, 'test', 'return')) return { step: later, table };
  }
  return undefined;
}

/** The lines that worked out where a look-up looks. */
export function slotsOf(evidence: Evidence, step: LineStep): number[] {
  const isRead = (line: number): boolean =>
    evidence.steps.some((other) => other.line === line && other.reads.length > 0);
  const loopsAround = evidence.outline.loopsAround(step.line);
  const tests = evidence.steps.filter(
    ({ line }) => line >= step.line && line <= (loopsAround.at(-1)?.lastLine ?? line),
  );
  const made = tests
    .slice(0, 6)
    .flatMap((test) => linesOf(originsAt(evidence, test), 'assignment'));
  return made.filter((line) => !isRead(line));
}

export function isOnePass(evidence: Evidence, scans: Scan[]): boolean {
  return new Set(scans.map((scan) => passOf(evidence, scan))).size === 1;
}
