<script lang="ts">
  import type { Run } from '../../../player/run.ts';
  import { termsOf } from '../../../problems/problems.ts';
  import type { Frame } from '../../../search/frame.ts';
  import type { Stride } from '../../../search/jumps.ts';
  import { number } from '../../../search/words.ts';
  import { chunks } from '../../../sudoku/lists.ts';
  import AnyBoard from '../../board/AnyBoard.svelte';
  import type { Definition } from '../../core/definition.ts';
  import { traceColumns, traceRow } from './trace-table.ts';

  interface Props {
    run: Run;
    definition: Definition;
    stride: Stride;
    /** The step on screen and those that follow it. */
    frames: Frame[];
  }

  let { run, definition, frames, stride }: Props = $props();

  const [start] = $derived(frames);
  const end = $derived(frames[frames.length - 1]);
  const terms = $derived(termsOf(run));
  const asks: Record<Stride, string> = $derived.by(() => {
    const { units, value } = terms;
    const checks = units.map((unit) => `check ${unit}`).join(', ');
    const endings = run.findsAll
      ? 'found, done (a call that has found a solution returns) or exhausted'
      : 'solved or unsolvable';
    return {
      check: `Fill in the next steps. An action is select, ${checks}, guess, dead end, undo, ${endings}.`,
      digit: `Fill in what becomes of each ${value}: the check that refuses it (${units.join(', ')}), or its guess. Put in each undo too.`,
      placement: 'Fill in the next guesses and undos.',
    };
  });
  const task = $derived(
    definition.hasChecksAndCalls
      ? asks[stride]
      : `Fill in the next steps. An action is ${frames.some(({ event }) => event?.type === 'select') ? 'select' : 'scan'}, check row, check column, check box, valid or invalid.`,
  );
  /** So many rows fit under the board. More go side by side, and still more go on to further pages. */
  const ROOMY_ROWS = 17;
  const PAGE_ROWS = 31;
  const tables = $derived(
    frames.length <= ROOMY_ROWS
      ? [frames]
      : chunks(frames, Math.min(PAGE_ROWS, Math.ceil(frames.length / 2))),
  );
</script>

{#snippet sheet(title: string, frame: Frame, hasAnswers: boolean)}
  <section class={{ dense: tables.length > 1 }}>
    <h2>{title}</h2>
    <div class="top">
      <AnyBoard
        problem={run.problem}
        scene={definition.scene(frame)}
        label="The board at step {frame.step}"
      />
      <div class="stack">
        {#if hasAnswers}
          <p>The board after step {number(frame.step)}.</p>
        {:else}
          <p class="name">Name:</p>
          <p>
            This is step {number(frame.step)} of the <b>{definition.name}</b> run. {#if run.puzzle.some(Boolean)}Givens
              are black and bold, and guesses are blue.{/if}
          </p>
          <!-- The rest of the sentence tells what comes next. -->
          <p><b>{definition.sentence(frame, {}).lead}</b></p>
          <p>
            {task}
            {#if stride !== 'placement'}If a check fails, name the {terms.cell} that is in the way.{/if}
          </p>
        {/if}
      </div>
    </div>
    <div class="tables">
      {#each tables as rows}<table>
          <thead>
            <tr>
              <th>Step</th>{#each traceColumns(terms) as name}<th>{name}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each rows as row}
              <tr>
                <th>{number(row.step)}</th>
                {#each traceRow(row, terms) as text}<td>
                    {hasAnswers || row === start ? text : ''}
                  </td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>{/each}
    </div>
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

  .dense .top {
    grid-template: 70mm / 71mm 1fr;
  }

  .dense .tables {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4mm;
    align-items: start;
    font-size: 8pt;
  }

  .dense table {
    table-layout: auto;
    break-inside: avoid;
  }

  .dense :is(th, td) {
    height: 5mm;
    padding: 0 1mm;
    white-space: nowrap;
  }

  .dense thead th:is(:nth-child(2), :last-child) {
    width: 27%;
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
