<script lang="ts">
  import type { SolvingRun } from '../../../player/run.ts';
  import { problemOf } from '../../../problems/problems.ts';
  import { counted, startingWith } from '../../../search/words.ts';
  import type { Board } from '../../../sudoku/board.ts';
  import type { App } from '../../core/app.svelte.ts';
  import Icon from '../../common/Icon.svelte';
  import { sideRun } from '../../core/side-run.svelte.ts';
  import type { Compared } from './comparison.ts';
  import { OUTLOOK_ICONS, OUTLOOK_NAMES } from './outlook-words.ts';

  interface Props {
    board: Board;
    compared: Compared;
    digit: number;
    /** The run that would try this digit out, if there can be one. */
    run: SolvingRun | null;
    /** Why that cannot be watched from here. */
    refusal: string | null;
    app: App;
    onwatch: (run: SolvingRun) => void;
  }

  let { board, compared, digit, run, refusal, app, onwatch }: Props = $props();

  const { cell, outlooks, isSearching } = $derived(compared);
  const outlook = $derived(outlooks[digit - 1]);
  const isDoomed = $derived(outlook === 'doomed');
  const counting = sideRun(
    () => app,
    () => (isDoomed ? run : null),
  );
  const progress = $derived(counting()?.progress);
</script>

<div class="callout {outlook}">
  <h2 class="toned">
    <Icon name={OUTLOOK_ICONS[outlook]} />
    {startingWith(app.terms.choiceName(digit))}: {OUTLOOK_NAMES[outlook]}
  </h2>
  <p>
    {#if outlook === 'invalid'}
      {problemOf(app.run).conflictsText(board, cell, digit)}
    {:else if outlook === 'completes'}
      It passes every check, and the rest of the board can be filled.
    {:else if outlook === 'unknown'}
      It passes every check. {isSearching
        ? 'Searching for a solution…'
        : 'The search ran out of time.'}
    {:else if !run}
      It passes every check, but the rest of the board cannot be filled.
    {:else if progress?.steps}
      The {run.algorithm} solver needs {progress.isFinished ? '' : 'at least'}
      <b>{counted(progress.steps, 'step')}</b> to find that out.
      {#if refusal}<br />{refusal}{/if}
    {/if}
  </p>
  {#if isDoomed && run && !refusal}<button onclick={() => onwatch(run)}>
      Watch it fail
    </button>{/if}
</div>

<style>
  .callout {
    display: grid;
    grid-template-columns: var(--card-columns, 1fr auto);
    column-gap: var(--space-2);
    align-items: center;
    padding-block: var(--space-1);
    font-size: var(--card-size, 1rem);
  }

  h2 {
    grid-column: 1 / -1;
    font-size: 1.25em;
  }

  p {
    min-height: 2.7em;
  }
</style>
