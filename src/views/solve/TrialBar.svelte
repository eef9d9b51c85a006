<script lang="ts">
  import type { Trial } from '../../algorithms/trial.ts';
  import { guessOf } from '../../teaching/sentences.ts';
  import Icon from '../common/Icon.svelte';
  import RunBar from './RunBar.svelte';

  let { trial, onleave }: { trial: Trial; onleave: (trial: Trial) => void } = $props();
</script>

<RunBar tone="own">
  <span>It began with your guess: <strong>{guessOf(trial)}</strong></span>
  <button class="small" onclick={() => onleave(trial)}>
    <Icon name="left" /> Back to the comparison
  </button>
</RunBar>
