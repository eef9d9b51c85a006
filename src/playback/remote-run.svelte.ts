import type { Algorithm } from '../algorithms/names.ts';
import type { Board } from '../sudoku/board.ts';
import type { Highlight } from '../teaching/highlights.ts';
import { firstFrame, type Frame } from '../timeline/frame.ts';
import type { Progress, Role } from '../worker/timelines.ts';
import { startThread, type Api } from '../worker/threads.ts';

/** A question for the worker about a run, answered with `null` until enough is counted. */
export type Query<T = Frame | null> = (api: Api, id: number) => Promise<T>;

const FIRST_SPELL_MS = 8000;
const LATER_SPELL_MS = 60_000;
const REPORT_MS = 150;

const { api } = startThread();
let runsOpened = 0;

/** One run, which lives in the worker. It is counted from the start, and rests after a while. */
export class Run {
  readonly puzzle: Board;
  readonly algorithm: Algorithm;
  progress: Progress;
  highlights = $state.raw<Highlight[]>([]);
  isCounting = $state(true);

  private readonly id = runsOpened++;
  private readonly role: Role;
  private isOpen = true;
  private restAt = performance.now() + FIRST_SPELL_MS;
  private reportAt = 0;

  constructor(puzzle: Board, algorithm: Algorithm, role: Role) {
    this.puzzle = puzzle;
    this.algorithm = algorithm;
    this.role = role;
    const latest = firstFrame(puzzle);
    this.progress = $state.raw({
      steps: 0,
      latest,
      isFinished: false,
      choosingChecks: 0,
      depths: [],
    });
    void api.open(this.id, puzzle, algorithm, role);
    void this.count();
  }

  close(): void {
    this.isOpen = false;
    void api.close(this.id);
  }

  keepCounting(): void {
    this.restAt = performance.now() + LATER_SPELL_MS;
    if (this.isCounting) return;
    this.isCounting = true;
    void this.count();
  }

  rest(): void {
    this.restAt = 0;
  }

  /** The answer, or `null` once the run is closed. */
  async ask<T>(query: Query<T>): Promise<T | null> {
    const answer = this.isOpen ? await query(api, this.id) : null;
    return this.isOpen ? answer : null;
  }

  /** Counts on, resting or not, until the query has an answer or it is no longer wanted. */
  async reach(query: Query, isWanted: () => boolean): Promise<Frame | null> {
    let frame = await this.ask(query);
    while (!frame && this.isOpen && isWanted()) {
      await this.countSlice();
      frame = await this.ask(query);
    }
    if (frame && frame.step > this.progress.steps) await this.report();
    return this.isOpen ? frame : null;
  }

  private async count(): Promise<void> {
    let hasMore = await this.countSlice();
    if (hasMore) await this.findHighlights();
    while (hasMore && performance.now() < this.restAt) hasMore = await this.countSlice();
    await this.report();
    this.isCounting = false;
  }

  private async countSlice(): Promise<boolean> {
    const hasMore = await this.ask((api, id) => api.count(id));
    if (!hasMore || performance.now() > this.reportAt) await this.report();
    if (!hasMore) await this.findHighlights();
    return hasMore ?? false;
  }

  private async report(): Promise<void> {
    this.reportAt = performance.now() + REPORT_MS;
    this.progress = (await this.ask((api, id) => api.progress(id))) ?? this.progress;
  }

  private async findHighlights(): Promise<void> {
    if (this.role === 'main')
      this.highlights = (await this.ask((api, id) => api.highlights(id))) ?? [];
  }
}
