// Why a validator accepted a board with a clash.
import type { Unit } from '../../search/problem.ts';
import { isTable } from '../record/texts.ts';
import { symbolOf } from '../../sudoku/board.ts';
import { clashingCells, conflictsOf } from '../../sudoku/rules.ts';
import { unitNameAt } from '../../sudoku/words.ts';
import type { Account, Suspicion } from './cause.ts';
import { valueNamed, type Evidence } from './evidence.ts';
import { groupsOf, isOnePass, lookUpAfter, misplaced, passOf, slotsOf } from './passes.ts';
import { AXES, cellsOf, originsOfScan, scansIn, shapeOf, shortLoop, type Scan } from './scans.ts';

interface Pair {
  unit: Unit;
  cells: [number, number];
}

export function whyAccepted(evidence: Evidence): Suspicion | null {
  const { puzzle } = evidence.recording;
  const [first] = clashingCells(puzzle);
  const [{ unit, cell: second }] = conflictsOf(puzzle, first, puzzle[first]);
  const pair: Pair = { unit, cells: [first, second] };
  const scans = scansIn(evidence.steps);
  if (scans.length === 0) return null;
  const scan = scans.find((scan) => shapeOf(scan, evidence.size) === unit);
  const reason =
    badPass(evidence, scans, scan, pair) ??
    (scan || isOnePass(evidence, scans)
      ? forgotten(evidence, scans, scan ?? scans[0], pair)
      : null) ??
    (scan ? null : noPass(evidence, scans, pair));
  const lead = `Your validator missed the two ${symbolOf(puzzle[first])}s in ${unitNameAt(unit, first, puzzle)}, at ${evidence.cellName(first)} and ${evidence.cellName(second)}.`;
  return reason && { ...reason, lead, unit: { unit, cell: first }, noticed: second };
}

/** A loop stops short, or what it takes for a box is none. `own` is the scan for the pair's unit. */
function badPass(
  evidence: Evidence,
  scans: Scan[],
  own: Scan | undefined,
  { unit, cells }: Pair,
): Account | null {
  for (const scan of own ? [own, ...scans] : scans) {
    const short = shortLoop(evidence, evidence.steps, originsOfScan(evidence, scan, AXES));
    const lines = [...short, ...(scan === own ? misplaced(evidence, scan) : []), scan.line];
    if (lines.length === 1) continue;
    const group =
      groupsOf(evidence, scan).find((group) => group.some(({ cell }) => cell === cells[0])) ??
      scan.visits;
    const { step } = group.at(-1)!;
    const unread = cells.find((cell) => !cellsOf(scan).includes(cell));
    return unread === undefined
      ? {
          step,
          lines,
          read: group.map(({ cell }) => cell),
          rest: `It did not read them together, as one ${unit}.`,
        }
      : {
          step,
          lines,
          read: cellsOf(scan),
          rest: `We saw no read of ${evidence.cellName(unread)} on ${evidence.lineName(scan.line)}.`,
        };
  }
  return null;
}

/** No pass is for that kind of unit, perhaps because two are for another. */
function noPass(evidence: Evidence, scans: Scan[], { unit }: Pair): Account {
  const { size, steps } = evidence;
  const areTwins = (a: Scan, b: Scan): boolean =>
    passOf(evidence, a) !== passOf(evidence, b) && shapeOf(a, size) === shapeOf(b, size);
  const twins = scans.filter((a) => scans.some((b) => areTwins(a, b)));
  const twin = unit === 'row' ? twins[0] : twins.at(-1);
  const rest = `We saw no line go through that ${unit}.`;
  if (!twin) return { step: steps.at(-1)!, lines: [steps.at(-1)!.line], rest };
  const [group] = groupsOf(evidence, twin);
  return {
    step: group.at(-1)!.step,
    lines: [twin.line, ...twins.map(({ line }) => line)],
    read: group.map(({ cell }) => cell),
    rest: `${rest} Two of its loops go through each ${shapeOf(twin, size) ?? 'box'}.`,
  };
}

/** It read both cells, so what it remembers between them is at fault. */
function forgotten(
  evidence: Evidence,
  scans: Scan[],
  scan: Scan,
  { unit, cells }: Pair,
): Account | null {
  const { steps, outline } = evidence;
  const [first, second] = cells.map((cell) => scan.visits.find((visit) => visit.cell === cell));
  const lookUp = second && lookUpAfter(evidence, second);
  if (!first || !lookUp) return null;
  const { step, table } = lookUp;
  const made = outline.definition(table, step.line)?.line;
  const between = steps
    .slice(steps.indexOf(first.step), steps.indexOf(step))
    .map(({ line }) => line);
  // A set that is made anew for each row is right for rows, and was never meant for this unit.
  if (between.includes(made!) && shapeOf(scan, evidence.size) !== unit) return null;
  if (between.includes(made!))
    return {
      step,
      lines: [made, step.line],
      read: cells,
      rest: `It read both, but ${table} was made anew in between.`,
    };
  const adding = between.filter(
    (line) =>
      outline.is(line, 'plain') &&
      outline.uses(line).some((name) => isTable(valueNamed(step.values, name))),
  );
  const slots = unit === 'box' && isOnePass(evidence, scans) ? slotsOf(evidence, step) : [];
  const rest = 'It read both, and its test of the second did not find the first.';
  return { step, lines: [...slots, step.line, ...adding.reverse(), made], read: cells, rest };
}
