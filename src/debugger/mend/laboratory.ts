// Runs edited programs on trials. Its limit is on work and not on time, so any machine gets as far.
import { applyPatch, structuredPatch, type StructuredPatch } from 'diff';
import type { Session } from '../judge/session.ts';
import type { ProgramFile } from '../program.ts';
import type { Request } from '../record/recorder.ts';
import { Tape } from '../record/tape.ts';
import { PASSED, type Trial } from './trial.ts';

export const MOST_EDITS = 4000;
const MOST_STEPS = 40_000_000;
/** Only for a program whose work lies where no step is counted, as in its library's calls. */
const LONGEST_MS = 60_000;
/** A version that has passed so many trials will probably be given them all. */
const LIKELY_AFTER = 2;
/** Only for a run that hangs where no step is counted. */
const ALLOWANCE = { seconds: 10, until: Infinity };

/** A program with one of its files edited. */
export interface Version {
  file: number;
  text: string;
}

export class Laboratory {
  editsTried = 0;
  private steps = 0;
  private readonly began = performance.now();
  private readonly patches = new WeakMap<ProgramFile, StructuredPatch>();
  private readonly session: Session;

  constructor(session: Session) {
    this.session = session;
  }

  get isSpent(): boolean {
    const isLate = performance.now() - this.began > LONGEST_MS;
    const isAtLimit = this.editsTried >= MOST_EDITS || this.steps >= MOST_STEPS;
    return isAtLimit || isLate || this.session.isStopped;
  }

  async markOf(version: Version, trial: Trial): Promise<number> {
    const tape = trial.newTape?.() ?? new Tape(null);
    const request = this.requestFor(version, trial);
    await this.compile([request]);
    await this.session.runOnce(request, ALLOWANCE, tape);
    this.steps += tape.steps;
    return trial.mark(tape);
  }

  /** How many of the trials it passes before it fails one, and then its mark on that one. */
  async progressOf(version: Version, trials: Trial[]): Promise<number> {
    for (const [passed, trial] of trials.entries()) {
      if (passed === LIKELY_AFTER) await this.prepare([version], trials.slice(passed));
      const mark = await this.markOf(version, trial);
      if (mark !== PASSED) return passed + mark;
    }
    return trials.length;
  }

  /** A compiler is much quicker if it is given many programs at once. */
  async prepare(versions: Version[], trials: Trial[]): Promise<void> {
    if (!this.session.recorder.prepare) return;
    await this.compile(
      versions.flatMap((version) => trials.map((trial) => this.requestFor(version, trial))),
    );
  }

  /** `files` are the program's, perhaps with another puzzle written over its own. */
  edited(files: ProgramFile[], { file, text }: Version): ProgramFile[] {
    const own = this.session.program.files[file];
    const given = files[file];
    if (given.text === own.text) return files.with(file, { ...own, text });
    if (!this.patches.has(given))
      this.patches.set(
        given,
        structuredPatch('', '', own.text, given.text, '', '', { context: 0 }),
      );
    return files.with(file, { ...own, text: applyPatch(text, this.patches.get(given)!) || '' });
  }

  private requestFor(version: Version, { orders, steps }: Trial): Request {
    const request = this.session.requestFor({ isWatched: false, ...orders });
    return { ...request, files: this.edited(request.files, version), mostSteps: steps };
  }

  private async compile(requests: Request[]): Promise<void> {
    const { recorder, program, isStopped } = this.session;
    if (!isStopped) await recorder.prepare?.(program.files, requests);
  }
}
