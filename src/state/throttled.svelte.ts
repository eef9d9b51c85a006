import { untrack } from 'svelte';

/**
 * A value that follows its source at once or, while there is an interval, only that often. A panel
 * that nobody could read sixty times a second need not be drawn so often. Call it in a component.
 */
export function throttled<T>(source: () => T, intervalMs: () => number | null): () => T {
  const interval = $derived(intervalMs());
  let ticks = $state(0);

  $effect(() => {
    if (interval === null) return;
    const timer = setInterval(() => ticks++, interval);
    return () => clearInterval(timer);
  });

  const value = $derived(interval === null ? source() : (void ticks, untrack(source)));
  return () => value;
}
