<script lang="ts">
  import type { App } from '../../state/app.svelte.ts';
  import { compareCell } from '../../state/comparing.ts';
  import { cellName, EMPTY, sizeOf, symbolOf } from '../../sudoku/board.ts';
  import { number } from '../../teaching/words.ts';
  import { standingBranches } from '../../timeline/branches.ts';
  import MenuItem from '../common/MenuItem.svelte';
  import Popup, { showPopup } from '../common/Popup.svelte';

  let { app, cell, onclose }: { app: App; cell: number; onclose: () => void } = $props();

  const { board } = $derived(app.frame);
  const isGiven = $derived(app.run.puzzle[cell] !== EMPTY);
  const guess = $derived(standingBranches(app.frame).find((branch) => branch.cell === cell));
  const content = $derived(
    board[cell] === EMPTY
      ? 'is empty'
      : `holds ${isGiven ? 'a given' : 'a guessed'} ${symbolOf(board[cell])}`,
  );
  const anchor = (): Element => document.querySelectorAll('main [role=gridcell]')[cell];

  $effect(() => showPopup('cell'));
</script>

<Popup id="cell" {anchor} {onclose}>
  {#snippet children(close)}
    <h2>{cellName(cell, sizeOf(board))} {content}</h2>
    {#if isGiven}
      <p class="hint">A given is part of the puzzle, and never changes.</p>
    {:else}
      <div>
        <MenuItem
          name="Compare its digits"
          hint="Tells which are legal, and which is right"
          data-first
          onclick={() => (close(), compareCell(app, cell))}
        />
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
  h2,
  p {
    padding-inline: var(--space-3);
  }

  h2 {
    font-size: 1.0625rem;
  }

  div {
    display: grid;
  }
</style>
