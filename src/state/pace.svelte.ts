import { untrack } from 'svelte';
import type { App } from './app.svelte.ts';

/** A flash is a change and a change back, so three flashes are six changes. */
const MOST_CHANGES_A_SECOND = 6;
const SETTLE_MS = 300;

/**
 * Whether steps pass too fast for overlays: in fast play, under a held key, or in a drag of the
 * scrubber. Call it in a component.
 */
export function watchPace(app: App): () => boolean {
  let changes: number[] = [];
  let isRushed = $state(false);

  $effect.pre(() => {
    void app.frame;
    // Play answers for its own pace, and its last frame must show whole at once.
    if (untrack(() => app.player.direction !== 0)) changes = [];
    const now = performance.now();
    changes = [...changes.filter((time) => time > now - 1000), now];
    isRushed = changes.length > MOST_CHANGES_A_SECOND;
    const timer = setTimeout(() => (isRushed = false), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  return () => isRushed || app.player.isFast;
}
