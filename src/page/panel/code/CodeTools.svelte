<script lang="ts">
  import { LANGUAGE_NAMES } from '../../../debugger/languages.ts';
  import { MISTAKES } from '../../../search/mistakes.ts';
  import { isSolver } from '../../../sudoku/algorithms.ts';
  import type { Task } from '../../../sudoku/problem.ts';
  import type { App } from '../../app.svelte.ts';
  import CopyButton from '../../common/CopyButton.svelte';
  import Icon from '../../common/Icon.svelte';
  import Menu from '../../common/Menu.svelte';
  import { MISTAKE_WORDS } from '../../mistakes/words.ts';
  import { LANGUAGES } from './languages.ts';
  import { wholeProgram } from './listing.ts';

  let { app, run }: { app: App; run: Task } = $props();

  const { language, layout } = $derived(app.settings);
</script>

{#if isSolver(run.algorithm)}
  <Menu id="what-if" class="small">
    {#snippet button()}What if… <Icon name="down" />{/snippet}
    {#snippet children(close)}
      <h2 class="hint">Break the in-order solver</h2>
      {#each MISTAKES as mistake (mistake)}
        <button class="item" onclick={() => (close(), app.setMistake(mistake))}>
          {MISTAKE_WORDS[mistake].choice}
        </button>
      {/each}
    {/snippet}
  </Menu>
{/if}
<!-- A presenter needs only “What if…”. -->
{#if layout !== 'present'}
  <select
    class="small"
    aria-label="Language"
    bind:value={() => language, (language) => app.choose({ language })}
  >
    {#each LANGUAGES as language (language)}<option value={language}>
        {LANGUAGE_NAMES[language]}
      </option>{/each}
  </select>
  <CopyButton
    label="Copy"
    class="small"
    text={() => wholeProgram(run.algorithm, language, run.puzzle, run.mistake)}
  />
{/if}
