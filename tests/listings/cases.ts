import type { Language } from '../../src/page/panel/code/languages.ts';
import { editedSource, wholeProgram } from '../../src/page/panel/code/listing.ts';
import type { Mistake } from '../../src/search/mistakes.ts';
import { isSolver, type Algorithm } from '../../src/sudoku/algorithms.ts';
import { EMPTY, parseLine, sizeOf, type Board } from '../../src/sudoku/board.ts';
import { events } from '../../src/problems/task.ts';
import mistakes from '../fixtures/mistakes.json';
import fixtures from '../fixtures/runs.json';

export interface Case {
  name: string;
  algorithm: Algorithm;
  puzzle: Board;
  mistake?: Mistake;
}

// Boxes that are not square catch rows and columns mixed up, and the fixtures have no such clash.
const BOX_CLASH_6X6 = parseLine('...1.......1'.padEnd(36, '.'));

export function casesUpTo(steps: number): Case[] {
  const clashes = (['fewest-options', 'three-pass', 'seen-set'] as const).map((algorithm) => ({
    name: '6x6 with a clash in a box',
    algorithm,
    puzzle: BOX_CLASH_6X6,
  }));
  const runs = fixtures.runs
    .filter((run) => run.totals.steps <= steps)
    .map(({ name, algorithm, puzzle }) => ({
      name,
      algorithm: algorithm as Algorithm,
      puzzle: parseLine(puzzle),
    }));
  const broken = mistakes
    .filter((run) => run.totals.steps <= steps)
    .map(({ name, puzzle, mistake }) => ({
      name: `${name}, ${mistake}`,
      algorithm: 'in-order' as const,
      puzzle: parseLine(puzzle),
      mistake: mistake as Mistake,
    }));
  return [...runs, ...clashes, ...broken];
}

const COUNTED =
  'check-row check-column check-box place undo dead-end scan-row scan-column scan-box'.split(' ');

/** What the program should print, and what its counters should hold, going by the engine. */
export function expectedOf({ algorithm, puzzle, mistake }: Case): {
  output: string;
  counts: string;
} {
  const board = [...puzzle];
  const counts = COUNTED.map(() => 0);
  let last = '';
  for (const event of events({ puzzle, algorithm, mistake })) {
    if (event.type === 'place') board[event.cell] = event.digit;
    if (event.type === 'undo') board[event.cell] = EMPTY;
    const index = COUNTED.indexOf('unit' in event ? `${event.type}-${event.unit}` : event.type);
    // With no retry, a call passes false on from its recursive line, and not from its last.
    const isPassedOn = mistake === 'no-retry' && event.type === 'dead-end' && last === 'dead-end';
    if (index >= 0 && !isPassedOn) counts[index]++;
    last = event.type;
  }
  const size = sizeOf(puzzle);
  const outputs: Record<string, string> = {
    solved: board.map((digit, cell) => digit + ((cell + 1) % size ? ' ' : '\n')).join(''),
    unsolvable: 'No solution.\n',
    valid: 'Valid.\n',
    invalid: isSolver(algorithm) ? 'The givens clash.\n' : 'Invalid.\n',
  };
  return { output: outputs[last], counts: `${counts.join(' ')}\n` };
}

/**
 * The copied program with a counter before each tagged line, and the first values of `N`, the
 * array that it needs. `N[0]` switches the counting off while a solver checks the givens or
 * chooses a cell, since those checks are not steps.
 */
export function withCounters(
  { algorithm, puzzle, mistake }: Case,
  language: Language,
): { program: string; initial: string } {
  const source = editedSource(algorithm, language, mistake).filter(
    ({ edit }) => edit !== 'dropped',
  );
  const lines = wholeProgram(algorithm, language, puzzle, mistake).split('\n');
  // The puzzle comes first and varies in height, so the two line up from the end.
  const program = lines.flatMap((text, index) => {
    const probes = source[index + source.length - lines.length]?.roles.flatMap(probeFor) ?? [];
    return [...probes.map((probe) => ' '.repeat(text.search(/\S/)) + probe), text];
  });
  const initial = [isSolver(algorithm) ? 0 : 1, ...COUNTED.map(() => 0)];
  return { program: program.join('\n'), initial: initial.join(', ') };
}

/** Statements that are the same in all three languages. */
function probeFor(role: string): string[] {
  if (role === 'choose') return ['N[0] = 0;'];
  if (role === 'solved') return ['N[0] = 1;'];
  return COUNTED.includes(role) ? [`N[${COUNTED.indexOf(role) + 1}] += N[0];`] : [];
}
