<script lang="ts">
  import type { Terms } from '../../../search/terms.ts';
  import type { Outlook } from '../../../problems/outlook.ts';
  import Icon from '../../common/Icon.svelte';
  import type { Compared } from './comparison.ts';
  import { OUTLOOK_ICONS, OUTLOOK_NAMES } from './outlook-words.ts';

  let {
    terms,
    compared,
    onchoose,
  }: { terms: Terms; compared: Compared; onchoose: (digit: number) => void } = $props();

  const { outlooks, pair, isSearching } = $derived(compared);
  const kinds = $derived<Outlook[]>([
    'invalid',
    ...(outlooks.includes('unknown') ? (['unknown'] as const) : []),
    'doomed',
    'completes',
  ]);
</script>

<div class="card stack">
  <h2>Choose two {terms.value}s for {terms.cellName(compared.cell)}</h2>
  <div class="digits">
    {#each outlooks as outlook, index}
      {const digit = $derived(index + 1)}
      <button
        class={outlook}
        data-verdict={outlook}
        aria-pressed={pair.includes(digit)}
        aria-label="{terms.symbol(digit)}: {OUTLOOK_NAMES[outlook]}"
        onclick={() => onchoose(digit)}
      >
        {terms.symbol(digit)}<small><Icon name={OUTLOOK_ICONS[outlook]} /></small>
      </button>
    {/each}
  </div>
  <ul>
    {#each kinds as outlook}
      <li class="toned {outlook}">
        <Icon name={OUTLOOK_ICONS[outlook]} />
        {outlook === 'unknown' && isSearching ? 'Legal, searching…' : OUTLOOK_NAMES[outlook]}
      </li>
    {/each}
  </ul>
  <p>A solver that guesses cannot tell the last two apart. That is why it must backtrack.</p>
</div>

<style>
  .card {
    flex: none;
    padding: var(--space-3);
  }

  h2 {
    font-size: 1.125rem;
  }

  .digits {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3rem, 1fr));
    gap: 0.375rem;
  }

  .digits button:enabled {
    gap: 0.15em;
    min-height: 2.75rem;
    padding: 0;
    border: 1px solid var(--tone);
    background: var(--tone-fill);
    color: var(--tone);
    font-size: 1.375rem;
    font-weight: 700;
  }

  .digits button.invalid {
    border-color: transparent;
    border-radius: 0;
  }

  .digits button.doomed {
    border-style: dashed;
  }

  .digits button.completes {
    border-radius: 2rem;
  }

  .digits button[aria-pressed='true'] {
    background: var(--tone);
    color: var(--card);
  }

  small {
    font-size: 0.75em;
  }

  li {
    font-size: 1.0625rem;
    font-weight: 600;
    line-height: 1.5;
  }

  /* On a phone the digits come before the boards, and what they mean comes after. */
  @media (width < 40rem) or (height < 32rem) {
    .card {
      display: contents;
    }

    h2,
    .digits {
      order: -1;
      width: 100%;
      font-size: 0.9375rem;
    }

    .digits {
      grid-template-columns: repeat(auto-fit, minmax(2.25rem, 1fr));
      gap: 2px;
    }

    .digits button:enabled {
      flex-direction: column;
      gap: 0;
      font-size: 1.125rem;
      line-height: 1;
    }
  }
</style>
