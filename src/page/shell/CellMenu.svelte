<script lang="ts">
  import type { App } from '../core/app.svelte.ts';
  import { EMPTY } from '../../sudoku/board.ts';
  import { capitalised, number, startingWith } from '../../search/words.ts';
  import { standingBranches } from '../../search/branches.ts';
  import MenuItem from '../common/MenuItem.svelte';
  import Popup, { showPopup } from '../common/Popup.svelte';
  import Slot from '../core/Slot.svelte';

  interface Props {
    app: App;
    cell: number;
    /** On a board with a square for each digit, the one that was picked. */
    digit?: number;
    onclose: () => void;
  }

  let { app, cell, digit, onclose }: Props = $props();

  const { terms } = $derived(app);

  const { board } = $derived(app.frame);
  const isGiven = $derived(app.run.puzzle[cell] !== EMPTY);
  const guess = $derived(standingBranches(app.frame).find((branch) => branch.cell === cell));
  const heading = $derived(
    board[cell] === EMPTY
      ? `${startingWith(terms.cellName(cell))} is empty`
      : `${capitalised(terms.placedName(cell, board[cell]))} is ${isGiven ? 'a given' : guess ? 'a guess' : 'left behind'}`,
  );
  const anchor = (): Element => document.querySelector('main [role=gridcell][tabindex="0"]')!;

  /** Closing takes the cell away, so it is read first. */
  function choose(close: () => void, action: (cell: number, digit?: number) => void): void {
    const chosen = [cell, digit] as const;
    close();
    action(...chosen);
  }

  $effect(() => showPopup('cell'));
</script>

<Popup id="cell" {anchor} {onclose}>
  {#snippet children(close)}
    <h2>{heading}</h2>
    {#if isGiven}
      <p class="hint">A given is part of the puzzle, and never changes.</p>
    {:else}
      <div>
        <Slot name="cellMenu" {app} {cell} choose={(action) => choose(close, action)} />
        {#if guess}
          <MenuItem
            name="Go to this guess"
            hint="It was made at step {number(guess.placedAt)}"
            onclick={() => (close(), app.player.seek(guess.placedAt))}
          />
        {/if}
      </div>
    {/if}
  {/snippet}
</Popup>

<style>
  p {
    padding-inline: var(--space-3);
    max-width: 20rem;
  }

  h2 {
    font-size: 1.0625rem;
  }
</style>
