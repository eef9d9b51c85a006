<script lang="ts">
  import { stepCount } from '../../../../debugger/record/recording.ts';
  import { searchOf } from '../../../../debugger/recursion/search.ts';
  import type { Report } from '../../../../debugger/report.ts';
  import { fateOf, languageIn, slipSentence } from '../../../../debugger/words/recursion.ts';
  import { counted } from '../../../../search/words.ts';
  import { revealBoard } from '../../../common/reveal.ts';
  import type { App } from '../../../core/app.svelte.ts';
  import { Workbench } from '../workbench.svelte.ts';

  /** What can be done about a tree of calls, among the diagnosis's buttons. */
  let { app, report, hasHints }: { app: App; report: Report; hasHints: boolean } = $props();

  const { recording, marks } = $derived(report);
  const workbench = $derived(app.stateOf(Workbench));
  /** The tree of a failure is of the smallest call that fails, which may not be the user's. */
  const showsOtherCall = $derived(
    report.verdict !== 'right' && report.call && marks && marks.call !== report.call,
  );
  const repeats = $derived(searchOf(recording.tree!).repeatCount);

  function goTo(step: number): void {
    app.player.seek(step);
    app.choose({ tab: 'code' });
    revealBoard();
  }
</script>

{#if marks?.slip}
  {const slip = $derived(marks.slip)}
  <b>{slipSentence(slip, recording, languageIn(report)).lead}</b>
  <button class={['small', { primary: !hasHints }]} onclick={() => goTo(slip.step)}>
    Go to the step
  </button>
{:else if fateOf(report) === 'cut-short'}
  <button class={['small', { primary: !hasHints }]} onclick={() => goTo(stepCount(recording) + 1)}>
    Go to the {recording.ending.reason === 'crash' ? 'error' : 'end'}
  </button>
{/if}
{#if showsOtherCall && workbench.canRunAgain}
  <button class="small" onclick={() => workbench.run(undefined, 'calls')}>Watch my call</button>
{/if}
{#if repeats > 0}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={
        () => app.settings.repeats === 'on', (isOn) => app.choose({ repeats: isOn ? 'on' : 'off' })
      }
    />
    Mark the {counted(repeats, 'repeated call')}
  </label>
{/if}
