<script lang="ts">
  import { sum } from 'd3';
  import { outcomeOf } from '../../../problems/outcome.ts';
  import { nameOf, sudokuIn } from '../../../problems/problems.ts';
  import { EMPTY } from '../../../search/problem.ts';
  import { counted } from '../../../search/words.ts';
  import { count } from '../../../sudoku/lists.ts';
  import { remsInPixels } from '../../common/font-size.ts';
  import { latestAnswer } from '../../common/latest-answer.svelte.ts';
  import type { TabProps } from '../../core/part-props.ts';
  import Parts from '../Parts.svelte';
  import DepthChart from './DepthChart.svelte';
  import SizeChart from './SizeChart.svelte';

  let { app, run, frame }: TabProps = $props();

  const { terms } = $derived(app);
  const isPresenting = $derived(app.settings.layout === 'present');
  /** A saved chart says what it is of. */
  const footnote = $derived(
    isPresenting ? null : `${nameOf(run)} · ${app.definition.name} · Sudoku Rewind`,
  );
  const deepest = $derived(count(run.puzzle, (digit) => digit === EMPTY));
  // The sentence and the chart change together, when the worker answers.
  const measured = latestAnswer(
    () => ({ remote: app.cursor.remote, frame }),
    async ({ remote, frame }) => ({
      byDepth: await remote.hosted.guessesByDepth(frame.step),
      isOver: outcomeOf(frame.event) !== null,
    }),
  );
  const { byDepth, isOver } = $derived(measured() ?? { byDepth: [], isOver: false });
  const guesses = $derived(sum(byDepth));

  let width = $state(0);
  let height = $state(0);
  /** The second chart compares the strategies. */
  const hasTwo = $derived(app.definition.tabs.includes('strategies'));
  const isWide = $derived(width > 1.3 * height && width > remsInPixels(34));
  const fitsTwo = $derived(!isPresenting && height > remsInPixels(isWide ? 20 : 27));
  const part = $derived(hasTwo && !fitsTwo ? app.settings.part : null);
</script>

{#if deepest === 0}
  <p>This board is full, so there is nothing to search for.</p>
{:else}
  <div class="cost" bind:clientWidth={width} bind:clientHeight={height}>
    {#if part}<Parts {app} names={['By depth', 'By empty cells']} />{/if}
    {#if part !== '2'}
      <div class="summary">
        <b class="bound">
          {counted(deepest, `empty ${terms.cell}`)} can be filled in
          {terms.digits}<span class="visually-hidden">&nbsp;to the power&nbsp;</span><sup>
            {deepest}
          </sup> ways.
        </b>
        {#if measured()}
          The search {isOver ? 'made' : 'has made'}
          <b class="guess toned">{counted(guesses, 'guess', 'guesses')}</b>{isOver
            ? '.'
            : ' so far.'}
        {/if}
      </div>
    {/if}
    <div class={['charts', { wide: isWide }]}>
      {#if part !== '2'}
        <DepthChart boards={[1, ...byDepth]} {deepest} {terms} {isOver} {footnote} />
      {/if}
      {#if hasTwo && part !== '1'}<SizeChart {app} run={sudokuIn(run)} {footnote} />{/if}
    </div>
  </div>
{/if}

<style>
  .cost {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding-top: var(--space-1);
  }
  .summary {
    min-height: calc(2lh + var(--space-1));
    padding: var(--space-1) var(--space-3) 0;
    font-size: clamp(0.9375rem, 2.8cqw, 1.5rem);
    line-height: 1.2;
  }

  .bound {
    display: block;
  }

  sup {
    font-size: 0.7em;
    line-height: 0;
  }

  .charts {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    flex: 1;
    min-height: 0;
  }

  .wide {
    grid-auto-flow: column;
  }
</style>
