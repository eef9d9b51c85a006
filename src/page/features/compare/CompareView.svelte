<script lang="ts">
  import { number } from '../../../search/words.ts';
  import { refusalOf } from '../../../sudoku/hand/rules.ts';
  import type { App } from '../../core/app.svelte.ts';
  import AnyBoard from '../../board/AnyBoard.svelte';
  import Explanation from '../../common/Explanation.svelte';
  import Icon from '../../common/Icon.svelte';
  import { Hand } from '../hand/hand.svelte.ts';
  import CellComparison from './CellComparison.svelte';
  import { Comparer } from './compared.svelte.ts';
  import { compare, compareCell, runWithGuess, watchItFail } from './comparing.ts';
  import OriginBars from './OriginBars.svelte';
  import OutlookCard from './OutlookCard.svelte';
  import { comparisonOf } from './view.ts';

  let { app }: { app: App } = $props();

  const { figure } = $derived(app);
  const { compared } = $derived(app.stateOf(Comparer));
  const wanted = $derived(comparisonOf(app.activity)?.cell ?? null);

  const { isPlayedByHand } = $derived(app.definition);
  const onpick = (cell: number, digit?: number): void => compareCell(app, cell, digit);
  const filled = $derived(
    wanted === null || wanted === compared?.cell ? null : app.terms.cellName(wanted),
  );
</script>

{#snippet context()}
  <p class="hint">
    Step {number(app.frame.step)} of the <b data-algorithm>{app.definition.name}</b> run
  </p>
  <OriginBars {app} />
  {#if app.settings.layout !== 'full'}
    <button class="way-out" onclick={() => app.show(app.definition.view)}>
      <Icon name="left" /> Back to the run
    </button>
  {/if}
{/snippet}

{#if compared}
  <CellComparison
    subject={app.run}
    {figure}
    {compared}
    {filled}
    isCompact={app.layout.isCompact}
    {context}
    {onpick}
    onchoose={(digits) => compare(app, { cell: compared.cell, digits })}
  >
    {#snippet card(digit)}
      <OutlookCard
        board={app.frame.board}
        {compared}
        {digit}
        refusal={isPlayedByHand
          ? refusalOf(app.frame, { kind: 'try', cell: compared.cell, digit })
          : null}
        run={runWithGuess(app, compared, digit)}
        {app}
        onwatch={(run) =>
          isPlayedByHand ? app.stateOf(Hand).tryOut(compared.cell, digit) : watchItFail(app, run)}
      />
    {/snippet}
  </CellComparison>
{:else}
  <div class="full-board">
    <div class="row"><Explanation sentence={figure.sentence} />{@render context()}</div>
    <div><AnyBoard problem={app.run.problem} scene={figure.scenes[0]} {onpick} /></div>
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
