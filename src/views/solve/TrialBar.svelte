<script lang="ts">
  import type { Trial } from '../../links/place.ts';
  import type { App } from '../../state/app.svelte.ts';
  import { guessOf } from '../../teaching/sentences.ts';
  import Icon from '../common/Icon.svelte';

  let { app, trial }: { app: App; trial: Trial } = $props();
</script>

<div class="row callout doomed">
  <span>Trying your guess: <strong>{guessOf(app.place)}</strong></span>
  <button class="small" onclick={() => app.leaveTrial(trial)}>
    <Icon name="left" /> Back to the comparison
  </button>
</div>

<style>
  div {
    justify-content: space-between;
    padding-block: var(--space-1);
  }
</style>
