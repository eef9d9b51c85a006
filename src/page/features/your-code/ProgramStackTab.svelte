<script lang="ts">
  import { callsAt } from '../../../debugger/record/recording.ts';
  import type { TabProps } from '../../core/part-props.ts';
  import CallList from './CallList.svelte';
  import { stepName } from './figure.ts';
  import { lineViewAt } from './lines/line-view.ts';
  import { openCallsAt } from './recursion/open-calls.ts';
  import { Workbench } from './workbench.svelte.ts';

  let { app, frame }: Pick<TabProps, 'app' | 'frame'> = $props();

  const { report } = $derived(app.stateOf(Workbench));
  const view = $derived(lineViewAt(report, frame.step, app.cursor.substep));
  const calls = $derived.by(() => {
    if (view || !report) return view?.calls ?? [];
    const { recording } = report;
    return recording.tree ? openCallsAt(report, frame.step) : [...callsAt(recording, frame.step)];
  });
</script>

{#if !report || calls.length === 0}
  <p>
    {report?.program === null
      ? 'A log has no calls.'
      : `At each ${stepName(report)}, your program’s open calls are listed here, the newest on top.`}
  </p>
{:else}
  <CallList
    {calls}
    returned={view?.returned}
    recording={report.recording}
    onseek={(move) => app.player.seek(move)}
  />
{/if}
