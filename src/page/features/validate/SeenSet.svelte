<script lang="ts">
  import { cellOf } from '../../../search/events.ts';
  import { seenKey } from '../../../sudoku/validators.ts';
  import { sizeOf, symbolOf } from '../../../sudoku/board.ts';
  import { unitIndex, UNITS } from '../../../sudoku/units.ts';
  import { seenSetOf } from './structures.ts';
  import { counted } from '../../../search/words.ts';
  import type { Frame } from '../../../search/frame.ts';
  import Icon from '../../common/Icon.svelte';

  let { frame }: { frame: Frame } = $props();

  const TONES = { old: 'plain', new: 'guess', collides: 'fail' };
  const { event, board } = $derived(frame);
  const size = $derived(sizeOf(board));
  const entries = $derived(seenSetOf(frame));
  const cell = $derived(cellOf(event));
</script>

<div class="columns">
  {#each UNITS as unit}
    {const keys = $derived(entries.filter((entry) => entry.unit === unit))}
    {const state = $derived(keys.find((entry) => entry.state !== 'old')?.state)}
    <div class="stack">
      <p class={['key', TONES[state ?? 'old'], { checked: state }]} data-state={state}>
        {#if state}<Icon
            name={state === 'new' ? 'plus' : 'fail'}
            label={state === 'new' ? 'added' : 'collides'}
          />{/if}
        {cell === null
          ? `digit in ${unit}`
          : seenKey(board[cell], unit, unitIndex(unit, cell, size))}
      </p>
      <dl style:--lines={size}>
        {#each { length: size }, index}
          <dt>{unit} {index}</dt>
          <dd>
            {#each keys.filter((entry) => entry.index === index) as { digit, state }}
              <span class={[TONES[state], { marked: state !== 'old' }]}>{symbolOf(digit)}</span>
            {/each}
          </dd>
        {/each}
      </dl>
    </div>
  {/each}
</div>
<p class="hint">
  One set, with {counted(entries.length, 'key')}, sorted here by unit. Keys count rows, columns and
  boxes from 0.
</p>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1.5cqw;
  }

  .key {
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    color: var(--tone);
    font-size: min(1.125rem, 3.2cqw);
    line-height: 1.6;
    text-align: center;
    white-space: nowrap;
  }

  .checked {
    border: 2px solid var(--tone);
    background: var(--tone-fill);
    font-weight: 700;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    flex: 1;
    gap: 1px 0.4em;
    align-items: start;
    font-size: clamp(0.6875rem, min(56cqh / var(--lines), 2.4cqw), 1.125rem);
    line-height: 1.15;
  }

  dt {
    color: var(--muted);
    white-space: nowrap;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 1px 2px;
  }

  span {
    padding-inline: 0.22em;
    border-radius: 0.2em;
    background: var(--well);
  }

  .marked {
    background: var(--tone);
    color: var(--card);
    font-weight: 700;
  }
</style>
