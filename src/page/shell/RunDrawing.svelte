<script lang="ts">
  import { throttledFrame } from '../common/throttled.svelte.ts';
  import type { App } from '../core/app.svelte.ts';
  import DrawingRoom from './DrawingRoom.svelte';

  /** What takes the board's place, in a run that has no board. */
  let { app, isHurried }: { app: App; isHurried: boolean } = $props();

  /** Any faster, and its colours would flash. */
  const HURRIED_MS = 200;

  const frame = throttledFrame(
    () => app.cursor,
    () => (isHurried ? HURRIED_MS : null),
  );
  const drawing = $derived(app.definition.marks(frame(), app.known).drawing!);
</script>

<figure data-needed><DrawingRoom {drawing} onseek={(step) => app.player.seek(step)} /></figure>

<style>
  @media (width < 40rem) or (height < 32rem) {
    figure {
      height: max(15rem, var(--room) - 16rem);
    }
  }

  @media (height < 32rem) and (orientation: landscape) {
    figure {
      position: sticky;
      top: var(--banner);
      height: calc(var(--room) - 1rem - var(--header));
    }
  }
</style>
