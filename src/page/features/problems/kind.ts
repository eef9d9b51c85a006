import { correctRun, isPlainSudoku, type Run } from '../../../player/run.ts';
import { outcomeOf } from '../../../problems/outcome.ts';
import { problemOf, termsOf, type Subject } from '../../../problems/problems.ts';
import { EMPTY } from '../../../search/problem.ts';
import { listed, say } from '../../../search/words.ts';
import { toLine } from '../../../sudoku/board.ts';
import type { Definition } from '../../core/definition.ts';

/** What a problem that usually starts empty has been given, as by “Watch it fail”. */
export function startOf(subject: Subject): string | null {
  if (!problemOf(subject).sizes) return null;
  const { guessName } = termsOf(subject);
  const given = subject.puzzle.flatMap((digit, cell) =>
    digit === EMPTY ? [] : guessName(cell, digit),
  );
  if (given.length === 0) return null;
  return given.length > 2 ? `these ${given.length} guesses` : listed(given);
}

/** A search of another problem, or for all solutions, differs so from a search for a Sudoku's first. */
export function redefineSearch(run: Run, plain: Definition): Definition {
  if (isPlainSudoku(run)) return plain;
  const { puzzle, problem, findsAll } = run;
  const start = startOf(run);

  return {
    ...plain,
    name: findsAll ? 'in-order, all solutions' : 'in-order',
    keys: {
      ...(problemOf(run).sizes && {
        puzzle: undefined,
        algorithm: undefined,
        problem,
        size: String(puzzle.length),
        start: start ? toLine(puzzle) : undefined,
      }),
      all: findsAll ? 'on' : undefined,
    },
    tabs: ['code', 'stack', 'tree', 'whole', 'cost', 'template'],
    sentence(frame, known) {
      const hasFailed =
        outcomeOf(frame.event) && frame.event?.type !== 'solved' && frame.found === 0;
      if (start && frame.step === 0)
        return say(
          'plain',
          `The solver goes on from ${start}.`,
          'Can it fill the rest of the board?',
        );
      if (start && hasFailed)
        return say(
          'undo',
          `No solution begins with ${start}.`,
          'Every way to fill the rest has failed.',
        );
      return plain.sentence(frame, known);
    },
    solver: null,
    // The user has ticked “Find all solutions”, and it stays so for any search that can have it.
    insteadOf: (chosen) =>
      findsAll && chosen.kind === 'search' && chosen.algorithm === 'in-order'
        ? { ...chosen, findsAll }
        : chosen,
    fromBoard: (board) => correctRun({ puzzle: board, problem }),
  };
}
