<script lang="ts">
  import { isSameRun } from '../../player/identity.ts';
  import type { App } from '../core/app.svelte.ts';
  import { throttledFrame } from '../common/throttled.svelte.ts';
  import { runBookmarks } from '../core/run-bookmarks.ts';
  import Slot from '../core/Slot.svelte';
  import CountButton from './CountButton.svelte';
  import MoreMenu from './MoreMenu.svelte';
  import Scrubber from './Scrubber.svelte';
  import SpeedSlider from './SpeedSlider.svelte';
  import Totals from './Totals.svelte';
  import Transport from './Transport.svelte';

  let { app, isHurried }: { app: App; isHurried: boolean } = $props();

  const { frame, player, cursor } = $derived(app);
  const isSlim = $derived(app.settings.layout === 'present');
  /** Before anything has happened, a chart of the run and its marks would mean nothing. */
  const hasBegun = $derived(frame.step > 0 || app.hasPanel);
  const highlights = $derived(hasBegun ? runBookmarks(app) : []);
  const { progress } = $derived(cursor.remote);
  const counters = throttledFrame(
    () => cursor,
    () => (isHurried ? 200 : null),
  );
  const { bookmarks } = $derived(app.link);
  const own = $derived(bookmarks.filter(({ place }) => isSameRun(place.run, app.run)));
  // The totals get the room that the run's last step needs, so that the scrubber stays put.
  const figures = $derived(progress.isFinished ? String(progress.steps).length : 11);
</script>

<section class={{ slim: isSlim }} aria-label="Controls">
  <div class="transport"><Transport {player} {isSlim} onplay={() => app.togglePlay(1)} /></div>
  {#if !isSlim}
    <div class="speed"><SpeedSlider {player} /></div>
    <div class="more"><MoreMenu {app} /></div>
  {/if}
  <div class="timeline">
    <div class="scrubber">
      <Scrubber
        step={frame.step}
        drawnStep={player.isFast ? counters().step : frame.step}
        {progress}
        {highlights}
        {own}
        {player}
        showsDepths={hasBegun && !app.mode?.hidesFuture && !isSlim}
      />
    </div>
    <CountButton {cursor} />
    <div class="totals" style:--figures={figures}>
      <Totals
        frame={counters()}
        {progress}
        {isSlim}
        tally={app.definition.tally(counters(), app.known)}
        onseek={(step) => player.seek(step)}
      />
    </div>
  </div>
  {#if isSlim}<Slot name="slimControls" {app} />{/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    padding: var(--space-1) var(--space-4);
    border-top: 1px solid var(--hairline);
    background: var(--card);
  }

  .timeline {
    display: flex;
    flex: 1 1 30rem;
    gap: var(--space-3);
    align-items: center;
  }

  .scrubber {
    flex: 1;
    height: 2.75rem;
    margin-left: var(--space-1);
  }

  /* Its size is fixed, so that the changing numbers do not make the browser lay out the page. */
  .totals {
    display: grid;
    align-items: center;
    width: calc(7rem + var(--figures) * 1.15rem);
    height: 3.5rem;
    contain: size layout;
  }

  @media (width < 62rem) {
    .timeline {
      order: -1;
      flex-basis: 100%;
    }

    .more {
      margin-right: auto;
    }
  }

  @media (width < 40rem) or (height < 32rem) {
    section {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
      gap: 0 var(--space-2);
      padding: var(--space-1) var(--space-2);
    }

    .timeline {
      grid-area: 1 / 2 / 2 / 4;
      gap: var(--space-2);
    }

    .more {
      grid-area: 1 / 1;
    }

    .transport {
      grid-area: 2 / 1 / 3 / 3;
    }

    .speed {
      grid-area: 2 / 3;
    }

    .scrubber {
      height: 2rem;
    }

    .totals {
      width: calc(2.5rem + var(--figures) * 0.55rem);
      height: 2.75rem;
    }
  }

  @media (width >= 40rem) and (height < 32rem) {
    section {
      display: flex;
    }

    .timeline {
      order: 0;
      flex-basis: 14rem;
    }
  }

  /* For presenting: one row, at any width. */
  section.slim {
    display: flex;
    flex-wrap: nowrap;
  }

  .slim .timeline {
    flex-basis: 0;
    order: 0;
  }

  .slim .scrubber {
    height: 1.25rem;
  }

  @media (width >= 40rem) and (height >= 32rem) {
    .slim .totals {
      width: calc(5.5rem + var(--figures) * 1.6rem);
      height: var(--control);
    }
  }
</style>
