import type { RecordedMoves } from '../../debugger/stream.ts';
import type { Branch, BranchQuery } from '../../search/branches.ts';
import type { Frame } from '../../search/frame.ts';
import type { Stride } from '../../search/jumps.ts';
import { frameAt } from '../../search/timeline.ts';
import { sharedSearches } from '../../sudoku/hand/hand-timeline.ts';
import type { Run } from '../run.ts';
import { traceRows } from '../trace-rows.ts';
import { HostedRun, type Arrival, type Progress, type Seek } from './hosted-run.ts';

/** The thread's time. The caller supplies it, so tests can. */
export interface Scheduler {
  now(): number;
  /** Runs the task once the messages that are waiting have been handled. */
  defer(task: () => void): void;
}

const SLICE_MS = 4;
/** Most runs are short, and then the first report is the last. */
const FIRST_SLICE_MS = 40;

/** The worker's runs, by id. It counts them by turns, in slices between the page's requests. */
export class Timelines {
  private readonly runs = new Map<number, HostedRun>();
  private readonly scheduler: Scheduler;
  private readonly openSearch = sharedSearches();
  private isAwake = false;
  private turn = 0;

  constructor(scheduler: Scheduler) {
    this.scheduler = scheduler;
  }

  open(id: number, run: Run, isMetered: boolean, recorded?: RecordedMoves): void {
    const options = { openSearch: this.openSearch, recorded };
    this.runs.set(id, new HostedRun(run, isMetered, this.scheduler.now, options));
    this.touch(id).countFor(FIRST_SLICE_MS);
  }

  close(id: number): void {
    this.touch(id).close();
    this.runs.delete(id);
  }

  shelve(id: number, isShelved: boolean): void {
    this.touch(id).isShelved = isShelved;
  }

  keepCounting(id: number): void {
    this.touch(id).keepCounting();
  }

  rest(id: number): void {
    this.touch(id).rest();
  }

  reach(id: number, seek: Seek): Promise<Arrival | null> {
    return this.touch(id).reach(seek);
  }

  giveUp(id: number): void {
    this.touch(id).giveUp();
  }

  nextProgress(id: number): Promise<Progress | null> | null {
    return this.runs.get(id)?.nextProgress() ?? null;
  }

  frameAt(id: number, step: number): Frame {
    return frameAt(this.touch(id).timeline, step);
  }

  traceRows(id: number, step: number, stride: Stride): Frame[] {
    return traceRows(this.touch(id).timeline.framesFrom(step), stride);
  }

  branches(id: number, query: BranchQuery): Branch[] {
    return this.touch(id).timeline.branches(query);
  }

  /** A run that is about to be asked something, which may leave it with counting to do. */
  private touch(id: number): HostedRun {
    if (!this.isAwake) this.scheduler.defer(this.countSlice);
    this.isAwake = true;
    return this.runs.get(id)!;
  }

  private readonly countSlice = (): void => {
    // Runs can share a search, so counting one may have brought news for another.
    for (const run of this.runs.values()) if (!run.isShelved) run.report();
    const busy = [...this.runs.values()].filter((run) => run.isCounting && !run.isShelved);
    this.isAwake = busy.length > 0;
    if (!this.isAwake) return;
    // The user is watching a progress bar for a run that is awaited.
    const run = busy.find((run) => run.isAwaited) ?? busy[this.turn++ % busy.length];
    run.countFor(SLICE_MS);
    this.scheduler.defer(this.countSlice);
  };
}
