import { counted } from '../../search/words.ts';
import { isTable, solves } from './solutions.ts';

export interface Puzzle {
  line: string;
  /** Its name in the input, as plain text. */
  title?: string;
}

export interface ReadingProblem {
  message: string;
  /** The line to look at, from 1, and the symbol there that the message quotes. */
  line?: number;
  symbol?: string;
}

export interface ReadResult {
  puzzles: Puzzle[];
  /** Each puzzle's number in the input, from 1. One that was refused keeps its number too. */
  numbers: number[];
  /** Guesses that the reader had to make. */
  notes: string[];
  /** What was left out, and why. There is at least one if there is no puzzle. */
  problems: ReadingProblem[];
}

const MAX_LISTED = 1000;
const TABLE = 'An array that is empty, or nearly all clashes, was left out as a lookup table.';

export const WHAT_A_PUZZLE_IS =
  'A puzzle is a grid of 4, 6, 9 or 16 rows, or one line of 16, 36, 81 or 256 cells.';

/** Collects what the stages of the reader find, in the order of the input. */
export class Findings {
  puzzles: Puzzle[] = [];
  private numbers: number[] = [];
  private readonly notes = new Set<string>();
  readonly problems: ReadingProblem[] = [];
  private unlisted = 0;
  /** What a heading calls the next board. An `.sdk` file may hold a player's progress. */
  private next?: 'solution' | 'progress';
  private lastIsSolution = false;
  private followsProblem = false;
  /** The last line that had a puzzle and its solution side by side. */
  lastPair = -1;
  inProgram = false;
  keepsSolutions = false;

  get isEmpty(): boolean {
    return this.problems.length + this.puzzles.length === 0;
  }

  sawHeading(text: string): void {
    if (/\b(output|solution|solved|answer)\b/i.test(text)) this.next = 'solution';
    if (/^\s*\[State\]\s*$/i.test(text)) this.next = 'progress';
  }

  /** Keeps a board, unless it is a solution, or a program's table. */
  add(line: string, title?: string): void {
    const { next, followsProblem } = this;
    const previous = this.puzzles.at(-1)?.line;
    this.next = undefined;
    this.followsProblem = false;
    if (next === 'progress')
      return this.note('The [State] section, a player’s progress, was left out.');
    if (this.inProgram && isTable(line)) return this.note(TABLE);
    if (previous && !this.keepsSolutions && solves(line, previous)) return;
    // The solution of a refused puzzle must not load in its place.
    if (followsProblem && next === 'solution' && !line.includes('.')) return;
    // JSON with sorted keys may give the solution first.
    if (previous && this.lastIsSolution && solves(previous, line)) this.puzzles.pop();
    const kept = this.puzzles.push(title ? { line, title } : { line });
    this.numbers[kept - 1] = kept + this.problems.length + this.unlisted;
    this.lastIsSolution = next === 'solution';
  }

  note(sentence: string): void {
    this.notes.add(this.notes.size < MAX_LISTED ? sentence : 'Further notes are not listed.');
  }

  refuse(message: string, line: number, symbol?: string): void {
    this.next = undefined;
    this.followsProblem = true;
    if (this.problems.length < MAX_LISTED) this.problems.push({ message, line, symbol });
    else this.unlisted++;
  }

  /** For text that is too unlike a puzzle for a count of its cells to mean anything. */
  refuseUnknown(text: string, line: number): void {
    const what = `Line ${line} has ${quoted(text.trim())}, and we cannot tell what that is.`;
    this.refuse(`${what} ${WHAT_A_PUZZLE_IS}`, line);
  }

  /** `otherwise` is the problem to report if nothing at all was found. */
  reading(otherwise: string): ReadResult {
    this.dropFullTables();
    const more = `The list stops here, and leaves out ${counted(this.unlisted, 'more problem')}.`;
    const problems = this.problems.concat(this.unlisted > 0 ? { message: more } : []);
    if (this.isEmpty) problems.push({ message: otherwise });
    return { puzzles: this.puzzles, numbers: this.numbers, notes: [...this.notes], problems };
  }

  /** Alone, such a table may be meant for a validator. Beside a puzzle, it numbers its boxes, say. */
  private dropFullTables(): void {
    const { puzzles, numbers } = this;
    if (!puzzles.some(({ line }) => line.includes('.') && !isTable(line))) return;
    const areKept = puzzles.map(({ line }) => line.includes('.') || !isTable(line));
    if (!areKept.includes(false)) return;
    this.note('A full grid in which nearly all the digits clash is no puzzle, and was left out.');
    this.puzzles = puzzles.filter((_, order) => areKept[order]);
    this.numbers = numbers.filter((_, order) => areKept[order]);
  }
}

/** Text from the input, cut short enough for a message. */
export const quoted = (text: string): string =>
  `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

export const otherSize = (side: number): string =>
  `That is ${side}×${side}, and the sizes that we take are 4×4, 6×6, 9×9 and 16×16.`;
