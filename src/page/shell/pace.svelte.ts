import { untrack } from 'svelte';
import { narration } from '../board/narration.ts';
import type { App } from '../core/app.svelte.ts';
import type { Figure } from '../core/scene.ts';

/** A flash is a change and a change back, so three flashes are six changes. */
const MOST_CHANGES_A_SECOND = 6;
/** Four changes this close together are no single presses. */
const BURST_MS = 200;
const SETTLE_MS = 300;
/** How often a held key repeats. */
const RUSHED_CHANGES_A_SECOND = 30;

/**
 * Whether steps pass too fast to be read (in fast play, under a held key, or in a drag of the
 * scrubber), and the figure of the search to show then. Call it in a component.
 */
export function watchPace(app: App): { isHurried: () => boolean; figure: () => Figure | null } {
  const { player, cursor } = app;
  let changes: number[] = [];
  let isRushed = $state(false);
  const hasSteps = $derived(cursor.remote.progress.steps > 0);
  const hasOwnFigure = $derived(app.ask((feature) => feature.figure?.(app)) !== null);
  const isPlaying = $derived(player.direction !== 0);
  // And not the frame, since to go quickly from one run to another passes no steps.
  const step = $derived(app.frame.step);

  $effect.pre(() => {
    // Play answers for its own pace, and its last frame must show whole at once.
    if (isPlaying) {
      changes = [];
      isRushed = false;
      return;
    }
    void step;
    const now = performance.now();
    changes = [...changes.filter((time) => time > now - 1000), now];
    isRushed =
      changes.length > MOST_CHANGES_A_SECOND || now - (changes.at(-4) ?? -Infinity) < BURST_MS;
    const timer = setTimeout(() => (isRushed = false), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  // State, and not derived: all that reads it would be looked at again with every frame.
  // eslint-disable-next-line svelte/prefer-writable-derived
  let isHurried = $state<boolean>(false);
  $effect.pre(() => {
    isHurried = (isRushed || player.isFast) && hasSteps && !hasOwnFigure;
  });
  const narrate = $derived(
    isHurried
      ? narration(
          app.definition,
          app.terms,
          untrack(() => app.known),
        )
      : null,
  );

  const figure = $derived.by(() => {
    if (!narrate) return null;
    const { frame } = app;
    return untrack(() => {
      const leap = Math.abs(frame.step - (cursor.previous?.step ?? 0));
      const pace = isPlaying ? player.stepsASecond : Math.max(1, leap) * RUSHED_CHANGES_A_SECOND;
      const isRewinding = isPlaying ? player.direction < 0 : cursor.hasGoneBack;
      return narrate(frame, pace, performance.now() / 1000, isRewinding);
    });
  });
  return { isHurried: () => isHurried, figure: () => figure };
}
