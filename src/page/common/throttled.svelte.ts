import { untrack } from 'svelte';
import type { Cursor } from '../../player/cursor.svelte.ts';
import type { Frame } from '../../search/frame.ts';

/**
 * The frame on screen, followed at once or, while there is an interval, only that often. What nobody
 * could read sixty times a second need not be drawn so often. Call it in a component.
 */
export function throttledFrame(cursor: () => Cursor, intervalMs: () => number | null): () => Frame {
  const interval = $derived(intervalMs());
  let ticks = $state(0);

  $effect(() => {
    if (interval === null) return;
    const timer = setInterval(() => ticks++, interval);
    return () => clearInterval(timer);
  });

  const frame = $derived.by(() => {
    if (interval === null) return cursor().frame;
    // A frame must never outlast its run.
    void [ticks, cursor().remote];
    return untrack(() => cursor().frame);
  });
  return () => frame;
}
