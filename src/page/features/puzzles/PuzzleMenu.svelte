<script lang="ts">
  import { plainRun } from '../../../player/run.ts';
  import { number } from '../../../search/words.ts';
  import { EXAMPLES, type Example } from '../../../sudoku/examples.ts';
  import { isSudoku, nameOf } from '../../../problems/problems.ts';
  import Icon from '../../common/Icon.svelte';
  import Menu from '../../common/Menu.svelte';
  import type { App } from '../../core/app.svelte.ts';
  import Slot from '../../core/Slot.svelte';
  import OtherProblems from '../problems/OtherProblems.svelte';
  import ProblemOptions from '../problems/ProblemOptions.svelte';
  import { PuzzleImport } from './puzzle-import.svelte.ts';

  let { app }: { app: App } = $props();

  const { subject } = $derived(app.definition);
  const name = $derived(subject ?? nameOf(app.run));
  const collected = $derived(app.stateOf(PuzzleImport).collection?.count);

  function open(dialog: string): void {
    app.dialog = dialog;
  }

  function start(example: Example): void {
    const foundAll = app.run.findsAll;
    const { algorithm = 'in-order' } = example;
    app.start(plainRun(example, algorithm));
    if (foundAll && !app.run.findsAll)
      app.notify('note', [`This example is for ${algorithm}, so “Find all solutions” is now off.`]);
  }
</script>

<Menu id="puzzles" label="Puzzle: {name}">
  {#snippet button()}<span class="name" title={name}>{name}</span><Icon name="down" />{/snippet}
  {#snippet children(close)}
    {#if !subject}<ProblemOptions {app} />{/if}
    <ul class="entries">
      {#each EXAMPLES as example}
        <li>
          <button class="item" onclick={() => (close(), start(example))}>
            <span>
              <b>{example.name}</b>
              {#if example.credit}<span class="hint">({example.credit})</span>{/if}
              <br /><span class="hint">{example.lesson}</span>
            </span>
          </button>
        </li>
      {/each}
    </ul>
    <OtherProblems {app} {close} />
    <Slot name="puzzleMenu" {app} {close} />
    <div class="row">
      <button onclick={() => (close(), open('open'))}>Paste or open…</button>
      {#if isSudoku(app.run) && !subject}<button onclick={() => (close(), open('editor'))}>
          Edit puzzle
        </button>{/if}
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

  /* The list may be longer than the window. */
  .row {
    position: sticky;
    bottom: 0;
    padding: var(--space-2) var(--space-3) var(--space-1);
    background: var(--card);
    box-shadow: 0 var(--space-3) var(--card);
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

    .row {
      position: static;
      order: -1;
      box-shadow: none;
      padding-top: var(--space-1);
      border: 0;
    }
  }
</style>
