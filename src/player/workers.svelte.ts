import type { JobsApi, StartThread, Thread } from './worker/thread.ts';
import { OpenRuns } from './open-runs.ts';
import { Reports } from './reports.ts';

/** All the work that is done off the main thread: one worker for the runs, and one for each job. */
export class Workers {
  readonly runs: OpenRuns;
  readonly reports = new Reports();
  hasFailed = $state(false);
  private readonly startThread: StartThread;
  private readonly idle: Thread[] = [];

  constructor(startThread: StartThread) {
    this.startThread = startThread;
    this.runs = new OpenRuns(this.start().timelines, this.reports);
  }

  /** A worker for the caller to keep, and to end. */
  start(): Thread {
    return this.startThread(() => (this.hasFailed = true));
  }

  /** Runs a job. Returns the function that cancels it, as an effect wants. */
  inBackground(job: (jobs: JobsApi) => Promise<void>): () => void {
    const thread = this.idle.pop() ?? this.start();
    let isRunning = true;
    void job(thread.jobs).finally(() => {
      if (isRunning) this.idle.push(thread);
      isRunning = false;
    });
    return () => {
      if (isRunning) thread.end();
      isRunning = false;
    };
  }
}
