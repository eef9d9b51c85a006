<script lang="ts">
  import type { Terms } from '../../../search/terms.ts';
  import { capitalised, type Fate } from '../../../search/words.ts';

  import Icon from '../../common/Icon.svelte';
  import { ATTEMPT_TONES, densityOf, type Attempt } from '../../board/attempts.ts';

  interface Props {
    cell: number;
    attempts: Attempt[];
    /** The digit that this step is about. */
    current?: number;
    terms: Terms;
    fate: Fate;
  }

  let { cell, attempts, current, terms, fate }: Props = $props();

  const FATE_ICONS = { 'led nowhere': 'undo', 'given up': 'minus' } as const;

  const { cellName, symbol, units } = $derived(terms);
  const names = $derived([...units, cellName(0)]);
  const classOf = ({ state, digit }: Attempt): string[] => [
    ATTEMPT_TONES[state],
    digit === current ? 'current' : state,
  ];
</script>

<div>
  <table
    aria-label="{capitalised(terms.value)}s and checks for {cellName(cell)}"
    class={densityOf(terms)}
    style:--units={units.length}
    style:--names="{Math.max(...names.map(({ length }) => length)) + 1.5}ch"
  >
    <thead>
      <tr>
        <th scope="col">{cellName(cell)}</th>
        {#each attempts as attempt}
          <th scope="col" class={['digit', classOf(attempt)]}>{symbol(attempt.digit)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each units as unit, order}
        <tr>
          <th scope="row">{capitalised(unit)}</th>
          {#each attempts as attempt}
            {const conflict = $derived(attempt.checks[order])}
            {#if attempt.state !== 'failed' && attempt.state !== 'solution'}
              <td class={classOf(attempt)}>
                {#if conflict === null}
                  <span class="pass toned"><Icon name="pass" label="passes" /></span>
                {:else if conflict !== undefined}
                  <span class="toned named">
                    <Icon name="fail" label="fails" /><span class="words">
                      {cellName(conflict)}
                    </span>
                  </span>
                {:else if attempt.state === 'refused'}
                  <span class="hint">–</span>
                {/if}
              </td>
            {:else if order === 0}
              <td rowspan={units.length} class={['toned', classOf(attempt)]}>
                {#if attempt.state === 'failed'}
                  <Icon name={FATE_ICONS[fate]} /><b class="words">{fate}</b>
                {:else}
                  <Icon name="solution" /><b class="words">led to a solution</b>
                {/if}
              </td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="hint" aria-hidden="true">
    <Icon name="pass" /> passes ·
    <span class="fail toned">
      {#if densityOf(terms) === 'crowded'}<Icon name="fail" />{:else}a {terms.cell}{/if}
    </span>
    is in the way ·
    <span class="undo toned"><Icon name={FATE_ICONS[fate]} /></span>
    {fate}
    {#if attempts.some(({ state }) => state === 'solution')}
      · <span class="solved toned"><Icon name="solution" /></span> led to a solution
    {/if}
  </p>
</div>

<style>
  div {
    width: 100%;
    container-type: inline-size;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.9375rem;
    line-height: 1.1;
    table-layout: fixed;
  }

  tr {
    height: calc(4.5rem / var(--units));
  }

  thead tr {
    height: 2rem;
  }

  th,
  td {
    position: relative;
    padding: 0;
    white-space: nowrap;
  }

  th:first-child {
    width: var(--names);
    padding-left: var(--space-2);
    text-align: start;
  }

  tbody th,
  .digit {
    font-weight: 400;
  }

  .digit {
    font-size: 1.4em;
  }

  th.refused,
  th.failed {
    color: var(--muted);
    text-decoration: line-through 1px;
  }

  .current {
    background: var(--tone-fill);
  }

  .digit.current {
    font-weight: 700;
  }

  b {
    display: block;
    font-weight: 400;
    letter-spacing: -0.05em;
    white-space: normal;
  }

  /* In narrow columns the signs stand alone. A screen reader still gets the words. */
  .words {
    font-size: calc(var(--words, 1) * 1em);
  }

  .crowded {
    --words: 0;
  }

  p {
    display: none;
  }

  .crowded + p {
    display: block;
    font-size: 0.75rem;
  }

  /* Where a sign and a name do not fit side by side, the name stands alone. */
  @container (width < 42rem) {
    .close {
      font-size: clamp(0.6875rem, 3cqw, 0.9375rem);
    }

    .close .named :global(svg) {
      width: 0;
    }

    .close b {
      font-size: min(1em, 2cqw);
    }
  }

  @container (width < 30rem) {
    table {
      font-size: 0.8125rem;
    }

    .roomy .named :global(svg) {
      width: 0;
    }

    .roomy b {
      font-size: 0.6875rem;
    }

    .close b {
      font-size: 0;
    }

    /* “row 4” takes two lines, so as not to touch its neighbour. */
    .close .named .words {
      display: inline-block;
      width: min-content;
      line-height: 0.95;
      vertical-align: middle;
      white-space: normal;
    }

    .close + p {
      display: block;
      font-size: 0.75rem;
    }

    .crowded .digit {
      font-size: 1.1em;
    }
  }
</style>
