import { wrap, type Remote } from 'comlink';
import type { WorkerApi } from './worker.ts';
import InlineWorker from './worker.ts?worker&inline';

export type Api = Remote<WorkerApi>;

export interface Thread {
  api: Api;
  /** Calls that are under way never return. */
  end(): void;
}

/** Sends `error` when a worker fails, as it does where a site's security policy forbids it. */
export const workerEvents = new EventTarget();

export function startThread(): Thread {
  const worker = new InlineWorker();
  worker.addEventListener('error', () => workerEvents.dispatchEvent(new Event('error')));
  return { api: wrap<WorkerApi>(worker), end: () => worker.terminate() };
}

const idle: Thread[] = [];

/** Runs a job off the main thread. Returns the function that cancels it, as an effect wants. */
export function inBackground(job: (api: Api) => Promise<void>): () => void {
  const thread = idle.pop() ?? startThread();
  let isRunning = true;
  void job(thread.api).finally(() => {
    if (isRunning) idle.push(thread);
    isRunning = false;
  });
  return () => {
    if (isRunning) thread.end();
    isRunning = false;
  };
}
