<script lang="ts">
  import { PROBLEM_NAMES, type ProblemName } from '../../../problems/problems.ts';
  import CodeLine from '../../panel/code/CodeLine.svelte';
  import LanguageChoice from '../../panel/code/LanguageChoice.svelte';
  import { listingOf } from '../../panel/code/listing.ts';
  import type { TabProps } from '../../core/part-props.ts';
  import Parts from '../../panel/Parts.svelte';
  import { lookOf } from '../../board/looks.ts';
  import { sideBySide } from './side-by-side.ts';

  let { app, run }: TabProps = $props();

  const isPresenting = $derived(app.settings.layout === 'present');
  const [first, ...others] = PROBLEM_NAMES;
  const nameOf = (problem: ProblemName): string => lookOf({ problem }).name;
  /** The back row can read two listings, and not three. */
  const problems = $derived(
    isPresenting ? [first, others[Number(app.settings.part) - 1]] : PROBLEM_NAMES,
  );
  const listings = $derived(
    sideBySide(
      problems.map((problem) =>
        listingOf(
          { problem, algorithm: 'in-order', findsAll: run.findsAll },
          app.settings.language,
        ),
      ),
    ),
  );
</script>

<div class="row heading">
  <p class="fills">
    <b>One template solves them all.</b> Only the <mark>marked words</mark> differ: the names, and the
    checks.
  </p>
  {#if isPresenting}
    <Parts {app} names={[nameOf(others[0]), nameOf(others[1])]} />
  {:else}
    <LanguageChoice {app} />
  {/if}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll) -->
<div
  class="listings scrolls"
  tabindex="0"
  style:--rows={listings[0].length + 1}
  style:--columns={problems.length}
  style:--widths={isPresenting ? '1fr 1.12fr' : '1.14fr 1fr 1.15fr'}
>
  {#each listings as lines, order}
    {const name = $derived(nameOf(problems[order]))}
    <div>
      <h2>{name}</h2>
      <ol aria-label="The listing of {name}">
        {#each lines as line}
          {#if line}<CodeLine {line} />{:else}<li aria-hidden="true"></li>{/if}
        {/each}
      </ol>
    </div>
  {/each}
</div>

<style>
  .heading {
    padding: var(--space-2) var(--space-3);
    font-size: clamp(0.9375rem, 1.9cqw, 1.5rem);
  }

  mark {
    background: var(--own-fill);
    color: var(--own);
    font-style: italic;
  }

  .listings {
    display: grid;
    gap: var(--space-3);
    align-content: start;
    padding: 0 var(--space-2) var(--space-2);
    font-size: 0.8125rem;
    line-height: 1.4;
  }

  h2 {
    padding: var(--space-1) var(--space-2);
    font-size: 1.25em;
  }

  ol :global(li) {
    min-height: 1lh;
  }

  ol :global(li > div) {
    align-content: start;
    padding-left: 0.3em;
  }

  @container (width >= 52rem) {
    .listings {
      grid: repeat(var(--rows), max-content) / var(--widths);
      gap: 0 var(--space-2);
      font-size: min(3.6cqw / var(--columns), 62cqh / var(--rows));
      line-height: min(1.9em, 73cqh / var(--rows));
    }

    /* Like lines stay level, even where one wraps. */
    .listings div,
    ol {
      display: grid;
      grid-row: span var(--rows);
      grid-template-rows: subgrid;
    }

    ol {
      grid-row: 2 / -1;
    }

    /* One label serves its whole row. */
    .listings > :not(:last-child) :global(b) {
      display: none;
    }
  }
</style>
