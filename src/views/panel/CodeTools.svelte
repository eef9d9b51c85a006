<script lang="ts">
  import type { Run } from '../../algorithms/run.ts';
  import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../links/languages.ts';
  import { programOf } from '../../teaching/listings/listing.ts';
  import CopyButton from '../common/CopyButton.svelte';

  let {
    run,
    language,
    onchoose,
  }: { run: Run; language: Language; onchoose: (language: Language) => void } = $props();
</script>

<select class="small" aria-label="Language" bind:value={() => language, onchoose}>
  {#each LANGUAGES as language (language)}<option value={language}>
      {LANGUAGE_NAMES[language]}
    </option>{/each}
</select>
<CopyButton
  label="Copy"
  class="small"
  text={() => programOf(run.algorithm, language, run.puzzle)}
/>
