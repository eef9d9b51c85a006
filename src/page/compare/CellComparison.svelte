<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cellName, sizeOf, symbolOf } from '../../sudoku/board.ts';
  import { isValid } from '../../sudoku/rules.ts';
  import Board from '../board/Board.svelte';
  import type { Figure } from '../board/scene.ts';
  import Explanation from '../common/Explanation.svelte';
  import type { Compared } from './comparison.ts';
  import DigitPicker from './DigitPicker.svelte';

  interface Props {
    figure: Figure;
    compared: Compared;
    /** The name of the cell that was asked for, if it is filled at this step. */
    filled: string | null;
    card: Snippet<[digit: number]>;
    /** Which run this is, and the ways out of the comparison. */
    context: Snippet;
    onpick: (cell: number) => void;
    onchoose: (pair: [number, number]) => void;
  }

  let { figure, compared, filled, card, context, onpick, onchoose }: Props = $props();

  const { cell, pair, blame, isSearching } = $derived(compared);
  const { board, givens } = $derived(figure.scenes[0]);
  const name = (cell: number): string => cellName(cell, sizeOf(board));

  /** The side whose digit was chosen longer ago, so that any two clicks show those two digits. */
  let older = 0;

  function choose(digit: number): void {
    const side = pair.includes(digit) ? pair.indexOf(digit) : older;
    older = 1 - side;
    onchoose(pair.with(side, digit) as [number, number]);
  }
</script>

<div class="comparison">
  <div class="sentence"><Explanation sentence={figure.sentence} isSilent={isSearching} /></div>
  {#each pair as digit, side (side)}
    <div class="side">
      <div class="board"><Board scene={figure.scenes[side]} label="Sudoku board" {onpick} /></div>
      {@render card(digit)}
    </div>
  {/each}
  <div class="stack choices">
    {@render context()}
    <DigitPicker name={name(cell)} {compared} onchoose={choose} />
    {#if typeof blame === 'number'}
      <div class="stack callout doomed blame">
        <p>
          This board is already doomed. The first wrong guess is the <b>
            {symbolOf(board[blame])} in {name(blame)}
          </b>.
        </p>
        <button onclick={() => onpick(blame)}>Compare just before it</button>
      </div>
    {:else if blame === 'puzzle'}
      <p class="callout doomed blame">
        {isValid(givens) ? 'This puzzle has no solution' : 'The givens clash'}, so no digit can lead
        to {isValid(givens) ? 'one' : 'a solution'}.
      </p>
    {:else}
      <p class="hint">To compare another cell, pick it on either board.</p>
    {/if}
    {#if filled}<p class="hint">{filled} is filled at this step, so this is {name(cell)}.</p>{/if}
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

  @media (width < 40rem) or (height < 32rem) {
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

    .blame {
      order: -1;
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
