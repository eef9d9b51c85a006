<script lang="ts">
  import { looksLikeValidator } from '../../debugger/languages.ts';
  import type { ProgramFile } from '../../debugger/program.ts';
  import {
    LOG_ADVICE,
    LOG_RECIPES,
    NO_LOG_OF_VALIDATOR,
  } from '../../debugger/words/log-recipes.ts';
  import CopyButton from '../common/CopyButton.svelte';

  let { language, file }: { language: keyof typeof LOG_RECIPES; file: ProgramFile } = $props();

  const isValidator = $derived(looksLikeValidator(file.text));
</script>

{#if isValidator}
  <p><b>This language does not run here.</b> {NO_LOG_OF_VALIDATOR}</p>
{:else}
  <p>
    <b>This language does not run here, but its log plays.</b>
    {LOG_ADVICE} Then paste what it prints anywhere on this page.
  </p>
  <div class="row">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <pre tabindex="0">{LOG_RECIPES[language]}</pre>
    <CopyButton label="Copy" class="small" text={() => LOG_RECIPES[language]} />
  </div>
{/if}
{#if language === 'java'}<p class="hint">
    {isValidator ? 'Run' : 'Or run'} it with a JDK:
    <code>sudoku-rewind debug {file.name} --html run.html</code>
  </p>{/if}

<style>
  .row {
    flex-wrap: nowrap;
    margin-block: var(--space-1);
  }

  pre {
    flex: 1;
    padding: var(--space-1) var(--space-2);
    overflow: auto;
    border-radius: var(--radius);
    background: var(--well);
    font: 0.8125rem / 1.25 var(--mono);
  }
</style>
