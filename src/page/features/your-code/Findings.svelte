<script lang="ts">
  import { isRunnable } from '../../../debugger/languages.ts';
  import { moveCount } from '../../../debugger/record/recording.ts';
  import type { Report } from '../../../debugger/report.ts';
  import { whyNoMend } from '../../../debugger/words/causes.ts';
  import { actor, stepOfFault } from '../../../debugger/words/faults.ts';
  import {
    invitesComparison,
    invitesWatching,
    verdictSentence,
  } from '../../../debugger/words/verdicts.ts';
  import { plainRun } from '../../../player/run.ts';
  import { sudokuIn } from '../../../problems/problems.ts';
  import { number } from '../../../search/words.ts';
  import { placeIn } from '../../core/place.ts';
  import type { App } from '../../core/app.svelte.ts';
  import { revealBoard } from '../../common/reveal.ts';
  import Change from './hints/Change.svelte';
  import HintButtons from './hints/HintButtons.svelte';
  import SearchProgress from './hints/SearchProgress.svelte';
  import MoveBars from './MoveBars.svelte';
  import CallFindings from './recursion/CallFindings.svelte';
  import type { Workbench } from './workbench.svelte.ts';

  let { app, workbench, report }: { app: App; workbench: Workbench; report: Report } = $props();

  const { fault, cause, recording, remarks, failure } = $derived(report);
  const { lead, rest, tone } = $derived(verdictSentence(report));
  const changed = $derived.by(() => {
    if (report.program === null || workbench.isExample) return null;
    if (!workbench.isCurrent) return 'code';
    return workbench.draft.call.trim() === (report.call ?? '') ? null : 'call';
  });
  const canRun = $derived(isRunnable(report.program?.language ?? ''));
  const failing = $derived(remarks.find((remark) => 'puzzle' in remark)?.puzzle);
  const step = $derived(fault && stepOfFault(fault, recording));
  const isAtMove = $derived(step !== null && step <= moveCount(recording));

  const hasHints = $derived(cause !== null || workbench.editsTried !== null);
  const isHinting = $derived(Boolean(cause?.mend) && workbench.hints > 0);
  const isBrief = $derived(isHinting || (workbench.isByLine && fault && !report.search));

  function goToFault(): void {
    app.player.seek(step!);
    if (fault?.line) app.choose({ tab: 'code' });
    // On a phone the board is above the card.
    revealBoard();
  }
</script>

<p class={{ brief: isBrief, hinting: isHinting }}>
  {#if changed}<b>The {changed} has changed since this run.</b> It was:{/if}
  <strong class={['toned', changed ? 'plain' : tone]}>{lead}</strong>
  <span class={{ 'visually-hidden': isBrief }}>
    {rest}
    {workbench.editsTried === null ? whyNoMend(report) : ''}
  </span>
</p>
<div class="row" data-needed>
  {#if cause}<HintButtons {app} {cause} {recording} />{/if}
  {#if isHinting}
    <!-- The hints have the room. -->
  {:else if recording.tree}
    <CallFindings {app} {report} {hasHints} />
  {:else if fault?.kind === 'wrong-answer'}
    <button
      class={['small', { primary: !hasHints }]}
      onclick={() => app.goTo(placeIn(plainRun(sudokuIn(app.run), 'three-pass'), 0))}
    >
      Open this board in Validate
    </button>
  {:else if step}
    <button class={['small', { primary: !hasHints }]} onclick={goToFault}>
      Go to the {isAtMove ? 'move' : fault?.kind === 'crash' ? 'error' : 'end'}
    </button>
    <span class="hint">
      {[
        isAtMove && `Move ${number(step)}`,
        !hasHints && fault?.line && actor(recording, fault.line),
      ]
        .filter(Boolean)
        .join(' · ')}
    </span>
  {/if}
  {#if report.traces.length > 0 && !cause && !workbench.isByLine}
    <button class="small" onclick={() => (workbench.goByLine(true), app.player.step(1))}>
      Go by line
    </button>
  {/if}
  {#if failing && canRun && !workbench.assignment}<button
      class="small"
      onclick={() => workbench.run(failing)}
    >
      Run on that puzzle
    </button>{/if}
  {#if failure}
    <button class={['small', { primary: !step }]} onclick={() => workbench.show(failure)}>
      Show that {recording.tree ? 'call' : 'puzzle'}
    </button>
  {/if}
  {#if workbench.canRunAgain && invitesWatching(report) && !workbench.assignment}
    <button class="small" onclick={() => workbench.run(undefined, 'calls')}>Show its calls</button>
  {/if}
</div>
{#if workbench.editsTried !== null}
  <SearchProgress
    editsTried={workbench.editsTried}
    onstop={() => workbench.examining.stopSearch()}
  />
{:else if cause?.mend?.change && workbench.hints === 3}
  <Change {workbench} mended={cause.mend.change} />
{/if}
{#if invitesComparison(report) && !workbench.isByLine}<MoveBars {app} {recording} />{/if}

<style>
  strong {
    font-size: 1.125rem;
  }

  /* By line the code needs the room, so the buttons stand beside the verdict. */
  .brief {
    float: left;
    margin: var(--space-1) var(--space-3) 0 0;
  }

  .brief + div {
    min-width: 15rem;
  }

  /* On a phone, the hints need the verdict's room. */
  @media (width < 40rem) {
    .hinting {
      display: none;
    }

    .brief + div {
      min-width: 0;
    }
  }

  div:has(*) {
    margin-top: var(--space-1);
  }
</style>
