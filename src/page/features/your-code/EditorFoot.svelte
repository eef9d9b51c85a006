<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LANGUAGE_NAMES, PROGRAM_LANGUAGES } from '../../../debugger/languages.ts';
  import { isSameProgram, programOf } from '../../../debugger/program.ts';
  import type { Report } from '../../../debugger/report.ts';
  import IconButton from '../../common/IconButton.svelte';
  import { downloadProgram } from './download-program.ts';
  import EarlierDrafts from './EarlierDrafts.svelte';
  import { recursionsIn, starterName, startersIn } from './starters.ts';
  import type { Workbench } from './workbench.svelte.ts';

  interface Props {
    workbench: Workbench;
    report?: Report;
    /** The index of the file in the editor. */
    file: number;
    canStartAnew: boolean;
    /** Takes the place of the hints. */
    instead?: Snippet;
  }

  let { workbench, report, file = $bindable(), canStartAnew, instead }: Props = $props();

  const { draft } = $derived(workbench);
  const { program, earlier } = $derived(draft);
  const language = $derived(draft.runnableLanguage);
  const starters = $derived(startersIn(language));
  const recursions = $derived(recursionsIn(language));
  const chosen = $derived.by(() => {
    const name = starterName(program.files[0].text) ?? '';
    return name in starters || name in recursions ? name : '';
  });
  const isOutdated = $derived(report?.program && !workbench.isCurrent);
  const warning = $derived.by((): string | null => {
    // The tab has its own alert for a draft that is not stored at all.
    if (instead || draft.isUnsaved) return null;
    if (draft.isEarlierUnsaved) return 'The browser has no room to keep all your earlier drafts.';
    if (draft.mayNotLast && draft.isOwn) return 'The browser may not keep this draft. Download it.';
    return null;
  });
  const isCrowded = $derived(
    instead || warning || earlier.length > 0 || (report && !workbench.isCurrent),
  );

  function startFrom(name: string): void {
    if (name in starters) workbench.open(programOf(language, starters[name]));
    else workbench.openRecursion(programOf(language, recursions[name]));
  }
</script>

<div class="row tools">
  {#if program.files.length > 1}
    <select class="small" aria-label="File" bind:value={file}>
      {#each program.files as { name }, index}<option value={index}>{name}</option>{/each}
    </select>
  {:else if !workbench.assignment}
    <select
      class="small"
      aria-label="Language"
      bind:value={() => program.language, (language) => draft.setLanguage(language)}
    >
      {#each PROGRAM_LANGUAGES as language}<option value={language}>
          {LANGUAGE_NAMES[language]}
        </option>{/each}
    </select>
  {/if}
  {#if workbench.assignment}
    {const { skeleton } = $derived(workbench.assignment.task)}
    {#if !instead && !isSameProgram(program, skeleton)}
      <button class="small" onclick={() => workbench.open(skeleton)}>Start again</button>
    {/if}
  {:else if canStartAnew}
    <select class="small" aria-label="Start from" bind:value={() => chosen, startFrom}>
      <option value="" disabled>Start from…</option>
      <optgroup label="Sudoku">
        {#each Object.keys(starters) as name}<option value={name}>
            {name}
          </option>{/each}
      </optgroup>
      <optgroup label="Other recursions">
        {#each Object.keys(recursions) as name}<option value={name}>{name}</option>{/each}
      </optgroup>
    </select>
  {/if}
  {#if instead}
    {@render instead()}
  {:else if report?.program === null}
    <span class="hint">A log has no code. This is your draft.</span>
  {:else if isOutdated}
    <button class="small" onclick={() => draft.replace(report!.program!, report!.call)}>
      Bring back its code
    </button>
  {/if}
  {#if !instead}
    {#if earlier.length > 0}<EarlierDrafts {draft} />{/if}
    <IconButton
      icon="save"
      label="Download the draft"
      class="small"
      onclick={() => downloadProgram(program)}
    />
  {/if}
  {#if warning}<span class="hint" role="status">{warning}</span>{/if}
  <span id="editor-keys" class={['hint', 'keys', { 'visually-hidden': isCrowded }]}>
    <kbd>Ctrl+Enter</kbd> runs. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves.
  </span>
</div>

<style>
  div {
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--hairline);
  }

  select {
    max-width: 12rem;
  }

  .keys {
    margin-left: auto;
  }

  @container (width < 40rem) {
    .keys {
      display: none;
    }
  }

  @media (hover: none), (width < 40rem) {
    .keys {
      display: none;
    }
  }
</style>
