<script lang="ts">
  import type { Sentence } from '../../teaching/words.ts';

  /** A silent sentence is not read out by a screen reader, which could not keep up with play. */
  let { sentence, isSilent = false }: { sentence: Sentence; isSilent?: boolean } = $props();
</script>

<p role="status" aria-label="Explanation" aria-live={isSilent ? 'off' : 'polite'}>
  <strong class="toned {sentence.tone}">{sentence.lead}</strong>
  {sentence.rest}
</p>

<style>
  p {
    flex: none;
    /* Room for the longest sentence, so that nothing below it moves between steps. */
    min-height: calc(var(--sentence-lines, 2) * 1.28em);
    font-size: var(--sentence-size, 1.375rem);
    line-height: 1.28;
  }
</style>
