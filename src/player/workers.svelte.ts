import type { JobsApi, StartThread, Thread } from './worker/thread.ts';
import { OpenRuns } from './open-runs.svelte.ts';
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

  /** A worker for the caller to keep, until the signal ends it. */
  start(signal?: AbortSignal): Thread {
    const thread = this.startThread(() => (this.hasFailed = true));
    signal?.addEventListener('abort', thread.end);
    return thread;
  }

  /** A job that the signal ends never settles. */
  async inBackground<T>(job: (jobs: JobsApi) => Promise<T>, signal: AbortSignal): Promise<T> {
    const thread = this.idle.pop() ?? this.start();
    signal.addEventListener('abort', thread.end);
    const result = await job(thread.jobs);
    signal.removeEventListener('abort', thread.end);
    if (!signal.aborted) this.idle.push(thread);
    return result;
  }
}
