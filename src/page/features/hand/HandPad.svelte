<script lang="ts">
  import type { Hand } from './hand.svelte.ts';
  import { cellName, digitsOf, symbolOf, type Size } from '../../../sudoku/board.ts';
  import { isStuck, refusalOf } from '../../../sudoku/hand/rules.ts';
  import type { HandAction } from '../../../sudoku/hand/actions.ts';
  import Icon from '../../common/Icon.svelte';

  let { hand, size }: { hand: Hand; size: Size } = $props();

  const turn = $derived(hand.isUsersTurn ? { frame: hand.frame, cell: hand.cell } : null);
  const where = $derived(turn?.cell == null ? '' : cellName(turn.cell, size));
  /** An action that is not allowed stays pressable, and then says why. */
  const isOff = (action: HandAction): boolean => !turn || refusalOf(turn.frame, action) !== null;
  const act = (action: () => void) => (): void => {
    if (turn) action();
  };
</script>

<div class="row pad" data-needed>
  <b class="cell" aria-hidden="true">{where}</b>
  <div
    class="digits"
    role="group"
    aria-label="Try a digit in {where || 'a cell'}"
    style:--across={size > 9 ? 8 : size}
  >
    {#each digitsOf(size) as digit}
      <button
        aria-disabled={isOff({ kind: 'try', cell: turn?.cell ?? 0, digit })}
        onclick={act(() => hand.tryDigit(digit))}
      >
        {symbolOf(digit)}
      </button>
    {/each}
  </div>
  <button
    class={{ primary: turn && isStuck(turn.frame) && !isOff({ kind: 'undo' }) }}
    aria-disabled={isOff({ kind: 'undo' })}
    onclick={act(() => hand.make({ kind: 'undo' }))}
  >
    <Icon name="undo" /> Undo
  </button>
  <button
    aria-disabled={isOff({ kind: 'go', solver: 'in-order' })}
    onclick={act(() => hand.letSolverGoOn())}
  >
    Let the solver go on
  </button>
</div>

<style>
  .pad {
    flex: none;
    gap: var(--space-1);
    /* Room for a refusal, so that the pad does not move under a finger. */
    scroll-margin-bottom: 3rem;
  }

  /* The table below may be about another cell. Its colour is that of the cell on the board. */
  .cell {
    min-width: 2.25rem;
    color: var(--own);
  }

  .digits {
    display: grid;
    flex: 9 1 17rem;
    grid-template-columns: repeat(var(--across), 1fr);
    gap: 2px;
  }

  .digits button {
    padding: 0;
    font-size: 1.25rem;
    font-weight: 600;
  }

  .pad > button {
    flex: auto;
  }

  button {
    min-height: 2.5rem;
  }
</style>
