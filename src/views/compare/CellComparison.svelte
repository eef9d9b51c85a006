<script lang="ts">
  import type { Comparison } from '../../links/place.ts';
  import { jobResult } from '../../state/job-result.svelte.ts';
  import type { App } from '../../state/app.svelte.ts';
  import { watchVerdicts } from '../../state/verdicts.svelte.ts';
  import { cellName, sizeOf, symbolOf } from '../../sudoku/board.ts';
  import { isValid } from '../../sudoku/rules.ts';
  import { contrastOf, pairOf, placementMarks } from '../../teaching/comparison.ts';
  import { plainScene } from '../../teaching/scene.ts';
  import Board from '../board/Board.svelte';
  import Explanation from '../common/Explanation.svelte';
  import DigitPicker from './DigitPicker.svelte';
  import VerdictCard from './VerdictCard.svelte';

  interface Props {
    app: App;
    cell: number;
    comparison: Comparison;
    onpick: (cell: number) => void;
  }

  let { app, cell, comparison, onpick }: Props = $props();

  const { board } = $derived(app.frame);
  const name = (cell: number): string => cellName(cell, sizeOf(board));
  const verdicts = watchVerdicts(
    () => board,
    () => cell,
  );
  const blame = jobResult(async (api) => await api.blameOf(app.run.puzzle, app.frame));
  const wrongGuess = $derived(typeof blame.value === 'object' ? blame.value?.cell : undefined);

  const pair = $derived(pairOf(comparison, app.frame, verdicts.all));

  /** The side whose digit was chosen longer ago, so that any two clicks show those two digits. */
  let older = 0;

  function choose(digit: number): void {
    const side = pair.includes(digit) ? pair.indexOf(digit) : older;
    older = 1 - side;
    app.comparison = { cell, digits: pair.with(side, digit) as [number, number] };
  }
</script>

<div class="comparison">
  <div class="sentence">
    <Explanation
      sentence={contrastOf(name(cell), pair, verdicts.all)}
      isSilent={verdicts.isSearching}
    />
  </div>
  {#each pair as digit, side (side)}
    {const pointed = $derived(wrongGuess === undefined ? [] : [wrongGuess])}
    <div class="side">
      <div class="board">
        <Board
          scene={{
            ...plainScene(app.place, app.frame),
            ...placementMarks(board, cell, digit, verdicts.all[digit - 1]),
            pointed,
          }}
          label="Sudoku board"
          {onpick}
        />
      </div>
      <VerdictCard
        {app}
        {cell}
        {digit}
        {pair}
        verdict={verdicts.all[digit - 1]}
        isSearching={verdicts.isSearching}
      />
    </div>
  {/each}
  <div class="stack choices">
    <DigitPicker cell={name(cell)} {verdicts} {pair} onchoose={choose} />
    {#if wrongGuess !== undefined}
      <div class="stack callout doomed">
        <p>
          This board is already doomed. The first wrong guess is the <b>
            {symbolOf(board[wrongGuess])} in {name(wrongGuess)}
          </b>.
        </p>
        <button onclick={() => app.compare(wrongGuess)}>Compare just before it</button>
      </div>
    {:else if blame.value === 'puzzle'}
      <p class="callout doomed">
        {isValid(board) ? 'This puzzle has no solution' : 'The givens clash'}, so no digit can lead
        to {isValid(board) ? 'one' : 'a solution'}.
      </p>
    {:else}
      <p class="hint">To compare another cell, pick it on either board.</p>
    {/if}
    {#if comparison.cell !== null && comparison.cell !== cell}
      <p class="hint">{name(comparison.cell)} is filled at this step, so this is {name(cell)}.</p>
    {/if}
  </div>
</div>

<style>
  .comparison {
    --sentence-lines: 2;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 1fr 1fr minmax(15rem, 0.72fr);
    gap: 0 var(--space-3);
    height: 100%;
  }

  .sentence {
    grid-column: 1 / 3;
    padding-left: var(--space-2);
  }

  .side {
    display: grid;
    grid-row: 2 / 4;
    grid-template: subgrid / 100%;
    min-width: 0;
  }

  .board {
    min-height: 0;
  }

  .choices {
    grid-area: 1 / 3 / 4;
    overflow: auto;
  }

  @media (width < 48rem) or (height < 32rem) {
    .comparison {
      --sentence-lines: 4;
      display: flex;
      flex-direction: column;
      gap: var(--space-2);
    }

    .sentence {
      order: -2;
      padding: 0;
    }

    .choices {
      display: contents;
    }

    .board {
      height: min(99cqw, 26rem, 100dvh - 4rem);
    }
  }

  @media (height < 32rem) and (orientation: landscape) {
    .comparison {
      --sentence-lines: 2;
      flex-flow: row wrap;
    }

    .comparison > :global(*),
    .choices > :global(*) {
      width: 100%;
    }

    .comparison > .side {
      width: calc(50% - var(--space-1));
    }
  }
</style>
