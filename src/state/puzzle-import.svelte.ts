import { decode } from '../puzzles/read/decode.ts';
import { Findings } from '../puzzles/read/findings.ts';
import { MAX_INPUT_BYTES, TOO_LARGE } from '../puzzles/read/limit.ts';
import type { Puzzle } from '../puzzles/read/read.ts';
import { parseLine, toLine } from '../sudoku/board.ts';
import { exampleOf } from '../puzzles/examples.ts';
import type { App } from './app.svelte.ts';
import type { ReadingSummary } from '../worker/jobs.ts';
import { startThread, type Thread } from '../worker/threads.ts';

/** A longer file would make a text box crawl, and is better corrected where it came from. */
const LONGEST_KEPT_FILE = 200_000;

export interface Collection extends ReadingSummary {
  page(from: number, count: number): Promise<Puzzle[]>;
}

/** Takes in what is pasted, dropped or typed. */
export class PuzzleImport {
  /** Text for the user to correct, and why it was refused. */
  text = $state('');
  refusal = $state.raw<string[]>([]);
  collection = $state.raw<Collection | null>(null);
  /** The first puzzle on the picker's page. */
  browsedTo = $state(0);
  isReading = $state(false);

  private chosen = $state.raw<Puzzle | null>(null);
  private reader: Thread | null = null;
  private keeper: Thread | null = null;
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get puzzleName(): string {
    const { run, trial } = this.app;
    const puzzle = trial?.from.puzzle ?? run.puzzle;
    const title = this.chosen?.line === toLine(puzzle) ? this.chosen.title : undefined;
    return title ?? exampleOf(puzzle)?.name ?? 'Your puzzle';
  }

  async read(input: string | File): Promise<'loaded' | 'collection' | 'refused'> {
    this.cancel();
    if (typeof input !== 'string' && input.size > MAX_INPUT_BYTES)
      return this.refuse(input, [TOO_LARGE]);

    const reader = (this.reader = startThread());
    this.isReading = true;
    const summary = await reader.api.read(input).catch((error: Error) => unreadable(error));
    const [first] = await reader.api.puzzlesRead(0, 1);
    if (summary.count > 1) {
      this.keeper?.end();
      [this.keeper, this.reader] = [reader, null];
      this.browsedTo = 0;
      this.collection = { ...summary, page: (from, count) => reader.api.puzzlesRead(from, count) };
    }
    this.cancel();
    if (!first) return this.refuse(input, summary.problems);

    this.refusal = summary.problems;
    this.text = summary.problems.length > 0 ? await textOf(input) : '';
    if (summary.count > 1) return 'collection';
    this.choose(first);
    const lines = [...summary.problems, ...summary.notes];
    if (lines.length > 0)
      this.app.notice = { kind: summary.problems.length ? 'problem' : 'note', lines };
    return 'loaded';
  }

  cancel(): void {
    this.reader?.end();
    this.reader = null;
    this.isReading = false;
  }

  choose(puzzle: Puzzle): void {
    this.chosen = puzzle;
    this.app.load(parseLine(puzzle.line));
  }

  private async refuse(input: string | File, problems: string[]): Promise<'refused'> {
    this.text = (await textOf(input)) || this.text;
    this.refusal = problems;
    return 'refused';
  }
}

function unreadable(error: Error): ReadingSummary {
  return { count: 0, notes: [], problems: [`The file could not be read: ${error.message}`] };
}

async function textOf(input: string | File): Promise<string> {
  if (typeof input === 'string') return input;
  if (input.size > LONGEST_KEPT_FILE) return '';
  const bytes = await input.arrayBuffer().catch(() => new ArrayBuffer(0));
  return decode(new Uint8Array(bytes), new Findings()) ?? '';
}
