import { releaseProxy, wrap, type Remote } from 'comlink';
import type { jobs } from './jobs.ts';
import type { Timelines } from './timelines.ts';

export type TimelinesApi = Remote<Timelines>;
export type JobsApi = Remote<typeof jobs>;

/** The page's side of a worker. */
export interface Thread {
  timelines: TimelinesApi;
  jobs: JobsApi;
  /** Calls that are under way never return. */
  end(): void;
}

/** `onError` hears of a worker that cannot run, as where a site's security policy forbids it. */
export type StartThread = (onError: () => void) => Thread;

export function connect(worker: Worker, onError: () => void): Thread {
  worker.addEventListener('error', onError);
  const api = wrap<{ timelines: unknown; jobs: unknown }>(worker);
  return {
    timelines: api.timelines as unknown as TimelinesApi,
    jobs: api.jobs as unknown as JobsApi,
    end() {
      // Or Comlink would keep the worker, and the calls that wait for it, for good.
      api[releaseProxy]();
      worker.terminate();
    },
  };
}
