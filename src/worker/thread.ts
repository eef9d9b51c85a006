import { releaseProxy, wrap, type Endpoint, type Remote } from 'comlink';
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

type WorkerLike = Pick<Worker, 'postMessage' | 'addEventListener' | 'terminate'>;

export function connect(worker: WorkerLike, onError: () => void): Thread {
  // Comlink never removes its listener, and that would keep an ended worker's calls alive.
  const listeners = new AbortController();
  const { signal } = listeners;
  const endpoint: Endpoint = {
    postMessage: (message, transfer = []) => worker.postMessage(message, transfer),
    addEventListener: (type, listener) => worker.addEventListener(type, listener, { signal }),
    removeEventListener: () => {},
  };
  worker.addEventListener('error', onError, { signal });
  const api = wrap<{ timelines: unknown; jobs: unknown }>(endpoint);
  return {
    timelines: api.timelines as unknown as TimelinesApi,
    jobs: api.jobs as unknown as JobsApi,
    end() {
      api[releaseProxy]();
      listeners.abort();
      worker.terminate();
    },
  };
}
