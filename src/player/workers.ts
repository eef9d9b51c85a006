import { wrap, type Remote } from 'comlink';
import type { WorkerApi } from './worker.ts';
import InlineWorker from './worker.ts?worker&inline';

export type Api = Remote<WorkerApi>;

export interface Thread {
  api: Api;
  /** Calls that are under way never return. */
  end(): void;
}

export function startThread(): Thread {
  const worker = new InlineWorker();
  return { api: wrap<WorkerApi>(worker), end: () => worker.terminate() };
}

const idle: Thread[] = [];

/** Runs a job off the main thread. Returns the function that cancels it, as an effect wants. */
export function inBackground(job: (api: Api) => Promise<void>): () => void {
  const thread = idle.pop() ?? startThread();
  let isDone = false;
  void job(thread.api).finally(() => {
    isDone = true;
    idle.push(thread);
  });
  return () => {
    if (!isDone) thread.end();
  };
}
