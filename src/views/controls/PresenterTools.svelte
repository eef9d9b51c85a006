<script lang="ts">
  import type { App } from '../../state/app.svelte.ts';
  import Choice from '../common/Choice.svelte';
  import { enterFullScreen, stopPresenting } from '../shell/full-screen.ts';

  let { app }: { app: App } = $props();

  let fullscreenElement = $state<Element | null>(null);
</script>

<svelte:document bind:fullscreenElement />

<Choice
  label="The clicker moves"
  choices={['step', 'mark'] as const}
  value={app.settings.clicker}
  nameOf={(choice) => (choice === 'step' ? 'By step' : 'By bookmark')}
  onchoose={(choice) => (app.settings.clicker = choice)}
/>
<button aria-pressed={app.isPredicting} onclick={() => app.togglePredict()}>Predict</button>
{#if !fullscreenElement && document.fullscreenEnabled}
  <button onclick={enterFullScreen}>Full screen</button>
{/if}
<button onclick={() => stopPresenting(app)}>Stop presenting</button>
