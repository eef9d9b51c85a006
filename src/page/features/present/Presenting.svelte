<script lang="ts">
  import type { App } from '../../core/app.svelte.ts';
  import { Presenter } from './presenter.svelte.ts';

  let { app }: { app: App } = $props();

  const presenter = $derived(app.stateOf(Presenter));

  // A reload also leaves full screen, but must come back to the same mode.
  let isUnloading = false;

  function onfullscreenchange(): void {
    if (!document.fullscreenElement && !isUnloading) presenter.onLeftFullScreen();
  }
</script>

<svelte:document {onfullscreenchange} />
<svelte:window
  onbeforeunload={() => {
    isUnloading = true;
  }}
/>

{#if presenter.isBlank}
  <aside aria-label="Blank screen">
    <button aria-label="Show the screen again" onclick={() => presenter.unblank()}></button>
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
