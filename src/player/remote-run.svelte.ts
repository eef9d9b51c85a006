import type { RecordedMoves } from '../debugger/stream.ts';
import type { Branch, BranchQuery } from '../search/branches.ts';
import type { Frame } from '../search/frame.ts';
import type { Stride } from '../search/jumps.ts';
import { firstFrameOf } from './kinds.ts';
import type { Run } from './run.ts';
import type { Arrival, Progress, Seek } from './worker/hosted-run.ts';
import type { TimelinesApi } from './worker/thread.ts';

/** A run that lives in the worker, and how far the worker has counted it. */
export class RemoteRun {
  progress: Progress;
  private readonly api: TimelinesApi;
  private readonly id: number;

  constructor(
    api: TimelinesApi,
    id: number,
    run: Run,
    isMetered: boolean,
    recorded?: RecordedMoves,
  ) {
    this.api = api;
    this.id = id;
    this.progress = $state.raw({
      steps: 0,
      latest: firstFrameOf(run),
      isFinished: false,
      isCounting: true,
      choosingChecks: 0,
      depths: [],
      highlights: [],
    });
    void api.open(id, run, isMetered, recorded);
    void this.follow();
  }

  /** The count has stopped short of the end. */
  get isResting(): boolean {
    return !this.progress.isCounting && !this.progress.isFinished;
  }

  keepCounting(): void {
    void this.api.keepCounting(this.id);
  }

  rest(): void {
    void this.api.rest(this.id);
  }

  /** Has the run counted, resting or not, until it is there. `null` if it is given up first. */
  reach(seek: Seek): Promise<Arrival | null> {
    return this.api.reach(this.id, seek);
  }

  giveUp(): void {
    void this.api.giveUp(this.id);
  }

  /** For a step that is counted. */
  frameAt(step: number): Promise<Frame> {
    return this.api.frameAt(this.id, step);
  }

  traceRows(step: number, stride: Stride): Promise<Frame[]> {
    return this.api.traceRows(this.id, step, stride);
  }

  branches(query: BranchQuery): Promise<Branch[]> {
    return this.api.branches(this.id, query);
  }

  shelve(isShelved: boolean): void {
    void this.api.shelve(this.id, isShelved);
  }

  close(): void {
    void this.api.close(this.id);
  }

  private async follow(): Promise<void> {
    for (let news; (news = await this.api.nextProgress(this.id));) {
      this.progress = news;
      if (news.isFinished) return;
    }
  }
}
