<script lang="ts">
  import { plainRun, type HandRun } from '../../../player/run.ts';
  import { number, totalSoFar } from '../../../search/words.ts';
  import { SOLVERS } from '../../../sudoku/algorithms.ts';
  import type { HandFrame } from '../../../sudoku/hand/turn.ts';
  import type { App } from '../../core/app.svelte.ts';
  import { strategyRuns } from '../../core/side-run.svelte.ts';

  let { run, frame, app }: { run: HandRun; frame: HandFrame; app: App } = $props();

  const strategies = strategyRuns(
    () => app,
    (solver) => plainRun(run, solver),
  );
  const { totals } = $derived(frame);
  const own = $derived(frame.turn?.own ?? totals);
  const wasHelped = $derived(own.placements !== totals.placements);
</script>

<table class="card" aria-label="Your guesses and undos, and each strategy’s">
  <thead>
    <tr>
      <td></td>
      <th scope="col">You</th>
      {#if wasHelped}<th scope="col">In all</th>{/if}
      {#each SOLVERS as solver}<th scope="col">{solver}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each [['Guesses', 'placements'], ['Undos', 'undos']] as const as [name, total]}
      <tr>
        <th scope="row">{name}</th>
        <td><b>{number(own[total])}</b></td>
        {#if wasHelped}<td>{number(totals[total])}</td>{/if}
        {#each strategies() as { remote: { progress } }}
          <td>{totalSoFar(progress.latest.totals[total], progress.isFinished)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    flex: none;
    height: calc(6.5rem + 2px);
    padding-inline: var(--space-2);
    font-size: clamp(0.75rem, 1.4cqw, 1.125rem);
    text-align: end;
  }

  th {
    font-weight: 600;
  }

  th[scope='row'] {
    text-align: start;
  }
</style>
