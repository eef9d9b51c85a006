import { untrack } from 'svelte';
import { keyOf } from '../../player/kinds.ts';
import type { OpenRuns } from '../../player/open-runs.ts';
import type { RemoteRun } from '../../player/remote-run.svelte.ts';
import type { Run } from '../../player/run.ts';

/** A run beside the one on screen, counted for as long as the calling component wants it. */
export function sideRun(
  runs: () => OpenRuns,
  run: () => Run | null,
  isMetered: boolean = false,
): () => RemoteRun | null {
  const wanted = $derived(run());
  const key = $derived(wanted && keyOf(wanted));
  let remote = $state.raw<RemoteRun | null>(null);

  $effect.pre(() => {
    const from = untrack(runs);
    const opened = key === null ? null : untrack(() => from.use(wanted!, isMetered));
    remote = opened;
    return () => opened && from.release(opened);
  });

  return () => remote;
}
