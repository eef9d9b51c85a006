<script lang="ts">
  import type { Component } from 'svelte';
  import type { Validator } from '../../sudoku/algorithms.ts';
  import type { ValidatorRun } from '../../player/run.ts';
  import type { OpenRuns } from '../../player/open-runs.ts';
  import type { Solutions } from '../../sudoku/solutions.ts';
  import type { Frame } from '../../search/frame.ts';
  import Ending from './Ending.svelte';
  import SeenSet from './SeenSet.svelte';
  import Tally from './Tally.svelte';

  let {
    run,
    frame,
    solutions,
    runs,
  }: { run: ValidatorRun; frame: Frame; solutions?: Solutions; runs: OpenRuns } = $props();

  const DRAWINGS: Record<Validator, Component<{ frame: Frame }>> = {
    'three-pass': Tally,
    'seen-set': SeenSet,
  };
  const Drawing = $derived(DRAWINGS[run.algorithm]);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll) -->
<div class="stack" tabindex="0">
  {#if frame.event?.type === 'valid'}
    <Ending {run} {frame} {solutions} {runs} />
  {:else}
    <Drawing {frame} />
  {/if}
</div>

<style>
  div {
    height: 100%;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    outline-offset: -3px;
  }
</style>
