<script lang="ts">
  import type { Trial } from '../../algorithms/trial.ts';
  import { guessOf } from '../../teaching/sentences.ts';
  import Icon from '../common/Icon.svelte';

  let { trial, onleave }: { trial: Trial; onleave: (trial: Trial) => void } = $props();
</script>

<div class="row callout own">
  <span>Trying your guess: <strong>{guessOf(trial)}</strong></span>
  <button class="small" onclick={() => onleave(trial)}>
    <Icon name="left" /> Back to the comparison
  </button>
</div>

<style>
  div {
    justify-content: space-between;
    padding-block: var(--space-1);
  }
</style>
