<script lang="ts">
  import Choice from '../common/Choice.svelte';
  import type { Features } from '../shell/part-props.ts';

  let { app, presenter }: Pick<Features, 'app' | 'presenter'> = $props();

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
<button
  disabled={app.definition.isPlayedByHand}
  aria-pressed={app.isPredicting}
  onclick={() => app.togglePredict()}
>
  Predict
</button>
{#if !fullscreenElement && document.fullscreenEnabled}
  <button onclick={() => presenter.fillScreen()}>Full screen</button>
{/if}
<button onclick={() => presenter.stop()}>Stop presenting</button>
