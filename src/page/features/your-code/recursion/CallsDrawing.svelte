<script lang="ts" module>
  import type { Report } from '../../../../debugger/report.ts';

  export interface ShownCalls {
    report: Report;
    step: number;
    marksRepeats: boolean;
  }
</script>

<script lang="ts">
  import { max } from 'd3';
  import { searchOf } from '../../../../debugger/recursion/search.ts';
  import { languageIn } from '../../../../debugger/words/recursion.ts';
  import { cutTo } from '../../../../debugger/words/values.ts';
  import type { DrawingProps } from '../../../core/scene.ts';
  import CallTree from './CallTree.svelte';
  import { LETTER_WIDTH } from './nodes.ts';
  import ValueCell from './ValueCell.svelte';
  import ValueRow from './ValueRow.svelte';
  import { gridAt, headingOf, rowAt, variablesOf } from './variables.ts';

  let { shown, room, onseek }: DrawingProps<ShownCalls> = $props();

  const LONGEST_NAME = 14;
  /** The share of the room that a grid may take. */
  const GRID = { width: 0.34, height: 0.6 };

  const { report, step, marksRepeats } = $derived(shown);
  const { recording } = $derived(report);
  const { width, height, fontSize } = $derived(room);
  const search = $derived(searchOf(recording.tree!));
  const language = $derived(languageIn(report));
  const variables = $derived(variablesOf(search));
  const { rows } = $derived(variables);
  const isAtFault = $derived(
    step === report.marks?.slip?.step ||
      (step > search.stepCount && recording.ending.reason === 'crash'),
  );
  const margin = $derived(0.7 * fontSize);

  const heading = $derived(headingOf(search, variables, language));
  const top = $derived(heading ? 1.7 * fontSize : 0);
  const rowHeight = $derived(2.2 * fontSize);
  const bottom = $derived(rows.length > 0 ? height - rows.length * rowHeight - margin : height);
  const nameLength = $derived(Math.min(LONGEST_NAME, max(rows, ({ name }) => name.length) ?? 0));

  const grid = $derived(variables.grid ? gridAt(search, variables, step, language) : []);
  const columns = $derived(grid[0]?.length ?? 0);
  const side = $derived(
    Math.min(2.6 * fontSize, (GRID.width * width) / columns, (GRID.height * height) / grid.length),
  );
  const treeWidth = $derived(columns > 0 ? width - columns * side - margin : width);
</script>

<svg viewBox="0 0 {width} {height}" {width} {height} role="group" aria-label="The recursion">
  <text x={margin} y={1.4 * fontSize} font-size={0.85 * fontSize}>
    {cutTo(Math.floor((treeWidth - 2 * margin) / (0.85 * LETTER_WIDTH * fontSize)), heading)}
  </text>
  <g transform="translate(0 {top})">
    <CallTree
      {recording}
      {language}
      {step}
      {marksRepeats}
      {isAtFault}
      {onseek}
      room={{ width: treeWidth, height: bottom - top, fontSize }}
    />
  </g>
  {#if variables.grid}
    <g role="group" aria-label={variables.grid.name} transform="translate({treeWidth})">
      <text y={1.4 * fontSize} font-size={0.85 * fontSize} aria-hidden="true">
        {variables.grid.name}
      </text>
      {#each grid as cells, row}
        {#each cells as cell, column}
          <g transform="translate({column * side} {1.9 * fontSize + row * side})">
            <ValueCell {cell} width={side} height={side} fontSize={0.45 * side} />
          </g>
        {/each}
      {/each}
    </g>
  {/if}
  {#if rows.length > 0}<path d="M0 {bottom}H{width}" />{/if}
  {#each rows as history, order}
    <g transform="translate({margin} {bottom + 0.6 * margin + order * rowHeight})">
      <ValueRow
        row={rowAt(search, history, step, language)}
        room={{ width: width - 2 * margin, height: 0.95 * rowHeight, fontSize }}
        {nameLength}
        {onseek}
      />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
  }

  text {
    fill: var(--muted);
    font-family: var(--mono);
  }

  path {
    stroke: var(--hairline);
  }
</style>
