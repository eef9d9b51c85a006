<script lang="ts">
  import type { Cause, Moment } from '../../../../debugger/explain/cause.ts';
  import { firstDifferent } from '../../../../debugger/explain/moves.ts';
  import { stepCount, type Recording } from '../../../../debugger/record/recording.ts';
  import { revealBoard } from '../../../common/reveal.ts';
  import type { App } from '../../../core/app.svelte.ts';
  import type { Settings } from '../../../core/settings.ts';
  import { Workbench } from '../workbench.svelte.ts';

  /** Each hint's button appears once the hint before it has been asked for. */
  let { app, cause, recording }: { app: App; cause: Cause; recording: Recording } = $props();

  const workbench = $derived(app.stateOf(Workbench));
  const { hints } = $derived(workbench);
  const { mend } = $derived(cause);
  const offersChange = $derived(mend?.change && hints >= (mend.parting ? 2 : 1));

  function show(
    hints: Settings['hints'],
    { move, lineStep }: Pick<Moment, 'move' | 'lineStep'>,
  ): void {
    workbench.goByLine(lineStep > 0);
    app.choose({ hints, tab: 'code' });
    app.player.seek(move, lineStep);
    revealBoard();
  }

  function showChange(): void {
    const end = stepCount(recording) + 1;
    const move = recording.tree
      ? end
      : Math.min(end, firstDifferent(recording, mend!.change!.recording));
    show('3', { move, lineStep: 0 });
  }
</script>

<button class={['small', { primary: hints === 0 || !mend }]} onclick={() => show('1', cause)}>
  Show why
</button>
{#if mend?.parting && hints >= 1}
  <button class={['small', { primary: hints === 1 }]} onclick={() => show('2', mend.parting!)}>
    Show the value
  </button>
{/if}
{#if offersChange}
  <button class={['small', { primary: hints < 3 }]} onclick={showChange}>Show the change</button>
{/if}
