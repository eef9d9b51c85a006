import type { Remote } from 'comlink';
import type { Recorded } from './recorded.ts';
import { firstFrameOf } from './identity.ts';
import type { Run } from './run.ts';
import type { HostedRun, Progress } from './worker/hosted-run.ts';
import type { TimelinesApi } from './worker/thread.ts';

/** A run that lives in the worker, and how far the worker has counted it. */
export class RemoteRun {
  progress: Progress;
  readonly hosted: Remote<HostedRun>;
  /** Nothing may be asked of it afterwards. */
  readonly close: () => void;
  private isClosed = false;

  constructor(api: TimelinesApi, id: number, run: Run, isMetered: boolean, recorded?: Recorded) {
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
    // Comlink follows this path in the worker, at each call.
    this.hosted = (api.runs as unknown as Remote<HostedRun>[])[id];
    this.close = () => {
      this.isClosed = true;
      api.close(id);
    };
    void this.follow();
  }

  /** The count has stopped short of the end. */
  get isResting(): boolean {
    return !this.progress.isCounting && !this.progress.isFinished;
  }

  /** It counts as awake at once, so that play does not stop before the worker's news comes. */
  keepCounting(): void {
    if (this.isResting) this.progress = { ...this.progress, isCounting: true };
    void this.hosted.keepCounting();
  }

  private async follow(): Promise<void> {
    for (let news; !this.isClosed && (news = await this.hosted.nextProgress());) {
      this.progress = news;
      if (news.isFinished) return;
    }
  }
}
