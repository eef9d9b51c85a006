<script lang="ts">
  import type { App } from '../../state/app.svelte.ts';
  import { sideRun } from '../../state/side-run.svelte.ts';
  import { symbolOf } from '../../sudoku/board.ts';
  import { conflictsText } from '../../teaching/comparison.ts';
  import { VERDICT_NAMES, type Verdict } from '../../teaching/verdicts.ts';
  import { counted } from '../../teaching/words.ts';
  import Icon from '../common/Icon.svelte';
  import { VERDICT_ICONS } from './verdict-icons.ts';

  interface Props {
    app: App;
    cell: number;
    digit: number;
    pair: [number, number];
    verdict: Verdict;
    isSearching: boolean;
  }

  let { app, cell, digit, pair, verdict, isSearching }: Props = $props();

  const { board } = $derived(app.frame);
  const withDigit = $derived(board.with(cell, digit));
  const isDoomed = $derived(verdict === 'doomed');
  const trial = sideRun(() => (isDoomed ? withDigit : null), 'in-order');
  const progress = $derived(trial.run?.progress);
</script>

<div class="callout {verdict}">
  <h2 class="toned">
    <Icon name={VERDICT_ICONS[verdict]} />
    {symbolOf(digit)}: {VERDICT_NAMES[verdict]}
  </h2>
  <p>
    {#if verdict === 'invalid'}
      {conflictsText(board, cell, digit)}
    {:else if verdict === 'completes'}
      It passes all three checks, and the rest of the board can be filled.
    {:else if verdict === 'unknown'}
      It passes all three checks. {isSearching
        ? 'Searching for a solution…'
        : 'The search ran out of time.'}
    {:else if progress?.steps}
      The solver needs {progress.isFinished ? '' : 'at least'}
      <b>{counted(progress.steps, 'step')}</b> to find that out.
    {/if}
  </p>
  {#if isDoomed}<button onclick={() => app.startTrial(cell, digit, pair, progress?.steps ?? 0)}>
      Watch it fail
    </button>{/if}
</div>

<style>
  .callout {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: var(--space-2);
    align-items: center;
    padding-block: var(--space-1);
  }

  h2 {
    grid-column: 1 / 3;
    font-size: 1.25rem;
  }

  p {
    min-height: 2.7em;
  }
</style>
