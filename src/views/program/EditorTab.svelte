<script lang="ts" module>
  import { SAVED_REPORT_ID } from '../../debugger/saved-report.ts';
  import type { Editor } from './editor.ts';

  // There is one for the life of the page, so that its history of edits lasts.
  let editor = $state.raw<Editor>();
  /** A file that was handed in is for watching, and loads nothing until it is asked to. */
  let isWanted = $state(document.getElementById(SAVED_REPORT_ID) === null);
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { PROGRAM_LANGUAGE_NAMES, PROGRAM_LANGUAGES } from '../../debugger/languages.ts';
  import { startsAsLog } from '../../debugger/judge/log-signs.ts';
  import type { Report } from '../../debugger/report.ts';
  import type { Workbench } from '../../state/workbench.svelte.ts';
  import type { Tone } from '../../teaching/words.ts';
  import Messages from '../common/Messages.svelte';
  import Listing from './Listing.svelte';
  import { loadEditor } from './side-scripts.ts';

  interface Props {
    workbench: Workbench;
    report?: Report;
    line: number | null;
    tone: Tone;
    onlog: (text: string) => void;
  }

  let { workbench, report, line, tone, onlog }: Props = $props();

  const { draft } = $derived(workbench);
  const { program } = $derived(draft);
  const isOutdated = $derived(report?.program && !workbench.isCurrent);
  let problems = $state<string[]>([]);

  async function load(): Promise<void> {
    const [bench, takeLog] = [workbench, onlog];
    const { Editor } = await loadEditor();
    editor ??= new Editor(bench.draft.original ?? bench.draft.program.source, {
      onchange: (source) => bench.draft.edit(source),
      onrun: () => bench.run(),
      takesPaste: (text) => startsAsLog(text) && (takeLog(text), true),
    });
  }

  $effect(() => {
    if (isWanted) untrack(load).catch(({ message }) => (problems = [message]));
  });
  $effect(() => editor?.show(program));
  $effect(() => editor?.mark((void program, line)));
</script>

<div class="tab {tone}">
  {#if editor}
    <div class="code" {@attach (holder) => holder.append(editor!.element)}></div>
  {:else}
    <Messages kind="problem" lines={problems} />
    <div class="code"><Listing source={program.source} {line} /></div>
  {/if}
  <div class="row foot">
    <select
      class="small"
      aria-label="Language"
      bind:value={() => program.language, (language) => draft.setLanguage(language)}
    >
      {#each PROGRAM_LANGUAGES as language (language)}<option value={language}>
          {PROGRAM_LANGUAGE_NAMES[language]}
        </option>{/each}
    </select>
    {#if !isWanted}
      <button class="small" onclick={() => (isWanted = true)}>Edit</button>
    {:else if !editor && problems.length === 0}
      <label class="row hint">Loading the editor… <progress></progress></label>
    {:else if report?.program === null}
      <span class="hint">A log has no code. This is your draft.</span>
    {:else if isOutdated}
      <span class="hint">Changed since this run.</span>
      <button class="small" onclick={() => draft.replace(report!.program!)}>
        Bring back its code
      </button>
    {/if}
    <span
      id="editor-keys"
      class={['hint', 'keys', { 'visually-hidden': (report && !workbench.isCurrent) || !editor }]}
    >
      <kbd>Ctrl+Enter</kbd> runs. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves.
    </span>
  </div>
</div>

<style>
  .tab {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .code {
    flex: 1;
    min-height: 0;
    font-size: clamp(var(--least-code-size, 0.8125rem), 2.3cqw, var(--panel-size, 0.97rem));
  }

  .code:focus-within {
    outline: 2px solid var(--guess);
    outline-offset: -2px;
  }

  .foot {
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--hairline);
  }

  .keys {
    margin-left: auto;
  }

  @media (hover: none), (width < 40rem) {
    .keys {
      display: none;
    }
  }
</style>
