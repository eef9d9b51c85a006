import { untrack } from 'svelte';
import type { Workers } from '../../player/workers.svelte.ts';
import type { JobsApi } from '../../player/worker/thread.ts';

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
    return untrack(() =>
      workers().inBackground(
        async (jobs) => void (done = { input, result: await job(jobs, input) }),
      ),
    );
  });

  return () => (done?.input === current ? done.result : undefined);
}
