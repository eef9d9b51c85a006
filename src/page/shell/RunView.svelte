<script lang="ts">
  import { isSolverRun, plainRun } from '../../player/run.ts';
  import { placeIn } from '../address/place.ts';
  import type { App } from '../app.svelte.ts';
  import { startLesson } from '../lessons/bookmarks.ts';
  import { leaveTrial } from '../compare/comparing.ts';
  import type { Hand } from '../hand/hand.svelte.ts';
  import { jobResult } from '../common/job-result.svelte.ts';
  import { outcomeOf } from '../../search/events.ts';
  import { sizeOf } from '../../sudoku/board.ts';
  import { isValid } from '../../sudoku/rules.ts';
  import type { Figure } from './figure.ts';
  import { fateOf } from '../kinds.ts';
  import { firstFrame } from '../../search/frame.ts';
  import { isOver } from '../../sudoku/hand/rules.ts';
  import Explanation from '../common/Explanation.svelte';
  import Panel from '../panel/Panel.svelte';
  import QuizCard from '../predict/QuizCard.svelte';
  import HandBar from '../hand/HandBar.svelte';
  import HandPad from '../hand/HandPad.svelte';
  import HandResult from '../hand/HandResult.svelte';
  import MistakeBar from '../mistakes/MistakeBar.svelte';
  import SolverCard from '../solve/SolverCard.svelte';
  import TrialBar from '../hand/OpeningBar.svelte';
  import ValidatorCard from '../validate/ValidatorCard.svelte';
  import BoardAndColumn from './BoardAndColumn.svelte';
  import RunBoard from './RunBoard.svelte';
  import Welcome from '../solve/Welcome.svelte';

  let {
    app,
    hand,
    figure,
    isHurried,
  }: { app: App; hand: Hand; figure: Figure; isHurried: boolean } = $props();

  const { run, frame, player } = $derived(app);
  /** What is pointed at in the panel can leave from under the pointer without a word, at any step. */
  let pointed = $derived<number | null>((void frame, null));

  const isPanelOpen = $derived(app.tab !== 'none' && !app.isPredicting);
  const isPanelOnStage = $derived(isPanelOpen && app.settings.stage === 'panel');
  const isWelcoming = $derived(
    !isPanelOpen &&
      frame.step === 0 &&
      app.settings.layout === 'full' &&
      !hand.isOn &&
      !run.mistake &&
      app.lesson.stops.length === 0 &&
      isValid(run.puzzle),
  );
  const needsRoom = $derived(
    isPanelOnStage || app.settings.layout === 'embed' || ['whole', 'strategies'].includes(app.tab),
  );
  const hasSolverCard = $derived(frame.event?.type === 'invalid' || !isPanelOpen || !needsRoom);
  // The card and the panel both tell of a validated board's solutions, and must agree.
  const solutions = jobResult(
    () => app.workers,
    () => (!isSolverRun(run) && outcomeOf(frame.event) ? frame.board : null),
    (jobs, board) => jobs.findSolutions(board),
  );

  function watchClash(): void {
    app.goTo(placeIn(plainRun(run, 'seen-set'), 0));
    if (app.tab !== 'none') app.choose({ tab: null });
    player.play(1);
  }
</script>

<BoardAndColumn
  class={[
    {
      predicting: app.isPredicting,
      shared: isPanelOpen,
      aside: isPanelOnStage,
      welcoming: isWelcoming,
      'by-hand': hand.isOn,
      broken: run.mistake,
    },
  ]}
>
  <RunBoard {app} {hand} scene={figure.scenes[0]} {isHurried} {pointed} />
  <div class="stack">
    {#if run.trial}<TrialBar
        trial={run.trial}
        onleave={(trial) => leaveTrial(app, trial)}
      />{:else if hand.isOn}<HandBar {app} {hand} />{/if}
    {#if run.mistake}<MistakeBar {app} mistake={run.mistake} />{/if}
    <Explanation sentence={figure.sentence} isSilent={player.direction !== 0} />
    {#if app.isPredicting}
      <QuizCard
        quiz={app.quiz}
        {player}
        {frame}
        fate={fateOf(run)}
        onstop={() => app.togglePredict()}
      />
    {:else}
      {#if hand.isOn}<HandPad {hand} size={sizeOf(run.puzzle)} />{/if}
      {#if !isSolverRun(run)}
        <ValidatorCard
          frame={isHurried ? firstFrame(run.puzzle) : frame}
          validator={run.algorithm}
          solutions={solutions()}
          onchoose={(choice) => app.setAlgorithm(choice)}
        />
      {:else if run.moves && !isHurried && frame.turn && isOver(frame)}
        <HandResult {run} {frame} runs={app.workers.runs} />
      {:else if hasSolverCard}
        {#if isWelcoming}<Welcome
            ontour={() => startLesson(app, 'tour')}
            onwatch={() => app.watchWholeRun()}
          />{/if}
        <SolverCard frame={isHurried ? null : frame} {run} onwatchclash={watchClash} />
      {/if}
      <Panel
        {app}
        {isHurried}
        tone={isHurried ? 'plain' : figure.sentence.tone}
        solutions={solutions()}
        onpoint={(cell) => (pointed = cell)}
      />
    {/if}
  </div>
</BoardAndColumn>
