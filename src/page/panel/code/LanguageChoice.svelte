<script lang="ts">
  import { LANGUAGE_NAMES } from '../../../debugger/languages.ts';
  import type { App } from '../../core/app.svelte.ts';
  import { LANGUAGES } from '../../core/languages.ts';

  let { app }: { app: App } = $props();
</script>

<select
  class="small"
  aria-label="Language"
  bind:value={() => app.settings.language, (language) => app.choose({ language })}
>
  {#each LANGUAGES as language}<option value={language}>
      {LANGUAGE_NAMES[language]}
    </option>{/each}
</select>
