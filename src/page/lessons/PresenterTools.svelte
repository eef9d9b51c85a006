<script lang="ts">
  import type { App } from '../app.svelte.ts';
  import type { Presenter } from './presenter.svelte.ts';
  import Choice from '../common/Choice.svelte';

  let { app, presenter }: { app: App; presenter: Presenter } = $props();

  let fullscreenElement = $state<Element | null>(null);
</script>

<svelte:document bind:fullscreenElement />

<Choice
  label="The clicker moves"
  choices={['step', 'mark'] as const}
  value={app.settings.clicker}
  nameOf={(choice) => (choice === 'step' ? 'By step' : 'By bookmark')}
  onchoose={(clicker) => app.choose({ clicker })}
/>
<button aria-pressed={app.isPredicting} onclick={() => app.togglePredict()}>Predict</button>
{#if !fullscreenElement && document.fullscreenEnabled}
  <button onclick={() => presenter.fillScreen()}>Full screen</button>
{/if}
<button onclick={() => presenter.stop()}>Stop presenting</button>
