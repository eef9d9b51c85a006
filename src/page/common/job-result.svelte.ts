import { getAbortSignal, untrack } from 'svelte';
import type { JobsApi } from '../../player/worker/thread.ts';
import type { Workers } from '../../player/workers.svelte.ts';

/**
 * The result of a job in a worker of its own, `undefined` until it comes. When the input changes
 * the job is cancelled and, unless the input is `null`, begun again. Call it in a component.
 */
export function jobResult<Input, Result>(
  workers: () => Workers,
  input: () => Input | null,
  job: (jobs: JobsApi, input: Input) => Promise<Result>,
): () => Result | undefined {
  const current = $derived(input());
  let done = $state.raw<{ input: Input; result: Result }>();

  $effect.pre(() => {
    const input = current;
    if (input === null) return;
    const signal = getAbortSignal();
    untrack(() => workers().inBackground((jobs) => job(jobs, input), signal)).then(
      (result) => (done = { input, result }),
    );
  });

  return () => (done?.input === current ? done.result : undefined);
}
