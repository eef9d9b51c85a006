<script lang="ts">
  import { throttledFrame } from '../common/throttled.svelte.ts';
  import type { App } from '../core/app.svelte.ts';

  /** What takes the board's place, in a run that has no board. */
  let { app, isHurried }: { app: App; isHurried: boolean } = $props();

  /** Any faster, and its colours would flash. */
  const HURRIED_MS = 200;

  const frame = throttledFrame(
    () => app.cursor,
    () => (isHurried ? HURRIED_MS : null),
  );
  const { View, shown } = $derived(app.definition.marks(frame(), app.known).drawing!);
  let width = $state(0);
  let height = $state(0);
  let figure = $state<HTMLElement>();
  const fontSize = $derived(width && parseFloat(getComputedStyle(figure!).fontSize));
</script>

<figure
  class="card"
  data-needed
  bind:this={figure}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if width > 0 && height > 0}
    <View {shown} room={{ width, height, fontSize }} onseek={(step) => app.player.seek(step)} />
  {/if}
</figure>

<style>
  figure {
    padding: 0;
    contain: strict;
  }

  @media (width < 40rem) or (height < 32rem) {
    figure {
      height: max(15rem, var(--room) - 16rem);
      font-size: 0.8125rem;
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
