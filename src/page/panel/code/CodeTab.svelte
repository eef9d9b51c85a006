<script lang="ts">
  import type { Run } from '../../../player/run.ts';
  import type { Task } from '../../../problems/task.ts';
  import type { TabProps } from '../../core/part-props.ts';
  import CodeTools from './CodeTools.svelte';
  import MarkedCode from './MarkedCode.svelte';

  let { app, run, frame, isHurried, tone, isBrief }: TabProps<Run & Task> = $props();
</script>

<MarkedCode
  {run}
  frame={isHurried ? null : frame}
  language={app.settings.language}
  {tone}
  isBrief={isBrief || app.settings.layout === 'present'}
  isAlone={!isBrief}
  isLarge={app.settings.layout === 'present'}
/>
{#if !isBrief}
  <div class="row tools">
    <p class="hint fills">{isHurried ? 'Pause to follow the code.' : ''}</p>
    <CodeTools {app} {run} />
  </div>
{/if}

<style>
  .tools {
    flex-wrap: nowrap;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    border-top: 1px solid var(--hairline);
    line-height: 1;
  }
</style>
