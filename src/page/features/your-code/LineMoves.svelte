<script lang="ts">
  import Jumps, { STEP_OUT, STEP_OVER } from '../../controls/Jumps.svelte';
  import type { App } from '../../core/app.svelte.ts';
  import { stepName } from './figure.ts';
  import { Workbench } from './workbench.svelte.ts';

  let { app }: { app: App } = $props();

  const workbench = $derived(app.stateOf(Workbench));
  const hint = $derived(`To the next ${workbench.isByLine ? 'line' : 'step'} of this call`);
</script>

{#if workbench.report?.program}
  <Jumps player={app.player} rows={workbench.hasJumps ? [{ ...STEP_OVER, hint }, STEP_OUT] : []}>
    <select
      bind:value={
        () => (workbench.isByLine ? 'line' : 'check'),
        (stride) => workbench.goByLine(stride === 'line')
      }
    >
      <option value="check">By {stepName(workbench.report)}</option>
      <option value="line">By line</option>
    </select>
  </Jumps>
{/if}
