<script lang="ts">
  import { capitalised, number } from '../../search/words.ts';
  import { EMPTY } from '../../sudoku/board.ts';
  import type { TabProps } from '../core/part-props.ts';
  import { attemptsIn } from '../board/attempts.ts';
  import { keyed } from '../common/keyed.ts';

  let { app, frame, isHurried, onpoint }: TabProps = $props();

  /** Enough to fill the panel. Nobody scrolls a stack that changes sixty times a second. */
  const ROWS_AT_SPEED = 16;

  const { terms } = $derived(app);
  const { board, calls } = $derived(frame);
  const rows = $derived(
    [...calls.entries()].reverse().slice(0, isHurried ? ROWS_AT_SPEED : undefined),
  );
  const point = (cell: number | null) => (): void => onpoint(cell);
</script>

{#if calls.length === 0}
  <p>
    No call is open. Each {terms.cell} that the solver works on gets a call here, the newest on top.
  </p>
{:else}
  <div class="scrolls calls">
    <div class="columns hint" aria-hidden="true">
      <span>Call</span><span>{capitalised(terms.cell)}</span><span>Guess</span><span>
        Still to try
      </span><span> Began at step </span>
    </div>
    <ol reversed aria-label="Open calls, newest first">
      {#each keyed(rows, ([depth]) => depth) as [key, [depth, { cell, beganAt }]] (key)}
        {const name = $derived(terms.cellName(cell))}
        {const guess = $derived(board[cell] === EMPTY ? 'none' : terms.symbol(board[cell]))}
        {const left = $derived(
          attemptsIn(calls[depth], terms.digits)
            .filter(({ state }) => state === 'untried')
            .map(({ digit }) => terms.symbol(digit))
            .join(' ') || 'none',
        )}
        <li>
          <button
            class="item columns"
            onclick={() => app.player.seek(beganAt)}
            onpointerenter={point(cell)}
            onpointerleave={point(null)}
            onfocus={point(cell)}
            onblur={point(null)}
          >
            <span class="visually-hidden">
              Call {depth + 1}, {name}, guess {guess}, {terms.value}s left {left}, began at step {number(
                beganAt,
              )}
            </span>
            <span class="hint" aria-hidden="true">{depth + 1}</span>
            <b aria-hidden="true">{name}</b>
            {#if board[cell] === EMPTY}<span aria-hidden="true">–</span>{:else}<i
                aria-hidden="true"
              >
                {guess}
              </i>{/if}
            <span aria-hidden="true">{left}</span>
            <span aria-hidden="true">{number(beganAt)}</span>
          </button>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .columns,
  button.columns {
    display: grid;
    grid-template-columns: 2.2rem 4.2rem 3.4rem 1fr auto;
    gap: 1.5cqw;
    padding: 0.1rem var(--space-3);
  }

  div.columns {
    position: sticky;
    top: 0;
    background: var(--card);
  }

  i {
    color: var(--guess);
  }
</style>
