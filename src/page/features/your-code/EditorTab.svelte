<script lang="ts" module>
  // There is one for the life of the page, so that its history of edits lasts.
  let editor = $state.raw<Editor>();
  let hasAskedToEdit = $state(false);
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { startsAsLog } from '../../../debugger/judge/log-signs.ts';
  import { splitLine } from '../../../debugger/program.ts';
  import { SAVED_REPORT_ID } from '../../../debugger/saved-report.ts';
  import Messages from '../../common/Messages.svelte';
  import type { TabProps } from '../../core/part-props.ts';
  import { marksInFile, type CodeMarks } from './code-marks.ts';
  import type { Editor } from './editor.ts';
  import Exhibit from './Exhibit.svelte';
  import EditorFoot from './EditorFoot.svelte';
  import { lineAt, stepName } from './figure.ts';
  import { lineViewAt } from './lines/line-view.ts';
  import LinePane from './LinePane.svelte';
  import Listing from './Listing.svelte';
  import { editorScript } from './side-scripts.svelte.ts';
  import { Workbench } from './workbench.svelte.ts';

  let { app, frame, isHurried, tone }: TabProps = $props();

  /** A file that was handed in is for watching, and loads nothing until it is asked to. */
  const isWanted = $derived(hasAskedToEdit || !document.getElementById(SAVED_REPORT_ID));

  const UNSAVED =
    'This browser will not store your draft. Download it before you close or reload the page.';

  const workbench = $derived(app.stateOf(Workbench));
  const { draft, report } = $derived(workbench);
  const { program } = $derived(draft);

  const marks = $derived.by((): CodeMarks => {
    if (!report || !workbench.isCurrent) return { current: null, toChange: [], notes: {} };
    const view = lineViewAt(report, frame.step, app.cursor.substep);
    const current = isHurried ? null : (view?.step.line ?? lineAt(report, frame.step));
    const { mend, lines = [] } = report.cause ?? {};
    const toChange = mend && workbench.hints > 0 ? lines : [];
    const advice = mend?.isAddition ? 'something is missing near here' : 'the place to change';
    return { current, toChange, advice, notes: view?.notes ?? {} };
  });
  const marked = $derived(marks.current === null ? null : splitLine(marks.current));
  /** The line where a fault shows may be a correct one, so it is not painted red. */
  const lineTone = $derived(tone === 'fail' ? 'plain' : tone);
  const isByLine = $derived(workbench.isByLine && workbench.isCurrent);
  let chosenFile = $state(0);
  const file = $derived(chosenFile < program.files.length ? chosenFile : 0);
  /** A report has only the files that were used, so it numbers them in its own way. */
  const inDraft = $derived(
    (report?.program?.files ?? []).map(({ name }, at) =>
      at === 0 ? 0 : program.files.findIndex((file) => file.name === name),
    ),
  );
  const marksHere = $derived(marksInFile(marks, inDraft.indexOf(file)));
  /** Our starter must not pass for the program that printed a log. */
  const hasNoCode = $derived(report?.program === null && !draft.isOwn);
  const problems = $derived(editorScript.problem ? [editorScript.problem] : []);

  async function load(): Promise<void> {
    const bench = workbench;

    const { Editor } = await editorScript.load();
    editor ??= new Editor(bench.draft.program.files[0].text, {
      onchange: (file, text) => bench.draft.edit(file, text),
      onrun: () => bench.run(),
      takesPaste: (text) => startsAsLog(text) && (bench.readLog?.(text), true),
    });
  }

  function editCopy(): void {
    const { program, call } = report!;
    workbench.assign(null);
    workbench.draft.replace(program!, call);
    workbench.showDraft();
  }

  $effect(() => {
    if (isWanted && !workbench.isExample) untrack(load).catch(() => {});
  });
  $effect(() => {
    // Run says what is wrong, if Python cannot be had.
    if (editor) workbench.warmUp().catch(() => {});
  });
  $effect(() => {
    if (marked) chosenFile = inDraft[marked.file];
  });
  $effect(() => {
    editor?.show(program, file);
    editor?.mark(marksHere);
  });
</script>

{#snippet noEditor()}
  {#if !isWanted}
    <button class="small" onclick={() => (hasAskedToEdit = true)}>Edit</button>
    {#if location.protocol === 'file:' && !document.getElementById(editorScript.id)}<span
        class="hint"
      >
        Edit and Run need editor.js and python.js beside this file.
      </span>{/if}
  {:else if problems.length === 0}
    <label class="row hint">Loading the editor… <progress></progress></label>
  {/if}
{/snippet}

{#snippet lineButtons()}
  <div class="row line-buttons" data-repeats>
    <button class="small" onclick={() => app.player.jump('over', 1)}>Step over</button>
    <button class="small" onclick={() => app.player.jump('out', 1)}>Step out</button>
    <button class="small quiet" onclick={() => workbench.goByLine(false)}>
      Go by {stepName(report)}
    </button>
  </div>
{/snippet}

{#if workbench.isExample}
  <div class="code {lineTone}"><Exhibit program={report!.program!} {marks} /></div>
  <p class="row tools">
    <button class="small" onclick={editCopy}>Edit a copy</button>
    <button class="small quiet" onclick={() => workbench.showDraft()}>Back to my draft</button>
  </p>
{:else if hasNoCode}
  <p>
    A log has only boards, and none of the code that printed them.
    <button class="small" onclick={() => workbench.open(program)}>Write a program</button>
  </p>
{:else}
  <Messages kind="problem" lines={draft.isUnsaved ? [...problems, UNSAVED] : problems} />
  {#if editor}
    <div class="code {lineTone}" {@attach (holder) => holder.append(editor!.element)}></div>
  {:else}
    <div class="code {lineTone}">
      <Listing source={program.files[file].text} marks={marksHere} />
    </div>
  {/if}
  {#if isByLine}<LinePane {app} {frame} />{/if}
  <EditorFoot
    {workbench}
    {report}
    bind:file={() => file, (index) => (chosenFile = index)}
    canStartAnew={editor !== undefined}
    instead={isByLine ? lineButtons : editor ? undefined : noEditor}
  />
{/if}

<style>
  .code {
    flex: 1;
    min-height: 0;
    font-size: clamp(
      var(--least-code-size, 0.8125rem),
      min(var(--code-size, 2.3cqw), 4.4cqh),
      var(--most-code-size, 0.97rem)
    );
  }

  .code :global([aria-current]) {
    background: var(--tone-fill);
    box-shadow: inset 4px 0 var(--tone);
  }

  .code :global([data-to-change]) {
    background: var(--own-fill);
  }

  .code :global([data-to-change]:not([aria-current])) {
    box-shadow: inset 4px 0 var(--own);
  }

  .code :global([data-note])::after {
    content: attr(data-note);
    display: inline-block;
    text-indent: 0;
    margin-left: 1em;
    padding-inline: 0.4em;
    border-radius: var(--radius);
    background: var(--well);
    color: var(--muted);
    font: 0.9em var(--sans);
  }

  .code :global([data-to-change])::after {
    background: var(--own-fill);
    color: var(--own);
    font-weight: 700;
  }

  .line-buttons {
    gap: var(--space-1);
    margin-left: auto;
  }

  .code:focus-within {
    outline: 2px solid var(--guess);
    outline-offset: -2px;
  }
</style>
