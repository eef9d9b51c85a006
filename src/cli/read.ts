import { INPUT, type Command } from './command.ts';
import { loadPuzzles } from './input.ts';
import { print } from './output.ts';

export const read: Command = {
  summary: "Print each puzzle's line",
  operand: INPUT,
  options: {},
  async run(_options, input) {
    const { puzzles } = await loadPuzzles(input);
    await print(puzzles.map(({ line }) => line));
  },
};
