// For a check that looks at sets, flags or masks of its own, and not at the board.
import { listed } from '../../search/words.ts';
import type { Size } from '../../sudoku/board.ts';
import { unitIndex } from '../../sudoku/units.ts';
import type { LineStep } from '../record/trace.ts';
import { isTable } from '../record/texts.ts';
import type { Account } from './cause.ts';
import { choicesIn, type Choice, type Round } from './choices.ts';
import { valueNamed, type Evidence } from './evidence.ts';
import { originsAt, type Origin } from './origins.ts';
import { AXES, coordinateOf } from './scans.ts';

/** `opening` has the first guess and the first undos, where the tables can be seen to change. */
export function blameTables(
  evidence: Evidence,
  opening: Evidence,
  check: LineStep[],
  cell: number,
): Account | null {
  const { outline, size } = evidence;
  const tablesAt = (step: LineStep): string[] =>
    outline.uses(step.line).filter((name) => isTable(valueNamed(step.values, name)));
  const tests = check.filter(
    (step) =>
      tablesAt(step).length > 0 &&
      (outline.is(step.line, 'test', 'return') || outline.sets(step.line).length > 0),
  );
  const step = tests.at(-1);
  if (!step) return null;
  const tables = [...new Set(tests.flatMap(tablesAt))];
  const choices = choicesIn(opening);

  for (const table of tables) {
    const lines = notRestored(opening, choices, table);
    if (lines)
      return {
        step,
        lines,
        rest: `After a guess was undone, ${table} was not as it had been before.`,
      };
  }
  const guess = firstGuess(opening, choices);
  const unchanged = guess && tables.find((table) => !guess.changed.includes(table));
  if (unchanged && guess.changed.some((table) => tables.includes(table))) {
    const others = outline.statements.filter(
      ({ kind, line, uses }) => kind === 'plain' && uses.includes(unchanged) && line > guess.line,
    );
    const rest = `It looked in ${unchanged}, which a guess did not change.`;
    return { step, lines: [others[0]?.line, guess.line, step.line], rest };
  }

  // A value that is worked out from both the row and the column should number the box.
  const slots = tests
    .flatMap((step) =>
      originsAt(evidence, step).filter((origin) => isMadeOfBoth(origin, step, cell, size)),
    )
    .filter(({ value }) => Number(value) !== unitIndex('box', cell, size));
  const isUnused = (table: string): boolean =>
    !tables.includes(table) && opening.after(0).some(({ values }) => valueNamed(values, table));
  const loading = guess?.changed.some(isUnused) ? [] : linesThatChange(opening.after(0), tables);
  const rest = `It decided by what was in ${listed(tables)}${slots[0] ? `, with ${slots[0].name} = ${slots[0].value}` : ''}.`;
  return { step, rest, lines: [slots[0]?.line, step.line, ...loading.reverse()] };
}

function isMadeOfBoth(
  { kind, statement }: Origin,
  { values }: LineStep,
  cell: number,
  size: Size,
): boolean {
  const used = [...new Set(statement.uses)]
    .filter((name) => !statement.sets.includes(name))
    .map((name) => values[name]);
  const coordinates = AXES.map((axis) => String(coordinateOf(cell, axis, size)));
  return kind === 'assignment' && used.filter((value) => coordinates.includes(value)).length === 2;
}

/** A set's order says nothing. */
function contentOf({ values }: LineStep, table: string): string | undefined {
  const sorted = (set: string): string => set.slice(1, -1).split(', ').sort().join();
  return valueNamed(values, table)?.replace(/\{[^{}]*\}/g, sorted);
}

function linesThatChange(steps: LineStep[], tables: string[]): number[] {
  const lines = tables.flatMap((table) => {
    const seen = steps.filter((step) => contentOf(step, table) !== undefined);
    const changing = seen.filter(
      (step, at) => seen[at + 1] && contentOf(seen[at + 1], table) !== contentOf(step, table),
    );
    return changing.map(({ line }) => line);
  });
  return [...new Set(lines)];
}

function writesOf({ steps }: Round): LineStep[] {
  return steps.filter(({ wrote }) => wrote !== undefined);
}

/** The tables that the first guess changed, up to the recursive call. */
function firstGuess(
  opening: Evidence,
  choices: Choice[],
): { line: number; changed: string[] } | undefined {
  const round = choices.flatMap(({ rounds }) => rounds).find((round) => writesOf(round).length > 0);
  const [write] = round ? writesOf(round) : [];
  if (!round || !write) return undefined;
  const steps = round.steps.filter(({ move }) => move <= write.move + 1);
  const names = steps.flatMap(({ values }) =>
    Object.keys(values).filter((name) => isTable(values[name])),
  );
  const tables = [...new Set(names.map((name) => name.replace(/^(self|this)\./, '')))];
  const changed = tables.filter((table) => linesThatChange(steps, [table]).length > 0);
  return { line: write.line, changed };
}

/** A round that guesses and takes the guess back must leave a table as it found it. */
function notRestored(opening: Evidence, choices: Choice[], table: string): number[] | undefined {
  for (const { rounds, next } of choices)
    for (const [order, round] of rounds.entries()) {
      const [guess, undo] = writesOf(round);
      const hasTable = (step: LineStep): boolean => contentOf(step, table) !== undefined;
      const before = round.steps.find(hasTable);
      const after = [...(rounds[order + 1]?.steps ?? []), ...(next ? [next] : [])].find(hasTable);
      if (!undo || !before || !after || before.move !== guess.move || after.move !== undo.move + 1)
        continue;
      if (String(opening.boardAfter(before.move)) !== String(opening.boardAfter(after.move)))
        continue;
      if (contentOf(before, table) === contentOf(after, table)) continue;
      const back = round.steps.findIndex(
        ({ back }) => back !== undefined && opening.isRecursive(back),
      );
      const naming = (steps: LineStep[]): number[] =>
        steps.map(({ line }) => line).filter((line) => opening.outline.uses(line).includes(table));
      const made = linesThatChange(round.steps.slice(0, back), [table]);
      const changing = made.filter((line) => opening.outline.uses(line).includes(table));
      return [...naming(round.steps.slice(back + 1)), ...changing, undo.line];
    }
  return undefined;
}
