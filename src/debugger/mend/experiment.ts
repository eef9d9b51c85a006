// Changes a program a little, runs it, and keeps the change that makes it right.
import { chunks } from '../../sudoku/lists.ts';
import { isCode, LINES_PER_FILE, type Program } from '../program.ts';
import type { EditedLanguage } from './dialects.ts';
import { linesBefore } from './difference.ts';
import { editsOf } from './edits/edits.ts';
import { MOST_EDITS, type Laboratory, type Version } from './laboratory.ts';
import { Source } from './source.ts';
import { parse } from './syntax.ts';
import { PASSED, type Trial, type TrialsFor } from './trial.ts';

/** The rest of the limit is for a second edit, after each of the few that got furthest. */
const MOST_FIRST_EDITS = (3 * MOST_EDITS) / 4;
const MOST_FOLLOWED_UP = 2;
const MOST_CONFIRMED = 6;
const BATCH = 60;
/** To list the edits of a longer file would take longer than to try them. */
const LONGEST_EDITED_FILE = 20_000;

export interface Plan {
  program: Program;
  laboratory: Laboratory;
  trialsFor: TrialsFor;
  /** The lines that ran, from the wrong decision backwards. */
  nearest: number[];
  /** Whether it would be judged right, if it were handed in. */
  confirm(version: Version): Promise<boolean>;
  onProgress(editsTried: number): void;
}

export interface Candidate extends Version {
  /** The changed lines, as the user's program numbers them. */
  lines: number[];
}

interface Attempt {
  candidate: Candidate;
  progress: number;
}

export class Experiment {
  private confirmed = 0;
  private readonly plan: Plan;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /** The smallest edit that cures it, or else two that do so together. */
  async findMend(): Promise<Candidate | null> {
    const { files } = this.plan.program;
    const unedited = files.map(({ text }, file) => ({ file, text, lines: [] }));
    const editable = unedited.filter(
      ({ file, text }) => isCode(files[file], file) && text.length <= LONGEST_EDITED_FILE,
    );
    if (editable.length === 0) return null;
    const first = await this.tryEditsOf(editable, MOST_FIRST_EDITS);
    if (!Array.isArray(first)) return first;

    const furthest = first.toSorted((a, b) => b.progress - a.progress).slice(0, MOST_FOLLOWED_UP);
    for (const [order, { candidate }] of furthest.entries()) {
      const share = (MOST_EDITS - this.plan.laboratory.editsTried) / (furthest.length - order);
      const second = await this.tryEditsOf([candidate], share);
      if (!Array.isArray(second)) return second;
    }
    return null;
  }

  /** Gives the one that is right, or else those that got further than the program did. */
  private async tryEditsOf(bases: Candidate[], most: number): Promise<Candidate | Attempt[]> {
    const { laboratory, trialsFor, onProgress } = this.plan;
    const [base] = bases;
    const trials = await trialsFor(
      async (trial) => (await laboratory.markOf(base, trial)) === PASSED,
    );
    const least = await laboratory.progressOf(base, trials);
    const candidates = (await this.candidatesFrom(bases, trials)).slice(0, most);
    const better: Attempt[] = [];
    for (const batch of chunks(candidates, BATCH)) {
      onProgress(laboratory.editsTried);
      await laboratory.prepare(batch, trials.slice(0, 1));
      for (const candidate of batch) {
        if (laboratory.isSpent) return [];
        laboratory.editsTried++;
        const progress = await laboratory.progressOf(candidate, trials);
        if (progress === trials.length && (await this.isConfirmed(candidate))) return candidate;
        if (progress > least) better.push({ candidate, progress });
      }
    }
    return better;
  }

  private async isConfirmed(candidate: Candidate): Promise<boolean> {
    return this.confirmed++ < MOST_CONFIRMED && this.plan.confirm(candidate);
  }

  /** The smallest come first, and among equals those nearest to the wrong decision. */
  private async candidatesFrom(bases: Candidate[], trials: Trial[]): Promise<Candidate[]> {
    const { program, nearest } = this.plan;
    const language = program.language as EditedLanguage;
    const ranked = [];
    for (const { file, text, lines: earlier } of bases) {
      const source = new Source(await parse(text, language), text, language, blanksIn(trials));
      const before = linesBefore(program.files[file].text, text);
      for (const edit of editsOf(source)) {
        const own = edit.lines.map((line) => file * LINES_PER_FILE + Math.abs(before[line]));
        const distance = nearest.includes(own[0]) ? nearest.indexOf(own[0]) : nearest.length;
        const candidate = { file, text: edit.text, lines: [...new Set([...earlier, ...own])] };
        ranked.push({ candidate, size: edit.size, distance });
      }
    }
    ranked.sort((a, b) => a.size - b.size || a.distance - b.distance);
    return ranked.map(({ candidate }) => candidate);
  }
}

/** The signs in its input, which it may need to name and may not have. */
function blanksIn(trials: Trial[]): string[] {
  const values = trials.flatMap(({ orders }) => orders.entry?.boards.flat() ?? []);
  return [...new Set(values)].filter((value): value is string => /^\W$/.test(String(value)));
}
