import { bisectLeft } from 'd3';
import { isLog, LOG_SAMPLE, startsAsLog } from '../../debugger/judge/log-signs.ts';
import { reportOfLog } from '../../debugger/judge/log.ts';
import type { Report } from '../../debugger/report.ts';
import { decode } from '../../sudoku/read/decode.ts';
import {
  readPuzzles,
  type Puzzle,
  type ReadingProblem,
  type ReadResult,
} from '../../sudoku/read/read.ts';
import { samplesOf } from '../../sudoku/samples.ts';
import { findSolutions } from '../../sudoku/solutions.ts';
import { generate } from '../../sudoku/generator.ts';
import { blameOf, outlookOf } from '../../problems/outlook.ts';

export interface ReadingSummary {
  count: number;
  notes: string[];
  problems: ReadingProblem[];
  /** Whether they are the boards that a program printed as it went. */
  isLog?: boolean;
}

export type NumberedPuzzle = Puzzle & { number: number };

// A million puzzles would take a second to send, so they stay here and go a page at a time.
let collection: Pick<ReadResult, 'puzzles' | 'numbers'> = { puzzles: [], numbers: [] };

async function contentOf(input: string | Blob): Promise<string | Uint8Array> {
  return typeof input === 'string' ? input : new Uint8Array(await input.arrayBuffer());
}

/** Work that may take seconds. Each gets a worker to itself, which is ended to cancel it. */
export const jobs = {
  findSolutions,
  outlookOf,
  blameOf,
  generate,
  samplesOf,

  async read(input: string | Blob): Promise<ReadingSummary> {
    const content = await contentOf(input);
    const start = decode(content.slice(0, LOG_SAMPLE), startsAsLog).text;
    if (startsAsLog(start)) return { count: 0, notes: [], problems: [], isLog: true };
    const { puzzles, numbers, notes, problems } = readPuzzles(content);
    collection = { puzzles, numbers };
    return { count: puzzles.length, notes, problems, isLog: isLog(puzzles) };
  },

  async judgeLog(input: string | Blob): Promise<Report> {
    return reportOfLog(decode(await contentOf(input), startsAsLog).text);
  },

  puzzlesRead(from: number, count: number): NumberedPuzzle[] {
    const { puzzles, numbers } = collection;
    return puzzles
      .slice(from, from + count)
      .map((puzzle, order) => ({ ...puzzle, number: numbers[from + order] }));
  },

  indexOfPuzzle(number: number): number {
    return Math.min(bisectLeft(collection.numbers, number), collection.numbers.length - 1);
  },
};
