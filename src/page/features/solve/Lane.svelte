<script lang="ts">
  import { firstFrameOf } from '../../../player/identity.ts';
  import type { RemoteRun } from '../../../player/remote-run.svelte.ts';
  import type { Run } from '../../../player/run.ts';
  import { outcomeOf, type Outcome } from '../../../problems/outcome.ts';
  import { number } from '../../../search/words.ts';
  import LiveBoard from '../../board/LiveBoard.svelte';
  import { latestAnswer } from '../../common/latest-answer.svelte.ts';

  interface Props {
    run: Run;
    name: string;
    remote: RemoteRun;
    step: number;
    isHurried: boolean;
  }

  /** One strategy's board in the race, at the step of the shared clock. */
  let { run, name, remote, step, isHurried }: Props = $props();

  const ENDINGS: Record<Outcome, string> = {
    solved: 'Solved',
    unsolvable: 'No solution',
    exhausted: 'Done',
    invalid: 'Clash',
    valid: 'Valid',
  };

  // A slow strategy may not be counted as far as the clock. It then shows how far it has got.
  const target = $derived(Math.min(step, remote.progress.steps));
  const fetched = latestAnswer(
    () => target,
    (step) => remote.hosted.frameAt(step),
  );
  const frame = $derived(fetched() ?? firstFrameOf(run));
  const outcome = $derived(outcomeOf(frame.event));
  const isBehind = $derived(!remote.progress.isFinished && target < step);
  const caption = $derived(outcome ? `${ENDINGS[outcome]} at` : isBehind ? 'Counted to' : 'Step');
</script>

<div>
  <LiveBoard
    givens={run.puzzle}
    isHurried={isHurried && !outcome}
    scene={{ board: frame.board, givens: run.puzzle, isSolved: outcome === 'solved' }}
    label="The board of {name}"
    isThumbnail
  />
</div>
<p class={['figures', { done: outcome }]}>{`${caption} ${number(frame.step)}`}</p>

<style>
  div {
    width: 100%;
    min-height: 0;
  }

  p {
    align-self: start;
    font-size: var(--lane-size, clamp(0.75rem, 2.4cqw, 1.25rem));
    width: 100%;
    height: 1lh;
    contain: strict;
    white-space: nowrap;
  }

  /* A step in the billions needs a line to itself. */
  @container (width < 36rem) {
    p {
      height: 2lh;
      white-space: normal;
    }
  }

  .done {
    font-weight: 700;
  }
</style>
