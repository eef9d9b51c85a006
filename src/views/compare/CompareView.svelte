<script lang="ts">
  import { withoutComparison, type Comparison } from '../../links/place.ts';
  import type { App } from '../../state/app.svelte.ts';
  import { compareCell, leaveTrial, startTrial, trialOf } from '../../state/comparing.ts';
  import type { Hand } from '../../state/hand.svelte.ts';
  import { viewOf } from '../../state/views.ts';
  import { cellName, sizeOf } from '../../sudoku/board.ts';
  import type { Compared } from '../../teaching/comparison.ts';
  import type { Figure } from '../../teaching/figure.ts';
  import { runName } from '../../teaching/run-words.ts';
  import { number } from '../../teaching/words.ts';
  import Board from '../board/Board.svelte';
  import Explanation from '../common/Explanation.svelte';
  import Icon from '../common/Icon.svelte';
  import TrialBar from '../solve/TrialBar.svelte';
  import CellComparison from './CellComparison.svelte';
  import VerdictCard from './VerdictCard.svelte';

  interface Props {
    app: App;
    hand: Hand;
    figure: Figure;
    comparison: Comparison;
    /** `null` if the board is full. */
    compared: Compared | null;
  }

  let { app, hand, figure, comparison, compared }: Props = $props();

  const { trial } = $derived(app.run);
  const onpick = (cell: number): void => compareCell(app, cell);
  const filled = $derived(
    comparison.cell === null || comparison.cell === compared?.cell
      ? null
      : cellName(comparison.cell, sizeOf(app.run.puzzle)),
  );
</script>

{#snippet context()}
  <p class="hint">
    Step {number(app.frame.step)} of the <b data-algorithm>{runName(app.run)}</b> run
  </p>
  {#if trial}<TrialBar {trial} onleave={(trial) => leaveTrial(app, trial)} />{/if}
  {#if app.settings.layout !== 'full'}
    <button class="way-out" onclick={() => app.show(viewOf(withoutComparison(app.place)))}>
      <Icon name="left" /> Back to the run
    </button>
  {/if}
{/snippet}

{#if compared}
  <CellComparison
    {figure}
    {compared}
    {filled}
    {context}
    {onpick}
    onchoose={(digits) => app.compare({ cell: compared.cell, digits })}
  >
    {#snippet card(digit)}
      <VerdictCard
        board={app.frame.board}
        {compared}
        {digit}
        trial={trialOf(app, compared, digit)}
        runs={app.workers.runs}
        onwatch={(run) =>
          app.run.moves ? hand.tryOut(compared.cell, digit) : startTrial(app, run)}
      />
    {/snippet}
  </CellComparison>
{:else}
  <div class="full-board">
    <div class="row"><Explanation sentence={figure.sentence} />{@render context()}</div>
    <div><Board scene={figure.scenes[0]} label="Sudoku board" {onpick} /></div>
  </div>
{/if}

<style>
  .full-board {
    --sentence-lines: 1;
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    height: 100%;
  }

  .row > :global([role='status']) {
    flex: 1 1 20rem;
  }

  .way-out {
    order: -3;
  }
</style>
