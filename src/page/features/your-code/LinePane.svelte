<script lang="ts">
  import type { TabProps } from '../../core/part-props.ts';
  import ProgramStackTab from './ProgramStackTab.svelte';
  import { stepName } from './figure.ts';
  import { tracesOf } from './lines/traces.svelte.ts';
  import { Workbench } from './workbench.svelte.ts';

  /** Under the code, while it is gone through by line. */
  let { app, frame }: Pick<TabProps, 'app' | 'frame'> = $props();

  const { report } = $derived(app.stateOf(Workbench));
  const unit = $derived(stepName(report));
  const lacks = $derived({
    'not-kept': `Only the ${unit}s were kept here. Run the program again to go through its lines.`,
    varies: `Your program made other ${unit}s when it was run again, so its lines cannot be shown. Its ${unit}s are kept.`,
    'out-of-reach': `We could not trace the lines after this ${unit}. Its ${unit}s are kept.`,
  });
  const lack = $derived(report && tracesOf(report).lackAt(app.frame.step));
</script>

<div class={{ calls: !lack }}>
  {#if lack}<p role="note">{lacks[lack]}</p>{:else}<ProgramStackTab {app} {frame} />{/if}
</div>

<style>
  /* Its height is fixed, so that the code stays put from line to line. */
  div {
    display: flex;
    flex: none;
    flex-direction: column;
    height: 24cqh;
    border-top: 1px solid var(--hairline);
  }

  /* In a low panel the code needs the room, and the calls have a tab of their own. */
  @container (height < 27rem) {
    .calls {
      display: none;
    }
  }

  div :global(p) {
    padding: var(--space-2);
    color: var(--muted);
  }
</style>
