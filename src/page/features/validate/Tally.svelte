<script lang="ts">
  import type { Frame } from '../../../search/frame.ts';
  import { capitalised } from '../../../search/words.ts';
  import { cellName, digitsOf, sizeOf, symbolOf } from '../../../sudoku/board.ts';
  import { UNITS } from '../../../sudoku/units.ts';
  import { unitName } from '../../../sudoku/words.ts';
  import Icon from '../../common/Icon.svelte';
  import { tallyOf } from './structures.ts';

  let { frame }: { frame: Frame } = $props();

  const TONES = { old: 'plain', new: 'guess', collides: 'fail' };
  const size = $derived(sizeOf(frame.board));
  const tally = $derived(tallyOf(frame));
  const scanned = $derived(tally ? UNITS.indexOf(tally.unit) * size + tally.index : -1);
</script>

<h2>
  {tally
    ? `The tally for ${unitName(tally.unit, tally.index, size)}`
    : 'The tally: one slot for each digit'}
</h2>
<ol class="slots" style:--across={size > 9 ? 8 : size}>
  {#each digitsOf(size) as digit}
    {const entry = $derived(tally?.entries.find((entry) => entry.digit === digit))}
    <li
      class={entry ? ['filled', TONES[entry.state]] : 'plain'}
      data-state={entry?.state ?? 'empty'}
    >
      <b>{symbolOf(digit)}</b>
      <span>
        {#if entry}{cellName(entry.cell, size)}{:else}<span class="visually-hidden">
            empty
          </span>{/if}
      </span>
      {#if entry?.state === 'collides'}<span class="again">
          <Icon name="fail" label="seen twice" />
        </span>{/if}
    </li>
  {/each}
</ol>

<p class="hint">It is wiped {UNITS.length * size} times: once for each row, column and box.</p>
<div class="passes" aria-hidden="true">
  {#each UNITS as unit, pass}
    <span>{capitalised(unit)}</span>
    <div>
      {#each { length: size }, index}
        {const order = $derived(pass * size + index)}
        <span class={{ done: order < scanned, now: order === scanned }}>
          {#if order < scanned}<Icon name="pass" />{:else}{index + 1}{/if}
        </span>
      {/each}
    </div>
  {/each}
</div>

<style>
  h2 {
    font-size: 1.125rem;
  }

  .slots {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 5.5rem));
    flex: 1;
    grid-auto-rows: minmax(0, 7.5rem);
    gap: 0.8cqw;
  }

  li {
    position: relative;
    display: grid;
    grid-template-rows: 1fr 1.6em;
    align-items: center;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    color: var(--muted);
    font-size: min(1.125rem, 3.1cqw);
    text-align: center;
  }

  b {
    font-size: 2.1em;
    font-weight: 400;
  }

  .filled {
    border: 2px solid var(--tone);
    background: var(--tone-fill);
    color: var(--tone);
  }

  .filled b {
    font-weight: 700;
  }

  .again {
    position: absolute;
    top: -0.6em;
    right: -0.5em;
    display: flex;
    padding: 0.2em;
    border-radius: 50%;
    background: var(--tone);
    color: var(--card);
  }

  .passes {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px var(--space-2);
    font-size: min(1.0625rem, 3.4cqw);
  }

  .passes div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 2px;
    text-align: center;
  }

  .passes div span {
    border-radius: 0.2rem;
    background: var(--well);
    color: var(--muted);
  }

  .passes div .done {
    color: var(--ink);
  }

  .passes div .now {
    background: var(--guess);
    color: var(--card);
    font-weight: 700;
  }
</style>
