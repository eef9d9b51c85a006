<script lang="ts">
  import type { Validator } from '../../algorithms/names.ts';
  import type { App } from '../../state/app.svelte.ts';
  import Ending from './Ending.svelte';
  import SeenSet from './SeenSet.svelte';
  import Tally from './Tally.svelte';

  let { app, validator }: { app: App; validator: Validator } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll) -->
<div class="stack" tabindex="0">
  {#if app.frame.event?.type === 'valid'}
    <Ending frame={app.frame} {validator} />
  {:else if validator === 'three-pass'}
    <Tally frame={app.frame} />
  {:else}
    <SeenSet frame={app.frame} />
  {/if}
</div>

<style>
  div {
    height: 100%;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    outline-offset: -3px;
  }
</style>
