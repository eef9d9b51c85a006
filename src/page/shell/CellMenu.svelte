<script lang="ts">
  import type { App } from '../app.svelte.ts';
  import { compareCell } from '../compare/comparing.ts';
  import type { Hand } from '../hand/hand.svelte.ts';
  import { cellName, EMPTY, sizeOf, symbolOf } from '../../sudoku/board.ts';
  import { isValid } from '../../sudoku/rules.ts';
  import { number } from '../../search/words.ts';
  import { standingBranches } from '../../search/branches.ts';
  import { isOver } from '../../sudoku/hand/rules.ts';
  import MenuItem from '../common/MenuItem.svelte';
  import Popup, { showPopup } from '../common/Popup.svelte';

  let { app, hand, cell, onclose }: { app: App; hand: Hand; cell: number; onclose: () => void } =
    $props();

  const { board } = $derived(app.frame);
  const isGiven = $derived(app.run.puzzle[cell] !== EMPTY);
  const guesses = $derived(standingBranches(app.frame));
  const guess = $derived(guesses.find((branch) => branch.cell === cell));
  const latest = $derived(guesses[guesses.length - 1]);
  const canTry = $derived(
    board[cell] === EMPTY &&
      app.view === 'solve' &&
      app.definition.solver !== null &&
      isValid(board) &&
      !isOver(app.frame),
  );
  const content = $derived(
    board[cell] === EMPTY
      ? 'is empty'
      : `holds ${isGiven ? 'a given' : guess ? 'a guessed' : 'a left-behind'} ${symbolOf(board[cell])}`,
  );
  const anchor = (): Element => document.querySelectorAll('main [role=gridcell]')[cell];

  /** Closing takes the cell away, so it is read first. */
  function choose(close: () => void, action: (cell: number) => void): void {
    const chosen = cell;
    close();
    action(chosen);
  }

  $effect(() => showPopup('cell'));
</script>

<Popup id="cell" {anchor} {onclose}>
  {#snippet children(close)}
    <h2>{cellName(cell, sizeOf(board))} {content}</h2>
    {#if isGiven}
      <p class="hint">A given is part of the puzzle, and never changes.</p>
    {:else}
      <div>
        {#if canTry}
          <MenuItem
            name="Try a digit here"
            hint="Be the solver, from this step"
            data-first
            onclick={() => choose(close, (cell) => hand.start(cell))}
          />
        {:else if guess && hand.isUsersTurn && guess === latest}
          <MenuItem
            name="Undo this guess"
            hint="It is the latest"
            data-first
            onclick={() => choose(close, () => hand.make({ kind: 'undo' }))}
          />
        {:else if guess && hand.isUsersTurn}
          <p>
            Only the latest guess, the {symbolOf(latest.digit)} in {cellName(
              latest.cell,
              sizeOf(board),
            )}, can be undone. It depends on this one, so its call must return first.
          </p>
        {/if}
        {#if app.view !== 'program'}<MenuItem
            name="Compare its digits"
            hint="Tells which are legal, and which is right"
            data-first
            onclick={() => choose(close, (cell) => compareCell(app, cell))}
          />{/if}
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
