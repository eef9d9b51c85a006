<script lang="ts">
  import { plainRun, type SearchRun } from '../../player/run.ts';
  import { outcomeOf } from '../../search/events.ts';
  import { sizeOf } from '../../sudoku/board.ts';
  import { isValid } from '../../sudoku/rules.ts';
  import { placeIn } from '../address/place.ts';
  import type { PartProps } from '../shell/part-props.ts';
  import { attemptsOf } from './attempts.ts';
  import AttemptTable from './AttemptTable.svelte';

  let { app, hand, run, frame: latest, isHurried }: PartProps<SearchRun> = $props();

  const { puzzle } = $derived(run);
  /** When steps pass too fast for the table, it rests. */
  const frame = $derived(isHurried ? null : latest);
  const current = $derived(frame && attemptsOf(frame, app.terms.digits));
  const hasClash = $derived(!isValid(puzzle));
  const { stage, layout } = $derived(app.settings);
  const panelNeedsRoom = $derived(
    app.hasCodeToo ||
      (app.hasPanel &&
        (stage === 'panel' || layout === 'embed' || !['code', 'stack'].includes(app.tab))),
  );

  function watchClash(): void {
    app.goTo(placeIn(plainRun(run, 'seen-set'), 0));
    if (app.tab !== 'none') app.choose({ tab: null });
    app.player.play(1);
  }
</script>

{#if !panelNeedsRoom || latest.event?.type === 'invalid'}
  <div class={['card', `size-${sizeOf(puzzle)}`]} data-table={!hasClash || undefined}>
    {#if current}
      <AttemptTable {...current} terms={app.terms} fate={app.definition.fate!} />
    {:else if hasClash}
      <p>
        The textbook solver assumes valid givens. It checks only its own guesses, and would never
        notice.
      </p>
      <button class="primary" onclick={watchClash}>Watch the clash being found</button>
    {:else}
      <ul class="row">
        <li><b>1</b> Given</li>
        <li><i>2</i> Guess</li>
        {#if frame}<li><i class="trying">3</i> Being checked</li>{:else}<li>
            <i class="trying">&nbsp;</i> Where the search is now
          </li>{/if}
      </ul>
      <p class="hint">
        {#if !frame}
          Pause, or slow down, to see each check.
        {:else if hand.isOn && !outcomeOf(frame.event)}
          Type a digit to try it, <kbd>Backspace</kbd> to undo, or <kbd>S</kbd> for the solver.
        {:else if frame.step === 0}
          Press <kbd>Space</kbd> to play, or <kbd>→</kbd> for one step.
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
  .size-16 {
    --key: 1.1rem;
  }

  @media (width < 62rem) {
    .size-9 {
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

  ul {
    column-gap: 1.5rem;
    justify-content: center;
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  b,
  i {
    width: 2.25rem;
    border: 1px solid var(--edge);
    font-size: 1.5rem;
    line-height: 2.125rem;
  }

  i {
    color: var(--guess);
  }

  .trying {
    border: 2px dashed;
    border-radius: 0.3rem;
  }
</style>
