import { counted } from './lists.ts';
import { solves } from './solutions.ts';

export interface Puzzle {
  line: string;
  /** Its name in the input, as plain text. */
  title?: string;
}

export interface Reading {
  puzzles: Puzzle[];
  /** Guesses that the reader had to make. */
  notes: string[];
  /** What was left out, and why. There is at least one if there is no puzzle. */
  problems: string[];
}

const MAX_LISTED = 1000;

/** Collects what the stages of the reader find, in the order of the input. */
export class Findings {
  private readonly puzzles: Puzzle[] = [];
  private readonly notes = new Set<string>();
  private readonly problems: string[] = [];
  private unlisted = 0;
  /** The last puzzle, as long as the next board could be its solution. */
  private previous?: string;

  add(line: string, title?: string): void {
    if (this.previous && solves(line, this.previous)) return;
    this.puzzles.push(title ? { line, title } : { line });
    this.previous = line;
  }

  note(sentence: string): void {
    if (this.notes.size < MAX_LISTED) this.notes.add(sentence);
    else this.notes.add('Further notes are not listed.');
  }

  refuse(sentence: string): void {
    if (this.problems.length < MAX_LISTED) this.problems.push(sentence);
    else this.unlisted++;
  }

  /** `otherwise` is the problem to report if nothing at all was found. */
  reading(otherwise: string): Reading {
    const problems = [...this.problems];
    if (this.unlisted > 0)
      problems.push(`That leaves ${counted(this.unlisted, 'problem')} unlisted.`);
    if (problems.length + this.puzzles.length === 0) problems.push(otherwise);
    return { puzzles: this.puzzles, notes: [...this.notes], problems };
  }
}

/** Text from the input, cut short enough for a message. */
export function quoted(text: string): string {
  return `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
}
