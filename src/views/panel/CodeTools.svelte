<script lang="ts">
  import { LANGUAGE_NAMES, LANGUAGES } from '../../links/languages.ts';
  import type { App } from '../../state/app.svelte.ts';
  import { programOf } from '../../teaching/listings/listing.ts';
  import CopyButton from '../common/CopyButton.svelte';

  let { app }: { app: App } = $props();

  const program = (): string => programOf(app.run.algorithm, app.settings.language, app.run.puzzle);
</script>

<select class="small" aria-label="Language" bind:value={app.settings.language}>
  {#each LANGUAGES as language (language)}<option value={language}>
      {LANGUAGE_NAMES[language]}
    </option>{/each}
</select>
<CopyButton label="Copy" class="small" text={program} />
