<script lang="ts">
  import type { App } from '../../state/app.svelte.ts';
  import { stopPresenting } from './full-screen.ts';

  let { app, isBlank = $bindable() }: { app: App; isBlank: boolean } = $props();

  // A reload also leaves full screen, but must come back to the same mode.
  let isUnloading = false;

  function onfullscreenchange(): void {
    if (!document.fullscreenElement && !isUnloading) stopPresenting(app);
  }

  $effect(() => {
    if (app.settings.layout !== 'present') isBlank = false;
  });
</script>

<svelte:document {onfullscreenchange} />
<svelte:window onbeforeunload={() => void (isUnloading = true)} />

{#if isBlank}
  <aside aria-label="Blank screen">
    <button aria-label="Show the screen again" onclick={() => (isBlank = false)}></button>
  </aside>
{/if}

<style>
  button,
  aside button:hover:enabled:not(:disabled) {
    position: fixed;
    inset: 0;
    z-index: 10;
    border: 0;
    border-radius: 0;
    background: black;
    cursor: none;
  }
</style>
