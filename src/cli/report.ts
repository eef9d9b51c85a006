import { printPuzzle } from '../sudoku/print.ts';
import { parseLine, type Board } from '../sudoku/board.ts';
import { failWith, NOT_SOLVED_OR_VALID, type Option, type Options } from './command.ts';
import { loadPuzzles } from './input.ts';
import { harmless, print } from './output.ts';

export const JSON_OPTION: Option = { help: 'Print a line of JSON for each puzzle' };

/** What a command found out about one puzzle. */
export interface PuzzleResult {
  passed: boolean;
  /** For `--json`. */
  record: object;
  /** For people. */
  grid: Board;
  sentences: string[];
}

/** Examines each puzzle of the input, and prints each finding as soon as it is made. */
export async function report(
  options: Options,
  input: string,
  examine: (puzzle: Board) => PuzzleResult,
): Promise<void> {
  const { puzzles, numbers, problems } = await loadPuzzles(input);
  const total = Math.max(numbers.at(-1) ?? 0, puzzles.length + problems.length);
  for (const [index, { line, title }] of puzzles.entries()) {
    const { passed, record, grid, sentences } = examine(parseLine(line));
    if (!passed) failWith(NOT_SOLVED_OR_VALID);
    if ('json' in options) {
      await print([JSON.stringify({ puzzle: line, ...record })]);
      continue;
    }
    const place = puzzles.length > 1 && `Puzzle ${numbers[index]} of ${total}`;
    const heading = harmless([place, title].filter(Boolean).join(': '));
    const lines = [heading, printPuzzle(grid, 'grid').trimEnd(), ...sentences].filter(Boolean);
    await print(index > 0 ? ['', ...lines] : lines);
  }
}
