<script lang="ts">
  import Explanation from '../common/Explanation.svelte';
  import { freshAt } from '../common/fresh-at.ts';
  import type { App } from '../core/app.svelte.ts';
  import type { Figure } from '../core/scene.ts';
  import Slot from '../core/Slot.svelte';
  import Panel from '../panel/Panel.svelte';
  import { kindOf } from './kinds.ts';
  import RunBoard from './RunBoard.svelte';
  import RunDrawing from './RunDrawing.svelte';
  import RunPair from './RunPair.svelte';

  let { app, figure, isHurried }: { app: App; figure: Figure; isHurried: boolean } = $props();

  const { run, frame, player, mode } = $derived(app);
  const { Card, tabs } = $derived(kindOf(run));
  /** What is pointed at in the panel can leave from under the pointer without a word, at any step. */
  let pointed = $derived<number | null>(freshAt(null, frame));

  const isPair = $derived(figure.scenes.length === 2);
  const drawn = $derived(isPair || figure.scenes[0].drawing !== undefined);
  const { layout } = $derived(app);
  const shared = $derived(app.hasPanel && !mode);
  const wide = $derived(shared && layout.hasWidePanel);
  const aside = $derived(shared && !wide && app.settings.stage === 'panel');
  const charted = $derived(shared && !wide && Boolean(layout.isCompact));
</script>

<div
  class={[
    'run',
    {
      wide,
      shared,
      aside,
      charted,
      drawn,
      paired: isPair && !figure.scenes[0].drawing,
      'in-mode': mode,
      'wide-card': layout.hasWideCard,
      'tall-card': layout.hasTallCard,
      'no-table': layout.hidesTable,
      'no-header': layout.hidesHeader,
      coded: app.tab === 'code',
      presented: app.settings.layout === 'present',
    },
  ]}
  style:--rest={layout.phoneRest && `${layout.phoneRest}rem`}
  style:--phone-lines={layout.phoneLines}
>
  {#if isPair}<RunPair {app} scenes={figure.scenes} />{:else if drawn}<RunDrawing
      {app}
      {isHurried}
    />{:else}<RunBoard {app} scene={figure.scenes[0]} {isHurried} {pointed} />{/if}
  <div class="stack">
    <Slot name="bar" {app} {run} {frame} {isHurried} />
    <Explanation sentence={figure.sentence} isSilent={player.direction !== 0} />
    {#if mode}
      <Slot name="mode" {app} />
    {:else}
      <Slot name="beforeCard" {app} {run} {frame} {isHurried} />
      <Card {app} {run} {frame} {isHurried} />
      <Slot name="afterCard" {app} {run} {frame} {isHurried} />
      <Panel
        {app}
        {tabs}
        isNeeded={charted}
        {isHurried}
        tone={isHurried ? 'plain' : figure.sentence.tone}
        onpoint={(cell) => (pointed = cell)}
      />
    {/if}
  </div>
</div>

<style>
  .run {
    --side: min(101cqh - 1.25rem, var(--share, 52cqw));
    display: grid;
    grid-template: 100% / var(--side) minmax(0, 1fr);
    gap: var(--space-4);
    height: 100%;
  }

  /* Beside a panel, the board leaves room for code that the back row can read. */
  .shared {
    --share: var(--beside-panel, 44cqw);
  }

  .aside {
    --share: 24cqw;
  }

  /* A drawing need not be square, and a tree is wider than it is tall. */
  .drawn {
    --side: 55cqw;
  }

  .paired {
    --side: 60cqw;
  }

  /* Under a bar, the code and the table do not both fit. */
  .coded :global(.callout ~ [data-table]) {
    display: none;
  }

  /* An enlarged panel has the window's whole height, and the words go under the board. */
  @media (width >= 62rem) and (height >= 32rem) {
    .aside {
      --words: 26cqw;
      --side: min(var(--words), 50cqh);
      --sentence-size: 1.25rem;
      --sentence-lines: 5;
      grid-template: repeat(4, auto) minmax(0, 1fr) / var(--words) minmax(0, 1fr);
      row-gap: var(--space-1);
    }

    .aside.wide-card {
      --words: 34cqw;
      --sentence-lines: 4;
    }

    .aside.tall-card {
      grid-template-rows: auto auto minmax(0, 1fr);
    }

    .aside.drawn > :global(figure) {
      height: 42cqh;
    }

    .aside > .stack {
      display: contents;
    }

    .aside > .stack > :global(*) {
      grid-column: 1;
      align-self: start;
      max-height: 100%;
    }

    .aside > .stack > :global([data-slot='panel']) {
      grid-area: 1 / 2 / -1 / 3;
      align-self: stretch;
    }
  }

  /* A squarish projector has room under the board, and the sentence takes it. */
  @media (width >= 62rem) and (aspect-ratio < 3 / 2) {
    .presented:not(.aside, .drawn) {
      --side: min(100cqh - 8rem, var(--beside-panel));
      position: relative;
    }

    .presented:not(.aside, .drawn) :global([data-slot='sentence']) {
      position: absolute;
      inset: calc(var(--side) + 2rem) auto auto 0;
      width: var(--side);
      padding-left: 2.7cqw;
    }
  }

  @media (width >= 75rem) and (height >= 32rem) {
    .presented.shared:not(.aside) {
      --sentence-size: 1.4375rem;
      --sentence-lines: 2;
    }

    .presented:not(.shared) :global([data-table]) {
      zoom: 1.25;
    }

    .in-mode {
      --sentence-size: 1.75rem;
      --sentence-lines: 4;
    }
  }

  @media (width < 40rem) or (height < 32rem) {
    /* The board leaves room for the rest that must be in sight: at first, the header and the sentence. */
    .run {
      --side: min(100cqw, max(11.5rem, var(--room) - var(--rest, 11.75rem)));
      --sentence-lines: var(--phone-lines, 4);
      grid-template: auto / 100%;
      align-content: start;
      gap: 0;
    }

    .no-table :global([data-table]) {
      display: none;
    }

    /* A small board and the sentence make way for the chart, and the cards follow it. */
    .run.charted {
      --side: clamp(9rem, var(--room) - 22rem, 52cqw);
      --over-panel: calc(var(--side) + 1.5rem);
      --sentence-size: 0.9375rem;
      grid-template: auto / var(--side) minmax(0, 1fr);
      gap: var(--space-1) var(--space-2);
    }

    /* The solver's name may be wider than the small board. The rest of the caption may not. */
    .charted :global(figcaption) {
      width: min-content;
      min-width: 100%;
    }

    .charted > .stack {
      display: contents;
    }

    .charted > .stack > :global(:not([data-slot])) {
      grid-column: 1 / 3;
      order: 1;
    }

    .charted > .stack > :global([data-slot='panel']) {
      grid-column: 1 / 3;
    }
  }

  @media (height < 32rem) and (orientation: landscape) {
    .run {
      --header: 2.75rem;
      --side: min(var(--room) - 1rem - var(--header), 46cqw);
      grid-template: auto / var(--side) minmax(0, 1fr);
      gap: var(--space-2);
    }

    .no-header {
      --header: 0rem;
    }

    .run.charted {
      --side: calc(var(--room) - 7rem);
      --over-panel: 0rem;
      --sentence-size: 0.875rem;
      grid-template: auto 1fr / 38cqw minmax(0, 1fr);
    }

    .charted > :global(figure) {
      position: static;
    }

    .charted > .stack > :global([data-slot='panel']) {
      grid-area: 1 / 2 / 3 / 3;
    }
  }

  .run.wide {
    grid-template-columns: 100%;
  }

  .wide > :global(figure),
  .wide > .stack > :global(:not([data-slot='panel'])) {
    display: none;
  }
</style>
