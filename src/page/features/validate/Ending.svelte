<script lang="ts">
  import { plainRun, type ValidatorRun } from '../../../player/run.ts';
  import type { Frame } from '../../../search/frame.ts';
  import { counted, number, totalSoFar } from '../../../search/words.ts';
  import { cellsWhere, sizeOf } from '../../../sudoku/board.ts';
  import type { Solutions } from '../../../sudoku/solutions.ts';
  import type { App } from '../../core/app.svelte.ts';
  import Board from '../../board/Board.svelte';
  import Bars from '../../common/Bars.svelte';
  import { sideRun } from '../../core/side-run.svelte.ts';
  import { VALIDATOR_WORDS } from './sentences.ts';

  let {
    run,
    frame,
    solutions,
    app,
  }: { run: ValidatorRun; frame: Frame; solutions?: Solutions; app: App } = $props();

  const { board, step } = $derived(frame);
  const size = $derived(sizeOf(board));
  const found = $derived(solutions?.count === 'unknown' ? [] : (solutions?.found ?? []));
  const differing = $derived(
    found[1] ? cellsWhere(found[0], (digit, cell) => digit !== found[1][cell]) : [],
  );
  const solving = sideRun(
    () => app,
    () => plainRun(run, 'in-order'),
  );
  const { steps, isFinished } = $derived(solving()?.progress ?? { steps: 0, isFinished: false });
</script>

<div class="ending">
  {#if found.length > 0}
    <figure>
      <div>
        {#each found as solution, order}
          <Board
            scene={{ board: solution, givens: run.puzzle, pointed: differing }}
            label="Solution {order + 1}"
            isThumbnail
          />
        {/each}
      </div>
      <figcaption class="hint">
        {found[1]
          ? `Two solutions. They differ in the ${counted(differing.length, 'marked cell')}.`
          : 'The solution.'}
      </figcaption>
    </figure>
  {/if}
  <div class="stack cost">
    <Bars
      title="The cost, in steps"
      bars={[
        { name: 'Validate', parts: [step], text: number(step) },
        {
          name: 'Solve',
          parts: [steps],
          text: totalSoFar(steps, isFinished),
          isOpenEnded: !isFinished,
        },
      ]}
    />
    <p>
      Validating takes at most {number(VALIDATOR_WORDS[run.algorithm].mostSteps(size))} steps on any {size}×{size}
      board. Solving, here by in-order, can grow exponentially with the empty cells.
    </p>
  </div>
</div>

<style>
  .ending {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
    align-items: center;
    margin-block: auto;
  }

  figure div {
    display: grid;
    grid-auto-columns: min(78cqh, 14.5rem);
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  figure div:has(> :global(svg + svg)) {
    grid-auto-columns: min(78cqh, max(30cqw, 9.5rem));
  }

  .cost:first-child {
    font-size: min(1.5rem, 5cqw);
  }

  .cost {
    flex: 1 1 12rem;
  }
</style>
