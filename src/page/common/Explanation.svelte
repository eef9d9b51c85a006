<script lang="ts">
  import type { Sentence } from '../../search/words.ts';
  import Words from './Words.svelte';

  /** A silent sentence is not read out by a screen reader, which could not keep up with play. */
  let { sentence, isSilent = false }: { sentence: Sentence; isSilent?: boolean } = $props();

  const { hasCode } = $derived(sentence);

  /** The letters that surely fit. A longer sentence is set smaller, to take the same room. */
  const ROOM = 108;
  const SMALLEST = 0.8;
  const shrink = $derived(
    Math.max(SMALLEST, Math.min(1, ROOM / (sentence.lead.length + sentence.rest.length))),
  );
</script>

<p
  style:--shrink={shrink}
  data-slot="sentence"
  data-needed
  role="status"
  aria-label="Explanation"
  aria-live={isSilent ? 'off' : 'polite'}
>
  <strong class="toned {sentence.tone}"><Words text={sentence.lead} {hasCode} /></strong>
  <Words text={sentence.rest} {hasCode} />
</p>

<style>
  p {
    --size: var(--sentence-size, 1.375rem);
    flex: none;
    /* Room for the longest sentence, so that nothing below it moves between steps. */
    min-height: calc(var(--sentence-lines, 2) * 1.28 * var(--size));
    font-size: calc(var(--size) * var(--shrink));
    line-height: 1.28;
  }
</style>
