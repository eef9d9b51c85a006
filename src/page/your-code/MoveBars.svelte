<script lang="ts">
  import { moveCount, type Recording } from '../../debugger/record/recording.ts';
  import type { OpenRuns } from '../../player/open-runs.ts';
  import { plainRun } from '../../player/run.ts';
  import { totalSoFar } from '../../search/words.ts';
  import { SOLVERS } from '../../sudoku/algorithms.ts';
  import Bars, { type Bar } from '../common/Bars.svelte';
  import { sideRun } from '../common/side-run.svelte.ts';

  let { runs, recording }: { runs: OpenRuns; recording: Recording } = $props();

  const ours = SOLVERS.map((algorithm) =>
    sideRun(
      () => runs,
      () => plainRun(recording, algorithm),
    ),
  );

  function barOf(name: string, moves: number, isFinished: boolean): Bar {
    return { name, parts: [moves], text: totalSoFar(moves, isFinished), isOpenEnded: !isFinished };
  }

  const bars = $derived([
    barOf(
      'Yours',
      moveCount(recording),
      ['returned', 'input', 'log'].includes(recording.ending.cause),
    ),
    ...ours.flatMap((remote, order) => {
      const { latest, isFinished } = remote()?.progress ?? {};
      return latest
        ? barOf(SOLVERS[order], latest.totals.placements + latest.totals.undos, isFinished!)
        : [];
    }),
  ]);
</script>

<div aria-live="off"><Bars title="Your moves, and those of our strategies" {bars} /></div>

<style>
  div {
    clear: both;
    margin-top: var(--space-1);
    font-size: 0.875rem;
    line-height: 1.1;
  }
</style>
