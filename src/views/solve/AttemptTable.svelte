<script lang="ts">
  import { cellName, symbolOf, type Size } from '../../sudoku/board.ts';
  import { UNITS } from '../../sudoku/units.ts';
  import type { Attempt } from '../../teaching/attempts.ts';
  import { capitalised, type Tone } from '../../teaching/words.ts';
  import Icon from '../common/Icon.svelte';

  let { cell, attempts, size }: { cell: number; attempts: Attempt[]; size: Size } = $props();

  const TONES: Record<Attempt['state'], Tone> = {
    waiting: 'plain',
    checking: 'pass',
    refused: 'fail',
    placed: 'guess',
    'led-nowhere': 'undo',
  };

  /** In pixels: what “✕ r1c3” takes. */
  const NARROWEST_COLUMN = 56;
  let width = $state(Infinity);

  const classOf = ({ state, isCurrent }: Attempt): string =>
    `${TONES[state]} ${isCurrent ? 'current' : ''}`;
</script>

<table
  aria-label="Digits and checks for {cellName(cell, size)}"
  bind:clientWidth={width}
  class={{ cramped: width / (size + 1) < NARROWEST_COLUMN }}
>
  <thead>
    <tr>
      <th scope="col">{cellName(cell, size)}</th>
      {#each attempts as attempt (attempt.digit)}
        <th scope="col" class="digit {attempt.state} {classOf(attempt)}">
          {symbolOf(attempt.digit)}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each UNITS as unit, order (unit)}
      <tr>
        <th scope="row">{capitalised(unit)}</th>
        {#each attempts as attempt (attempt.digit)}
          {const conflict = $derived(attempt.checks[order])}
          <td class={classOf(attempt)}>
            {#if conflict === null}
              <span class="pass toned"><Icon name="pass" label="passes" /></span>
            {:else if conflict !== undefined}
              <span class="toned">
                <Icon name="fail" label="fails" /><span class="words">
                  {cellName(conflict, size)}
                </span>
              </span>
            {:else if attempt.state === 'refused'}
              <span class="hint">–</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
    <tr class="result">
      <th scope="row">Result</th>
      {#each attempts as attempt (attempt.digit)}
        <td class="toned {classOf(attempt)}">
          {#if attempt.state === 'led-nowhere'}
            <span class="sign"><Icon name="undo" /></span><b class="words">led nowhere</b>
          {:else if attempt.state === 'placed'}
            <span class="sign"><Icon name="down" /></span><b class="words">placed</b>
          {:else if attempt.state === 'refused'}
            <span class="words">refused</span>
          {/if}
        </td>
      {/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    height: 8.475rem;
    border-spacing: 0;
    font-size: 0.9375rem;
    line-height: 1.2;
    table-layout: fixed;
  }

  th,
  td {
    position: relative;
    height: 1.5rem;
    padding: 0;
    white-space: nowrap;
  }

  th:first-child {
    width: 4.25rem;
    padding-left: var(--space-2);
    text-align: start;
  }

  tbody th {
    font-weight: 400;
  }

  .digit {
    height: 1.85rem;
    font-size: 1.25rem;
    font-weight: 400;
  }

  .refused,
  .led-nowhere {
    color: var(--muted);
    text-decoration: line-through;
  }

  .current {
    background: var(--tone-fill);
  }

  .digit.current {
    color: var(--ink);
    font-weight: 700;
  }

  .result td {
    height: 2rem;
    font-size: 0.875rem;
    line-height: 1;
    white-space: normal;
  }

  .sign {
    display: none;
  }

  /* Where the columns are narrow, signs stand in for the words, which a screen reader still gets. */
  .cramped {
    font-size: 0.8125rem;
  }

  .cramped th:first-child {
    width: 3.5rem;
  }

  .cramped .digit {
    font-size: 1rem;
  }

  .cramped .sign {
    display: inline;
  }

  .cramped .words {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
</style>
