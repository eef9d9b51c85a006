<script lang="ts">
  import type { Snippet } from 'svelte';
  import { problemOf, termsOf, type Subject } from '../../../problems/problems.ts';
  import { startingWith } from '../../../search/words.ts';
  import AnyBoard from '../../board/AnyBoard.svelte';
  import type { Figure } from '../../core/scene.ts';
  import Explanation from '../../common/Explanation.svelte';
  import type { Compared } from './comparison.ts';
  import DigitPicker from './DigitPicker.svelte';

  interface Props {
    subject: Subject;
    figure: Figure;
    compared: Compared;
    /** The name of the cell that was asked for, if it is filled at this step. */
    filled: string | null;
    /** On a phone the boards are then small, and side by side. */
    isCompact?: boolean;
    card: Snippet<[digit: number]>;
    /** Which run this is, and the ways out of the comparison. */
    context: Snippet;
    onpick: (cell: number, digit?: number) => void;
    onchoose: (pair: [number, number]) => void;
  }

  let { subject, figure, compared, filled, isCompact, card, context, onpick, onchoose }: Props =
    $props();

  const { cell, pair, blame, isSearching } = $derived(compared);
  const { board, givens } = $derived(figure.scenes[0]);
  const terms = $derived(termsOf(subject));
  const isSound = $derived(problemOf(subject).isValid(givens));

  /** The side whose digit was chosen longer ago, so that any two clicks show those two digits. */
  let older = 0;

  function choose(digit: number): void {
    const side = pair.includes(digit) ? pair.indexOf(digit) : older;
    older = 1 - side;
    onchoose(pair.with(side, digit) as [number, number]);
  }
</script>

<div class={['comparison', { compact: isCompact }]}>
  <div class="sentence"><Explanation sentence={figure.sentence} isSilent={isSearching} /></div>
  {#each new Set(pair) as digit, side}
    <div class="side" data-needed={isCompact || undefined}>
      <div class="board">
        <AnyBoard problem={subject.problem} scene={figure.scenes[side]} {onpick} />
      </div>
      {@render card(digit)}
    </div>
  {/each}
  <div class="stack choices">
    {@render context()}
    <DigitPicker {terms} {compared} onchoose={choose} />
    {#if typeof blame === 'number'}
      <div class="stack callout doomed blame">
        <p>
          This board is already doomed. The first wrong guess is <b>
            {terms.placedName(blame, board[blame])}
          </b>.
        </p>
        <button onclick={() => onpick(blame)}>Compare just before it</button>
      </div>
    {:else if blame === 'puzzle'}
      <p class="callout doomed blame">
        {isSound ? 'This puzzle has no solution' : 'The givens clash'}, so no {terms.value} can lead to
        {isSound ? 'one' : 'a solution'}.
      </p>
    {:else}
      <p class="hint">To compare another {terms.cell}, pick it on either board.</p>
    {/if}
    {#if filled}<p class="hint">
        {startingWith(filled)} is filled at this step, so this is {terms.cellName(cell)}.
      </p>{/if}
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

  @media (width < 40rem) and (orientation: portrait) {
    .compact {
      --sentence-lines: 3;
      flex-flow: row wrap;
      align-content: start;
    }

    .compact > :global(*),
    .compact .choices > :global(*) {
      width: 100%;
    }

    .compact > .side {
      --card-columns: 100%;
      --card-size: 0.875rem;
      grid-template: auto 1fr / 100%;
      width: calc(50% - var(--space-1));
    }

    .compact .board {
      height: 48cqw;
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
