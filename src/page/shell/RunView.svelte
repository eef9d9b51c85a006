<script lang="ts">
  import type { Figure } from '../board/scene.ts';
  import Explanation from '../common/Explanation.svelte';
  import Panel from '../panel/Panel.svelte';
  import QuizCard from '../predict/QuizCard.svelte';
  import type { Features } from './part-props.ts';
  import { partsOf } from './parts.ts';
  import RunBoard from './RunBoard.svelte';

  let { features, figure, isHurried }: { features: Features; figure: Figure; isHurried: boolean } =
    $props();

  const { app, hand } = $derived(features);
  const { run, frame, player, isPredicting: predicting } = $derived(app);
  const { Bar, cards } = $derived(partsOf(run));
  /** What is pointed at in the panel can leave from under the pointer without a word, at any step. */
  let pointed = $derived<number | null>((void frame, null));

  const shared = $derived(app.tab !== 'none' && !predicting);
  const aside = $derived(shared && app.settings.stage === 'panel');
</script>

<div class={['run', run.kind, { predicting, shared, aside }]}>
  <RunBoard {app} {hand} scene={figure.scenes[0]} {isHurried} {pointed} />
  <div class="stack">
    {#if Bar}<Bar {...features} {run} {frame} {isHurried} />{/if}
    <Explanation sentence={figure.sentence} isSilent={player.direction !== 0} />
    {#if predicting}
      <QuizCard {app} />
    {:else}
      {#each cards as Card (Card)}<Card {...features} {run} {frame} {isHurried} />{/each}
      <Panel
        {features}
        tabs={partsOf(run).tabs}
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

  @media (width >= 75rem) and (height >= 32rem) {
    .predicting {
      --sentence-size: 1.75rem;
      --sentence-lines: 4;
    }
  }

  @media (width < 40rem) or (height < 32rem) {
    /* What must be in sight besides the board: the header, the sentence and the controls. */
    .run {
      --side: min(100cqw, max(11.5rem, 100dvh - var(--rest, 18.5rem) - var(--lesson, 0rem)));
      grid-template: auto / 100%;
      gap: 0;
    }

    .predicting {
      --rest: 26rem;
      --sentence-lines: 3;
    }

    .hand:not(.predicting) {
      --rest: 24.5rem;
      --sentence-lines: 3;
    }

    .broken,
    .program {
      --rest: 23rem;
    }

    .run:has(:global([data-welcome])) {
      --rest: 20.25rem;
      --sentence-lines: 3;
    }
  }

  @media (height < 32rem) and (orientation: landscape) {
    .run {
      --side: min(100dvh - 5rem, 46cqw);
      grid-template: auto / var(--side) minmax(0, 1fr);
      gap: var(--space-2);
    }
  }
</style>
