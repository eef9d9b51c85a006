<script lang="ts">
  import { isSolverRun } from '../../algorithms/run.ts';
  import { placeIn } from '../../links/place.ts';
  import type { App } from '../../state/app.svelte.ts';
  import { compareCell, leaveTrial } from '../../state/comparing.ts';
  import { jobResult } from '../../state/job-result.svelte.ts';
  import { outcomeOf } from '../../algorithms/events.ts';
  import type { Figure } from '../../teaching/figure.ts';
  import { plainScene } from '../../teaching/scene.ts';
  import Board from '../board/Board.svelte';
  import Explanation from '../common/Explanation.svelte';
  import Panel from '../panel/Panel.svelte';
  import QuizCard from '../predict/QuizCard.svelte';
  import SolverCard from '../solve/SolverCard.svelte';
  import TrialBar from '../solve/TrialBar.svelte';
  import ValidatorCard from '../validate/ValidatorCard.svelte';
  import RewindBadge from './RewindBadge.svelte';

  let { app, figure, isHurried }: { app: App; figure: Figure; isHurried: boolean } = $props();

  const { run, frame, cursor, player } = $derived(app);
  /** A cell that the user is pointing at from the panel. */
  let pointed = $state<number | null>(null);

  const isPanelOpen = $derived(app.tab !== 'none' && !app.isPredicting);
  const hasSolverCard = $derived(
    frame.event?.type === 'invalid' ||
      !isPanelOpen ||
      (app.settings.layout !== 'embed' && app.tab !== 'strategies'),
  );
  const scene = $derived(
    isHurried && !app.question
      ? plainScene(run, frame)
      : { ...figure.scenes[0], pointed: pointed === null ? [] : [pointed] },
  );
  // The card and the panel both tell of a validated board's solutions, and must agree.
  const solutions = jobResult(
    () => app.workers,
    () => (!isSolverRun(run) && outcomeOf(frame.event) ? frame.board : null),
    (jobs, board) => jobs.findSolutions(board),
  );

  function watchClash(): void {
    app.goTo(placeIn({ ...run, algorithm: 'seen-set' }, 0));
    if (app.tab !== 'none') app.choose({ tab: null });
    player.play(1);
  }

  // What was pointed at can leave from under the pointer without a word.
  $effect.pre(() => {
    void frame;
    pointed = null;
  });
</script>

<div class={['run', { predicting: app.isPredicting, shared: isPanelOpen }]}>
  <div class="board" style:--act-duration={cursor.hasGoneBack ? '0s' : '0.3s'}>
    <Board
      {scene}
      label="Sudoku board"
      onpick={(cell) => (app.isPredicting ? app.quiz.pick(cell) : compareCell(app, cell))}
    />
    <RewindBadge
      step={frame.step}
      hasGoneBack={cursor.hasGoneBack}
      isRewinding={player.direction < 0}
    />
  </div>
  <div class="stack">
    {#if run.trial}<TrialBar trial={run.trial} onleave={(trial) => leaveTrial(app, trial)} />{/if}
    <Explanation sentence={figure.sentence} isSilent={player.direction !== 0} />
    {#if app.isPredicting}
      <QuizCard quiz={app.quiz} {player} {frame} onstop={() => app.togglePredict()} />
    {:else}
      {#if !isSolverRun(run)}
        <ValidatorCard
          {frame}
          validator={run.algorithm}
          solutions={solutions()}
          onchoose={(choice) => app.setAlgorithm(choice)}
        />
      {:else if hasSolverCard}
        <SolverCard {frame} puzzle={run.puzzle} onwatchclash={watchClash} />
      {/if}
      <Panel
        {app}
        tone={figure.sentence.tone}
        solutions={solutions()}
        onpoint={(cell) => (pointed = cell)}
      />
    {/if}
  </div>
</div>

<style>
  .run {
    display: grid;
    grid-template: 100% / min(101cqh, var(--share, 52cqw)) minmax(0, 1fr);
    gap: var(--space-4);
    height: 100%;
  }

  .board {
    position: relative;
    max-height: var(--share, 52cqw);
  }

  /* Beside a panel, the board leaves room for code that the back row can read. */
  .shared {
    --share: 44cqw;
  }

  @media (width >= 75rem) and (height >= 32rem) {
    .predicting {
      --sentence-size: 1.75rem;
      --sentence-lines: 4;
    }
  }

  @media (width < 48rem) or (height < 32rem) {
    .run {
      grid-template: auto / 100%;
      gap: 0;
    }

    .board {
      height: min(99cqw, max(18rem, 100dvh - var(--rest, 14rem)));
      max-height: none;
    }

    .predicting {
      --rest: 22rem;
      --sentence-lines: 3;
    }
  }

  @media (height < 32rem) and (orientation: landscape) {
    .run {
      grid-template: auto / auto minmax(0, 1fr);
      gap: var(--space-2);
    }

    .board {
      position: sticky;
      top: 0;
      width: min(100dvh - 4rem, 46cqw);
      height: min(100dvh - 4rem, 46cqw);
    }
  }
</style>
