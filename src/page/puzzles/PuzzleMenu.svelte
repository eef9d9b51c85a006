<script lang="ts">
  import { plainRun } from '../../player/run.ts';
  import { number } from '../../search/words.ts';
  import { EXAMPLES, nameOf } from '../../sudoku/examples.ts';
  import Icon from '../common/Icon.svelte';
  import Menu from '../common/Menu.svelte';
  import type { Features } from '../shell/part-props.ts';

  let { app, puzzleImport, open }: Features = $props();

  const name = $derived(nameOf(app.run));
  const collected = $derived(puzzleImport.collection?.count);
</script>

<Menu id="puzzles" label="Puzzle: {name}">
  {#snippet button()}<span class="name" title={name}>{name}</span><Icon name="down" />{/snippet}
  {#snippet children(close)}
    <ul>
      {#each EXAMPLES as example (example.name)}
        <li>
          <button
            class="item"
            onclick={() => (close(), app.start(plainRun(example, example.algorithm ?? 'in-order')))}
          >
            <span>
              <b>{example.name}</b>
              {#if example.credit}<span class="hint">({example.credit})</span>{/if}
              <br /><span class="hint">{example.lesson}</span>
            </span>
          </button>
        </li>
      {/each}
    </ul>
    <div class="row">
      <button onclick={() => (close(), open('open'))}>Paste or open…</button>
      <button onclick={() => (close(), open('editor'))}>Edit puzzle</button>
      <button onclick={() => (close(), open('new'))}>New puzzle…</button>
      {#if collected}
        <button onclick={() => (close(), open('picker'))}>
          Your {number(collected)} puzzles…
        </button>
      {/if}
    </div>
  {/snippet}
</Menu>

<style>
  .name {
    max-width: 13rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  ul {
    column-count: 2;
  }

  li {
    break-inside: avoid;
  }

  .row {
    padding: var(--space-3) var(--space-3) var(--space-1);
    border-top: 1px solid var(--hairline);
  }

  @media (width < 40rem) or (height < 32rem) {
    /* Two short lines hold what one would cut off. */
    .name {
      max-height: 2lh;
      font-size: 0.8125rem;
      line-height: 1.15;
      white-space: normal;
    }

    ul {
      column-count: 1;
    }

    .row {
      order: -1;
      padding-top: var(--space-1);
      border: 0;
    }
  }
</style>
