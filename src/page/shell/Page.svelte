<script lang="ts">
  import { untrack } from 'svelte';
  import FrameAdvice from '../common/FrameAdvice.svelte';
  import { lazy } from '../common/lazy.svelte.ts';
  import { theme } from '../common/preferences.svelte.ts';
  import Controls from '../controls/Controls.svelte';
  import type { Address } from '../core/address.ts';
  import type { App } from '../core/app.svelte.ts';
  import Slot from '../core/Slot.svelte';
  import { dropSecondClick, forgetClick } from './double-click.ts';
  import Header from './Header.svelte';
  import KeepFocusAndScroll from './KeepFocusAndScroll.svelte';
  import Keyboard from './Keyboard.svelte';
  import Notice from './Notice.svelte';
  import { watchPace } from './pace.svelte.ts';
  import RunView from './RunView.svelte';

  const HelpDialog = lazy(() => import('./HelpDialog.svelte'));

  let props: { app: App; address: Address } = $props();

  // These last as long as the page.
  const { app, address } = untrack(() => props);
  const pace = watchPace(app);

  const isHurried = $derived(pace.isHurried());
  const topics = $derived(app.features.map((feature) => feature.topic?.(app)));
  const subject = $derived([app.view, app.run.puzzle, app.run.problem, ...topics].join());
  const heights = $state({ banner: 0, notice: 0, controls: 0 });
  const { layout } = $derived(app.settings);

  $effect(() => address.write());
  $effect.pre(() => {
    document.documentElement.dataset.theme = theme.value;
  });
</script>

<svelte:window
  onhashchange={({ newURL }) => address.read(/#.+/.exec(newURL)?.[0] ?? '')}
  onclickcapture={dropSecondClick}
  onkeydowncapture={forgetClick}
/>

<div class={['page', layout]} style:--banner="{heights.banner}px">
  {#if layout === 'full'}<Header {app} />{/if}
  <div class="banner" bind:offsetHeight={heights.banner}>
    <Slot name="banner" {app} />
  </div>
  <main>
    {#if layout !== 'full'}<h1 class="visually-hidden">Sudoku Rewind</h1>{/if}
    {#if app.activity.cover}
      <Slot name="cover" {app} />
    {:else}
      <RunView {app} figure={pace.figure() ?? app.figure} {isHurried} />
    {/if}
    <div class="notices" style:bottom="{heights.controls}px" bind:offsetHeight={heights.notice}>
      <Notice {app} />
      <!-- An open dialog shows it itself. -->
      {#if app.dialog === null}<FrameAdvice />{/if}
    </div>
  </main>
  <div class="controls" bind:offsetHeight={heights.controls}>
    <Controls {app} {isHurried} />
  </div>
</div>

<Keyboard {app} />
<KeepFocusAndScroll {subject} above={heights.banner} below={heights.notice + heights.controls} />
<Slot name="overlay" {app} />
{#if app.dialog === 'help'}<HelpDialog {app} />{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    flex: 1;
    min-height: 0;
    padding: var(--space-3) var(--space-4) var(--space-2) var(--space-3);
    container-type: size;
  }

  /* A notice takes its room from the column beside the board, so it covers nothing. */
  .notices {
    justify-self: end;
    max-width: calc(48cqw - var(--space-4));
  }

  .present {
    --sentence-size: 1.75rem;
    --sentence-lines: 3;
    --panel-size: 1.375rem;
    --least-code-size: 1.0625rem;
    --code-size: 3.2cqw;
    --most-code-size: 2rem;
    --beside-panel: 48cqw;
  }

  @media (40rem <= width < 75rem) {
    .present {
      --sentence-size: 1.375rem;
      --beside-panel: 49cqw;
    }
  }

  .embed {
    --sentence-size: 1.125rem;
    --sentence-lines: 4;
  }

  @media (40rem <= width < 75rem) {
    .full {
      --sentence-size: 1.125rem;
      --sentence-lines: 3;
    }
  }

  /* On a phone, either way up, the page scrolls. */
  @media (width < 40rem) or (height < 32rem) {
    .page {
      --sentence-size: 1rem;
      --sentence-lines: 4;
      --controls: 6.0625rem;
      /* What the banner and the controls leave of the screen. */
      --room: calc(100dvh - var(--banner) - var(--controls) - var(--space-1));
      height: auto;
      min-height: 100dvh;
    }

    .present {
      --controls: 3.3125rem;
    }

    /* The caption stays in sight, and the controls stay under the thumb. */
    .banner,
    .notices,
    .controls {
      position: sticky;
      z-index: 2;
    }

    .banner {
      top: 0;
    }

    .controls {
      bottom: 0;
    }

    /* A notice is one more row of the controls, which the page scrolls clear of. */
    .notices {
      justify-self: stretch;
      max-width: none;
      margin-inline: calc(-1 * var(--space-2));
    }

    main {
      padding: var(--space-1) var(--space-2) var(--space-2);
      container-type: inline-size;
      grid-template-rows: 1fr auto;
    }
  }

  @media (width >= 40rem) and (height < 32rem) {
    .page {
      --controls: 3.3125rem;
    }
  }
</style>
