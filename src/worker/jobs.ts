import { readPuzzles, type Puzzle } from '../puzzles/read/read.ts';
import { findSolutions } from '../sudoku/solutions.ts';
import { figureOf } from '../teaching/figure.ts';
import { generate } from '../puzzles/generator.ts';
import { blameOf, verdictOf } from '../teaching/verdicts.ts';

export interface ReadingSummary {
  count: number;
  notes: string[];
  problems: string[];
}

// A million puzzles would take a second to send, so they stay here and go a page at a time.
let collection: Puzzle[] = [];

/** Work that may take seconds. Each gets a worker to itself, which is ended to cancel it. */
export const jobs = {
  findSolutions,
  verdictOf,
  blameOf,
  figureOf,
  generate,

  async read(input: string | Blob): Promise<ReadingSummary> {
    const content = typeof input === 'string' ? input : new Uint8Array(await input.arrayBuffer());
    const { puzzles, notes, problems } = readPuzzles(content);
    collection = puzzles;
    return { count: puzzles.length, notes, problems };
  },

  puzzlesRead(from: number, count: number): Puzzle[] {
    return collection.slice(from, from + count);
  },
};
