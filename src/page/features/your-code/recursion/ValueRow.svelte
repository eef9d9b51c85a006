<script lang="ts">
  import { cumsum } from 'd3';
  import { cutTo } from '../../../../debugger/words/values.ts';
  import { number } from '../../../../search/words.ts';
  import { roving } from '../../../common/roving.ts';
  import type { Room } from '../../../core/scene.ts';
  import { LETTER_WIDTH } from './nodes.ts';
  import ValueCell from './ValueCell.svelte';
  import type { Cell, Row } from './variables.ts';

  interface Props {
    row: Row;
    room: Room;
    /** How many letters the names of all the rows are given. */
    nameLength: number;
    onseek?: (step: number) => void;
  }

  let { row, room, nameLength, onseek }: Props = $props();

  const { width, height, fontSize } = $derived(room);
  const letter = $derived(LETTER_WIDTH * fontSize);
  const start = $derived((nameLength + 2) * letter);
  const widthOf = ({ text }: Cell): number => Math.max(height, (text.length + 2) * letter);
  /** What does not fit is counted, at the end where it is missing. */
  const countWidth = $derived((number(row.size).length + 6) * letter);
  const cells = $derived.by(() => {
    const ordered = row.showsLatest ? row.cells.toReversed() : row.cells;
    const fitting = cumsum(ordered, widthOf).filter((end) => start + countWidth + end <= width);
    const kept = ordered.slice(0, fitting.length);
    return row.showsLatest ? kept.reverse() : kept;
  });
  const hidden = $derived(row.size - cells.length);
  const left = $derived(start + (hidden > 0 && row.showsLatest ? countWidth : 0));
  const ends = $derived(cumsum(cells, widthOf));
  const baseline = $derived(height / 2 + 0.35 * fontSize);
</script>

<g role="group" aria-label={row.name} font-size={fontSize} {@attach roving}>
  <text y={baseline} aria-hidden="true">{cutTo(nameLength, row.name)}</text>
  {#if hidden > 0}
    <text x={row.showsLatest ? start : left + (ends.at(-1) ?? 0) + letter} y={baseline}>
      {number(hidden)} more
    </text>
  {/if}
  {#each cells as cell, order}
    {const { step, text } = $derived(cell)}
    <g transform="translate({left + (ends[order - 1] ?? 0)})">
      {#if onseek && step !== undefined}
        <!-- svelte-ignore a11y_click_events_have_key_events (`roving` has the keys) -->
        <g
          role="button"
          tabindex={order === cells.length - 1 ? 0 : -1}
          aria-label="{text}, found at step {number(step)}"
          onclick={() => onseek(step)}
        >
          <ValueCell {cell} width={widthOf(cell)} {height} {fontSize} />
        </g>
      {:else}
        <ValueCell {cell} width={widthOf(cell)} {height} {fontSize} />
      {/if}
    </g>
  {/each}
</g>

<style>
  text {
    fill: var(--muted);
    font-family: var(--mono);
  }

  [role='button'] {
    cursor: pointer;
  }
</style>
