<script lang="ts">
  import type { Snippet } from 'svelte';
  import { plainRun, type SolvingRun } from '../../../player/run.ts';
  import { outcomeOf } from '../../../problems/outcome.ts';
  import { problemOf, sudokuIn } from '../../../problems/problems.ts';
  import { placeIn } from '../../core/place.ts';
  import { lookOf } from '../../board/looks.ts';
  import type { PartProps } from '../../core/part-props.ts';
  import { attemptsOf, densityOf } from '../../board/attempts.ts';
  import AttemptTable from './AttemptTable.svelte';

  interface Props extends PartProps<SolvingRun> {
    /** The keys to tell of, in place of those that play the run. */
    keys?: Snippet;
  }

  let { app, run, frame: latest, isHurried, keys }: Props = $props();

  /** When steps pass too fast for the table, it rests. */
  const frame = $derived(isHurried ? null : latest);
  const current = $derived(frame && attemptsOf(frame, app.terms.digits));
  const hasClash = $derived(!problemOf(run).isValid(run.puzzle));
  const { Key } = $derived(lookOf(run));
  const { stage, layout } = $derived(app.settings);
  const panelNeedsRoom = $derived(
    app.hasCodeToo ||
      (app.hasPanel &&
        (stage === 'panel' ||
          run.findsAll ||
          layout === 'embed' ||
          !['code', 'stack'].includes(app.tab))),
  );

  function watchClash(): void {
    app.goTo(placeIn(plainRun(sudokuIn(run), 'seen-set'), 0));
    if (app.tab !== 'none') app.choose({ tab: null });
    app.player.play(1);
  }
</script>

{#if !panelNeedsRoom || latest.event?.type === 'invalid'}
  <div class={['card', densityOf(app.terms)]} data-table={!hasClash || undefined}>
    {#if current}
      <AttemptTable {...current} terms={app.terms} fate={app.definition.fate!} />
    {:else if hasClash}
      <p>
        The textbook solver assumes valid givens. It checks only its own guesses, and would never
        notice.
      </p>
      <button class="primary" onclick={watchClash}>Watch the clash being found</button>
    {:else}
      {#if Key}<Key {isHurried} />{/if}
      <p class="hint">
        {#if !frame}
          Pause, or slow down, to see each check.
        {:else if keys && !outcomeOf(frame.event)}
          {@render keys()}
        {:else if !outcomeOf(frame.event)}
          Press <b>Play</b> or <kbd>Space</kbd> to watch, or <kbd>→</kbd> for one step.
        {:else}
          Press <kbd>←</kbd> to go back through the run, or <kbd>Home</kbd> to start again.
        {/if}
      </p>
    {/if}
  </div>
{/if}

<style>
  .card {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: calc(6.5rem + 2px + var(--key, 0rem));
    overflow: hidden;
    text-align: center;
  }

  /* These tables have a key under them. */
  .crowded {
    --key: 1.1rem;
  }

  @media (width < 62rem) {
    .close {
      --key: 1.1rem;
    }
  }

  p {
    padding-inline: var(--space-4);
  }

  .hint {
    font-size: 1rem;
  }

  @media (hover: none) {
    .hint {
      display: none;
    }
  }
</style>
