<script lang="ts">
  import { STRIDES, type Stride } from '../../search/jumps.ts';
  import type { App } from '../core/app.svelte.ts';
  import MenuItem from '../common/MenuItem.svelte';
  import Slot from '../core/Slot.svelte';
  import Jumps, { DEAD_END, STEP_OUT, STEP_OVER } from './Jumps.svelte';

  let { app, close }: { app: App; close: () => void } = $props();

  const strideNames: Record<Stride, string> = $derived({
    check: 'By check',
    digit: `By ${app.terms.value}`,
    placement: 'By guess',
  });
</script>

<MenuItem
  name="Watch the whole run"
  hint={app.cursor.remote.progress.isFinished
    ? 'From the start, in about 40 seconds'
    : 'As far as it is counted. Its end has not been found'}
  onclick={() => (close(), app.watchWholeRun())}
/>
<MenuItem name="Rewind" hint="Play backwards" onclick={() => (close(), app.togglePlay(-1))} />
{#if app.definition.hasChecksAndCalls && !app.mode}
  <Jumps player={app.player} rows={[DEAD_END, STEP_OVER, STEP_OUT]}>
    <select bind:value={() => app.stride, (stride) => app.choose({ stride })}>
      {#each STRIDES as stride}<option value={stride}>{strideNames[stride]}</option>{/each}
    </select>
  </Jumps>
{/if}
<Slot name="moves" {app} />
