<script lang="ts">
  import { isSolverRun, type Run } from '../../algorithms/run.ts';
  import { plainScene } from '../../teaching/scene.ts';
  import { sentenceOf } from '../../teaching/sentences.ts';
  import { TRACE_COLUMNS, traceRow } from '../../teaching/trace-table.ts';
  import { VALIDATOR_WORDS } from '../../teaching/validator-sentences.ts';
  import { number } from '../../teaching/words.ts';
  import type { Frame } from '../../timeline/frame.ts';
  import Board from '../board/Board.svelte';

  /** `frames` are the step on screen and those that follow it. */
  let { run, frames }: { run: Run; frames: Frame[] } = $props();

  const [start] = $derived(frames);
  const end = $derived(frames[frames.length - 1]);
  const actions = $derived(
    isSolverRun(run)
      ? 'select, check row, check column, check box, guess, dead end, undo, solved or unsolvable'
      : `${VALIDATOR_WORDS[run.algorithm].opensWith}, check row, check column, check box, valid or invalid`,
  );
</script>

{#snippet sheet(title: string, frame: Frame, hasAnswers: boolean)}
  {const { lead, rest } = $derived(sentenceOf(run, frame))}
  <section>
    <h2>{title}</h2>
    <div class="top">
      <Board scene={plainScene(run, frame)} label="The board at step {frame.step}" />
      <div class="stack">
        {#if hasAnswers}
          <p>The board after step {number(frame.step)}.</p>
        {:else}
          <p class="name">Name:</p>
          <p>
            This is step {number(frame.step)} of the <b>{run.algorithm}</b> run. Givens are bold, and
            guesses are in italics.
          </p>
          <p><b>{lead}</b> {rest}</p>
          <p>
            Fill in the next steps. An action is {actions}. If a check fails, name the cell that
            already holds the digit.
          </p>
        {/if}
      </div>
    </div>
    <table>
      <thead>
        <tr>
          <th>Step</th>{#each TRACE_COLUMNS as name (name)}<th>{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each frames as row (row.step)}
          <tr>
            <th>{number(row.step)}</th>
            {#each traceRow(row) as text, column (column)}<td>
                {hasAnswers || row === start ? text : ''}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/snippet}

<div
  class="worksheet"
  data-theme="light"
  {@attach (sheets) => (document.body.append(sheets), () => sheets.remove())}
>
  {@render sheet('Sudoku Rewind: trace the run', start, false)}
  {@render sheet('Answers', end, true)}
</div>

<style>
  .worksheet {
    display: none;
    /* Half of the table's outer border lies outside it, and the page's margin would clip that. */
    padding-inline: 2px;
    color: var(--ink);
    font-size: 11pt;
  }

  @media print {
    .worksheet {
      display: block;
    }

    :global(body:has(.worksheet)) {
      background: none;
    }

    :global(body:has(.worksheet) > :not(.worksheet)) {
      display: none !important;
    }

    :global(html:has(.worksheet)) {
      color-scheme: light;
    }
  }

  @page {
    margin: 14mm;
  }

  section + section {
    break-before: page;
  }

  .top {
    display: grid;
    grid-template: 92mm / 93mm 1fr;
    gap: 5mm;
    align-items: center;
    margin-block: 2mm;
  }

  .name {
    margin-bottom: 3mm;
    border-bottom: 1px solid;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    height: 8mm;
    padding-inline: 2mm;
    border: 1px solid var(--edge);
    text-align: start;
  }
</style>
