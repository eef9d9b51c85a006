<script lang="ts">
  import { isSameRun } from '../../algorithms/run.ts';
  import type { App } from '../../state/app.svelte.ts';
  import type { Presenter } from '../../state/presenter.svelte.ts';
  import { STRIDES, type Stride } from '../../timeline/moves.ts';
  import BookmarkMenu from '../shell/BookmarkMenu.svelte';
  import CountButton from './CountButton.svelte';
  import MoreMenu from './MoreMenu.svelte';
  import PresenterTools from './PresenterTools.svelte';
  import Scrubber from './Scrubber.svelte';
  import SpeedSlider from './SpeedSlider.svelte';
  import Totals from './Totals.svelte';
  import Transport from './Transport.svelte';

  let { app, presenter }: { app: App; presenter: Presenter } = $props();

  const STRIDE_NAMES: Record<Stride, string> = {
    check: 'By check',
    digit: 'By digit',
    placement: 'By guess',
  };

  const { layout } = $derived(app.settings);
  const { frame, player, cursor } = $derived(app);
  const { progress } = $derived(cursor.remote);
  const own = $derived(app.lesson.bookmarks.filter(({ place }) => isSameRun(place.run, app.run)));
  // The totals get the room that the run's last step needs, so that the scrubber stays put.
  const { steps, isFinished } = $derived(progress);
  const figures = $derived(isFinished ? String(steps).length : 11);
</script>

<section class={layout} aria-label="Controls">
  <div class="timeline">
    <div class="scrubber">
      <Scrubber
        step={frame.step}
        {progress}
        highlights={app.highlights}
        {own}
        {player}
        showsDepths={!app.isPredicting}
      />
    </div>
    <div class="totals" style:--figures={figures}>
      <Totals
        {frame}
        {progress}
        countsChecks={app.view === 'validate'}
        onseek={(step) => player.seek(step)}
      />
    </div>
  </div>
  <div class="transport">
    <Transport {player} onplay={(direction) => app.togglePlay(direction)} />
  </div>
  <div class="row more">
    {#if layout === 'full'}
      {#if app.view !== 'validate' && !app.isPredicting}
        <select
          aria-label="Size of a step"
          bind:value={() => app.settings.stride, (stride) => app.choose({ stride })}
        >
          {#each STRIDES as stride (stride)}<option value={stride}>
              {STRIDE_NAMES[stride]}
            </option>{/each}
        </select>
        <MoreMenu {player} />
      {/if}
      <BookmarkMenu {app} />
    {:else if layout === 'present'}
      <PresenterTools {app} {presenter} />
    {/if}
    {#if layout !== 'present'}<SpeedSlider {player} />{/if}
    <span class="hint" data-algorithm>{app.run.algorithm}</span>
    <CountButton {cursor} />
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--hairline);
    background: var(--card);
  }

  .timeline {
    display: flex;
    gap: var(--space-2);
    width: 100%;
  }

  .scrubber {
    flex: 1;
    height: 3.5rem;
  }

  .totals {
    width: calc(9rem + var(--figures) * 0.95rem);
  }

  .more {
    flex: 1 1 auto;
  }

  /* On a phone the page scrolls, and the buttons that step stay under the thumb. */
  @media (width < 48rem) or (height < 32rem) {
    section {
      display: contents;
    }

    section > div {
      flex: none;
      padding: var(--space-2);
      background: var(--card);
    }

    .timeline {
      flex-direction: column;
    }

    .scrubber {
      margin-inline: var(--space-1);
    }

    .scrubber,
    .totals {
      flex: none;
      width: auto;
    }

    .transport {
      position: sticky;
      bottom: 0;
      z-index: 1;
      order: 1;
      border-top: 1px solid var(--hairline);
    }

    :global(html) {
      scroll-padding-bottom: 4rem;
    }
  }
</style>
