<script lang="ts">
  import { MISTAKES, type Mistake } from '../../../search/mistakes.ts';
  import { isSolverRun, type Run } from '../../../player/run.ts';
  import { LANGUAGE_NAMES, LANGUAGES, type Language } from './languages.ts';
  import { wholeProgram } from './listing.ts';
  import { MISTAKE_LESSONS } from '../../../player/mistake-watcher.ts';
  import CopyButton from '../../common/CopyButton.svelte';
  import Icon from '../../common/Icon.svelte';
  import Menu from '../../common/Menu.svelte';

  interface Props {
    run: Run;
    language: Language;
    /** A presenter needs only “What if…”. */
    isBrief: boolean;
    onchoose: (language: Language) => void;
    onbreak: (mistake: Mistake) => void;
  }

  let { run, language, isBrief, onchoose, onbreak }: Props = $props();
</script>

{#if isSolverRun(run)}
  <Menu id="what-if" class="small">
    {#snippet button()}What if… <Icon name="down" />{/snippet}
    {#snippet children(close)}
      <h2 class="hint">Break the in-order solver</h2>
      {#each MISTAKES as mistake (mistake)}
        <button class="item" onclick={() => (close(), onbreak(mistake))}>
          {MISTAKE_LESSONS[mistake].choice}
        </button>
      {/each}
    {/snippet}
  </Menu>
{/if}
{#if !isBrief}
  <select class="small" aria-label="Language" bind:value={() => language, onchoose}>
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

<style>
  h2 {
    padding-inline: var(--space-3);
  }
</style>
