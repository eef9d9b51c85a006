<script lang="ts">
  import { looksLikeValidator } from '../../../debugger/languages.ts';
  import { programOf, type ProgramFile } from '../../../debugger/program.ts';
  import {
    LOG_ADVICE,
    LOG_RECIPES,
    NO_LOG_OF_VALIDATOR,
  } from '../../../debugger/words/log-recipes.ts';
  import CopyButton from '../../common/CopyButton.svelte';

  interface Props {
    language: keyof typeof LOG_RECIPES;
    file: ProgramFile;
    /** The homework that is open, packed. */
    task?: string;
  }

  let { language, file, task }: Props = $props();

  /** Windows takes no longer command. */
  const LONGEST_TASK = 7000;

  /** Pasted code has no name of its own, and Java wants that of its public class. */
  const name = $derived(
    !task && file.name === programOf('java', '').files[0].name
      ? `${/\bpublic\s+class\s+(\w+)/.exec(file.text)?.[1] ?? 'Solution'}.java`
      : file.name,
  );
  const quoted = (word: string): string => (/^[\w.-]+$/.test(word) ? word : `"${word}"`);
  const option = $derived.by(() => {
    if (!task) return '';
    const thisFile = decodeURIComponent(location.pathname.split('/').at(-1)!);
    return ` --task ${task.length <= LONGEST_TASK ? task : quoted(thisFile)}`;
  });
  const isValidator = $derived(looksLikeValidator(file.text));
</script>

{#snippet toCopy(text: string)}
  <div class="row">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <pre tabindex="0">{text}</pre>
    <CopyButton label="Copy" class="small" text={() => text} />
  </div>
{/snippet}

{#snippet log()}
  <p>{LOG_ADVICE} Then paste what it prints anywhere on this page.</p>
  {@render toCopy(LOG_RECIPES[language])}
{/snippet}

{#if language === 'java'}
  <p>
    <b>Java cannot run in a page.</b> Save it as {name}, and type this in its folder. The address
    that it prints shows a new run each time you save.
  </p>
  {@render toCopy(`sudoku-rewind debug ${quoted(name)} --watch${option}`)}
  {#if !isValidator && !task}<details>
      <summary>Or print a log, with nothing to install</summary>{@render log()}
    </details>{/if}
{:else if isValidator}
  <p><b>This language does not run here.</b> {NO_LOG_OF_VALIDATOR}</p>
{:else}
  <p><b>This language does not run here, but its log plays.</b></p>
  {@render log()}
{/if}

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
