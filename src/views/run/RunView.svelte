<script lang="ts">
  import type { App } from '../../state/app.svelte.ts';
  import { EMPTY } from '../../sudoku/board.ts';
  import { answerByCell } from '../../teaching/questions.ts';
  import { plainScene, sceneOf, type Scene } from '../../teaching/scene.ts';
  import { sentenceOf } from '../../teaching/sentences.ts';
  import Board from '../board/Board.svelte';
  import Explanation from '../common/Explanation.svelte';
  import Panel from '../panel/Panel.svelte';
  import QuizCard from '../predict/QuizCard.svelte';
  import ValidatorCard from '../validate/ValidatorCard.svelte';
  import RewindBadge from './RewindBadge.svelte';
  import SolverCard from '../solve/SolverCard.svelte';
  import TrialBar from '../solve/TrialBar.svelte';

  let { app, isHurried }: { app: App; isHurried: boolean } = $props();

  const { frame, question } = $derived(app);
  const run = $derived({ puzzle: app.run.puzzle, algorithm: app.run.algorithm, trial: app.trial });
  const isPanelOpen = $derived(app.settings.tab !== 'none' && !app.isPredicting);
  const hasCard = $derived(
    app.view === 'validate' ||
      frame.event?.type === 'invalid' ||
      !isPanelOpen ||
      (app.settings.layout !== 'embed' && app.settings.tab !== 'strategies'),
  );

  const scene = $derived.by((): Scene => {
    if (question) return { ...plainScene(run, frame), focus: question.focus };
    if (isHurried) return plainScene(run, frame);
    const scene = sceneOf(run, frame);
    const pointed = app.pointed === null ? [] : [app.pointed];
    return { ...scene, pointed, showsOptions: scene.showsOptions && !app.isPredicting };
  });

  function onpick(cell: number): void {
    const answer = question && answerByCell(question, frame.board, cell);
    if (answer) app.quiz.answer(answer);
    else if (!app.isPredicting && run.puzzle[cell] === EMPTY) app.compare(cell);
  }
</script>

<div class={['run', { predicting: app.isPredicting, shared: isPanelOpen }]}>
  <div class="board" style:--act-duration={app.cursor.hasGoneBack ? '0s' : '0.3s'}>
    <Board {scene} label="Sudoku board" {onpick} />
    <RewindBadge {app} />
  </div>
  <div class="stack">
    {#if app.trial}<TrialBar {app} trial={app.trial} />{/if}
    <Explanation
      sentence={question?.prompt ?? sentenceOf(run, frame, app.isPredicting)}
      isSilent={app.player.direction !== 0}
    />
    {#if app.isPredicting}
      <QuizCard {app} />
    {:else}
      {#if hasCard && app.view === 'validate'}
        <ValidatorCard {app} />
      {:else if hasCard}
        <SolverCard {app} />
      {/if}
      <Panel {app} />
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
