import type { Recorded } from '../recorded.ts';
import { sharedSearches } from '../../sudoku/hand/hand-timeline.ts';
import type { Run } from '../run.ts';
import { HostedRun } from './hosted-run.ts';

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
  readonly runs: Record<number, HostedRun> = {};
  private readonly scheduler: Scheduler;
  private readonly openSearch = sharedSearches();
  private isAwake = false;
  private turn = 0;

  constructor(scheduler: Scheduler) {
    this.scheduler = scheduler;
  }

  open(id: number, run: Run, isMetered: boolean, recorded?: Recorded): void {
    const options = { openSearch: this.openSearch, recorded };
    this.runs[id] = new HostedRun(
      run,
      isMetered,
      { now: this.scheduler.now, wake: this.wake },
      options,
    );
    this.runs[id].countFor(FIRST_SLICE_MS);
  }

  close(id: number): void {
    this.runs[id].close();
    delete this.runs[id];
  }

  private readonly wake = (): void => {
    if (!this.isAwake) this.scheduler.defer(this.countSlice);
    this.isAwake = true;
  };

  private readonly countSlice = (): void => {
    // Runs can share a search, so counting one may have brought news for another.
    const inUse = Object.values(this.runs).filter((run) => !run.isShelved);
    for (const run of inUse) run.report();
    const busy = inUse.filter((run) => run.isCounting);
    this.isAwake = busy.length > 0;
    if (!this.isAwake) return;
    // The user is watching a progress bar for a run that is awaited.
    const run = busy.find((run) => run.isAwaited) ?? busy[this.turn++ % busy.length];
    run.countFor(SLICE_MS);
    this.scheduler.defer(this.countSlice);
  };
}
