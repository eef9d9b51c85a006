<script lang="ts">
  import { untrack } from 'svelte';
  import { outcomeOf } from '../../algorithms/events.ts';
  import type { Run } from '../../playback/remote-run.svelte.ts';
  import { number } from '../../teaching/words.ts';
  import { firstFrame } from '../../timeline/frame.ts';
  import Board from '../board/Board.svelte';

  /** One strategy's board in the race, at the step of the shared clock. */
  let { run, step }: { run: Run; step: number } = $props();

  let frame = $derived(firstFrame(run.puzzle));
  let isFetching = false;

  // A slow strategy may not be counted as far as the clock. It then shows how far it has got.
  const target = $derived(Math.min(step, run.progress.steps));
  const outcome = $derived(outcomeOf(frame.event));

  async function catchUp(): Promise<void> {
    if (isFetching) return;
    isFetching = true;
    while (frame.step !== target) {
      const fetched = await run.ask((api, id) => api.frameAt(id, target));
      if (!fetched) break;
      frame = fetched;
    }
    isFetching = false;
  }

  $effect(() => {
    void target;
    untrack(catchUp);
  });
</script>

<div>
  <Board
    scene={{ board: frame.board, givens: run.puzzle, isSolved: outcome === 'solved' }}
    label="The board of {run.algorithm}"
    isThumbnail
  />
</div>
<p class={{ done: outcome }}>
  {#if outcome}
    {outcome === 'solved' ? 'Solved' : outcome === 'invalid' ? 'Clash' : 'No solution'} at {number(
      frame.step,
    )}
  {:else}
    {frame.step < step && !run.isCounting ? 'Counted to' : 'Step'} {number(frame.step)}
  {/if}
</p>

<style>
  div {
    flex: 1;
    width: 100%;
    min-height: 0;
  }

  p {
    font-size: clamp(0.75rem, 2.4cqw, 0.9375rem);
    white-space: nowrap;
  }

  .done {
    font-weight: 700;
  }
</style>
