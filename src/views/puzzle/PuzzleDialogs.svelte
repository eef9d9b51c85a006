<script lang="ts">
  import { untrack } from 'svelte';
  import type { App } from '../../state/app.svelte.ts';
  import { Draft } from '../../state/draft.svelte.ts';
  import type { PuzzleImport } from '../../state/puzzle-import.svelte.ts';
  import type { DialogName } from '../shell/dialogs.ts';
  import { isTextBox } from '../shell/text-box.ts';
  import EditorDialog from './EditorDialog.svelte';
  import NewPuzzleDialog from './NewPuzzleDialog.svelte';
  import OpenDialog from './OpenDialog.svelte';
  import PickerDialog from './PickerDialog.svelte';

  let {
    app,
    puzzleImport,
    dialog = $bindable(),
  }: { app: App; puzzleImport: PuzzleImport; dialog: DialogName | null } = $props();

  let isDraggedOver = $state(false);
  const onclose = (): void => void (dialog = null);

  // The editor starts from the puzzle on screen, with any unused edits an undo away.
  const puzzle = $derived(app.run.puzzle);
  const draft = new Draft(untrack(() => puzzle));
  let editedFrom = untrack(() => puzzle);
  $effect.pre(() => {
    if (dialog !== 'editor' || puzzle === editedFrom) return;
    editedFrom = puzzle;
    untrack(() => draft.change(puzzle));
  });

  async function read(input: string | File): Promise<void> {
    const result = await puzzleImport.read(input);
    dialog = ({ loaded: null, collection: 'picker', refused: 'open' } as const)[result];
  }

  /** A paste or a drop anywhere on the page, except text that is meant for a text box. */
  function receive(event: Event, data: DataTransfer | null): void {
    isDraggedOver = false;
    const text = data?.getData('text/plain') ?? '';
    const files = [...(data?.files ?? [])];
    // A spreadsheet copies a picture of the cells along with their text.
    const file = files.find(({ type }) => !(text && type.startsWith('image/')));
    if (!file && isTextBox(event.target)) return;
    event.preventDefault();
    void read(file ?? text).then(() => {
      if (files.length < 2) return;
      const warning = `Only ${file?.name} was read. Drop one file at a time.`;
      const others = app.notice?.lines.filter((line) => line !== warning) ?? [];
      app.notice = { kind: 'problem', lines: [warning, ...others] };
    });
  }

  function ondragover(event: DragEvent): void {
    event.preventDefault();
    isDraggedOver = true;
  }
</script>

<svelte:document
  onpaste={(event) => receive(event, event.clipboardData)}
  ondrop={(event) => receive(event, event.dataTransfer)}
  {ondragover}
  ondragleave={({ relatedTarget }) => (isDraggedOver = relatedTarget !== null)}
/>

{#if isDraggedOver}<div aria-hidden="true">Drop to open the puzzle</div>{/if}

{#if dialog === 'open'}
  <OpenDialog {puzzleImport} {read} {onclose} />
{:else if dialog === 'picker' && puzzleImport.collection}
  {#key puzzleImport.collection}<PickerDialog
      {puzzleImport}
      collection={puzzleImport.collection}
      {onclose}
    />{/key}
{:else if dialog === 'editor'}
  <EditorDialog {app} {draft} {onclose} />
{:else if dialog === 'new'}
  <NewPuzzleDialog {app} {onclose} />
{/if}

<style>
  div {
    position: fixed;
    inset: var(--space-3);
    z-index: 5;
    display: grid;
    place-content: center;
    border: 4px dashed var(--guess);
    border-radius: var(--space-4);
    background: color-mix(in srgb, var(--guess-fill) 90%, transparent);
    font-size: 2rem;
    pointer-events: none;
  }
</style>
