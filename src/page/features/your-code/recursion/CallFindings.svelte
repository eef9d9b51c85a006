<script lang="ts">
  import { stepCount } from '../../../../debugger/record/recording.ts';
  import { searchOf } from '../../../../debugger/recursion/search.ts';
  import type { Report } from '../../../../debugger/report.ts';
  import { fateOf, slipSentence } from '../../../../debugger/words/recursion.ts';
  import { counted } from '../../../../search/words.ts';
  import { revealBoard } from '../../../common/reveal.ts';
  import type { App } from '../../../core/app.svelte.ts';

  /** What can be done about a tree of calls, among the diagnosis's buttons. */
  let { app, report }: { app: App; report: Report } = $props();

  const { recording, marks } = $derived(report);
  const repeats = $derived(searchOf(recording.tree!).repeatCount);

  function goTo(step: number): void {
    app.player.seek(step);
    app.choose({ tab: 'code' });
    revealBoard();
  }
</script>

{#if marks?.slip}
  {const { slip } = $derived(marks)}
  <b>{slipSentence(slip, report).lead}</b>
  <button class="small primary" onclick={() => goTo(slip.step)}>Go to the step</button>
{:else if fateOf(report) === 'cut-short'}
  <button class="small primary" onclick={() => goTo(stepCount(recording) + 1)}>
    Go to the {recording.ending.reason === 'crash' ? 'error' : 'end'}
  </button>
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
