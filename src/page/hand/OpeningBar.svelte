<script lang="ts">
  import type { Trial } from '../../sudoku/hand/opening.ts';
  import { guessOf } from '../solve/sentences.ts';
  import Icon from '../common/Icon.svelte';
  import RunBar from '../common/RunBar.svelte';

  let { trial, onleave }: { trial: Trial; onleave: (trial: Trial) => void } = $props();
</script>

<RunBar tone="own">
  <span>It began with your guess: <strong>{guessOf(trial)}</strong></span>
  <button class="small" onclick={() => onleave(trial)}>
    <Icon name="left" /> Back to the comparison
  </button>
</RunBar>
