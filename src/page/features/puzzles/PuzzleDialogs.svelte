<script lang="ts">
  import { untrack } from 'svelte';
  import { plainRun } from '../../../player/run.ts';
  import { sudokuIn } from '../../../problems/problems.ts';
  import { toLine, type Board } from '../../../sudoku/board.ts';
  import { lazy } from '../../common/lazy.svelte.ts';
  import { isTextBox } from '../../common/text-box.ts';
  import type { App } from '../../core/app.svelte.ts';
  import { Workbench } from '../your-code/workbench.svelte.ts';
  import { Draft } from './draft.svelte.ts';
  import { PuzzleImport, type Imported } from './puzzle-import.svelte.ts';

  const EditorDialog = lazy(() => import('./EditorDialog.svelte'));
  const NewPuzzleDialog = lazy(() => import('./NewPuzzleDialog.svelte'));
  const OfferDialog = lazy(() => import('./OfferDialog.svelte'));
  const OpenDialog = lazy(() => import('./OpenDialog.svelte'));
  const PickerDialog = lazy(() => import('./PickerDialog.svelte'));

  let { app }: { app: App } = $props();

  const { dialog } = $derived(app);
  const puzzleImport = $derived(app.stateOf(PuzzleImport));

  let isDraggedOver = $state(false);
  const onclose = (): void => {
    app.dialog = null;
  };

  // The editor starts from the puzzle on screen, with any unused edits an undo away.
  const { puzzle } = $derived(sudokuIn(app.run));
  const draft = new Draft(untrack(() => puzzle));
  let editedFrom = untrack(() => puzzle);
  $effect.pre(() => {
    if (dialog !== 'editor') return;
    untrack(() => {
      if (toLine(puzzle) !== toLine(editedFrom)) draft.change((editedFrom = puzzle));
      draft.moveTo(0);
    });
  });

  const NEXT_DIALOG: Record<Imported, string | null> = {
    loaded: null,
    collection: 'picker',
    program: 'offer',
    refused: 'open',
  };

  async function follow(reading: Promise<Imported>): Promise<void> {
    const imported = await reading;
    if (dialog !== 'editor' || imported !== 'loaded') app.dialog = NEXT_DIALOG[imported];
  }

  /** A paste or a drop anywhere on the page. */
  function receive(event: Event, data: DataTransfer | null): void {
    isDraggedOver = false;
    const reading =
      data &&
      puzzleImport.receive(data, isTextBox(event.target), dialog === 'editor' ? draft : undefined);
    if (!reading) return;
    event.preventDefault();
    void follow(reading);
  }

  function use(puzzle: Board): void {
    app.load((editedFrom = puzzle));
    onclose();
  }

  /** Its amount of backtracking is that of `in-order`. */
  function useNew(puzzle: Board, title: string): void {
    app.start(plainRun({ puzzle, title }, 'in-order'));
    onclose();
  }

  function ondragover(event: DragEvent): void {
    event.preventDefault();
    isDraggedOver = true;
  }
</script>

<svelte:document
  onpaste={(event) => event.defaultPrevented || receive(event, event.clipboardData)}
  ondrop={(event) => receive(event, event.dataTransfer)}
  {ondragover}
  ondragleave={({ relatedTarget }) => (isDraggedOver = relatedTarget !== null)}
/>

{#if isDraggedOver}<div aria-hidden="true">Drop to open the puzzle or program</div>{/if}

{#if dialog === 'open'}
  <OpenDialog
    {puzzleImport}
    read={(input) =>
      follow(typeof input === 'string' ? puzzleImport.read(input) : puzzleImport.readFiles(input))}
    {onclose}
  />
{:else if dialog === 'picker' && puzzleImport.collection}
  {#key puzzleImport.collection}<PickerDialog
      {puzzleImport}
      collection={puzzleImport.collection}
      {onclose}
    />{/key}
{:else if dialog === 'offer' && puzzleImport.offer}
  <OfferDialog
    offer={puzzleImport.offer}
    workbench={app.stateOf(Workbench)}
    ontake={() => follow(puzzleImport.takeOfferedBoard())}
    {onclose}
  />
{:else if dialog === 'editor'}
  <EditorDialog {draft} workers={app.workers} onuse={use} {onclose} />
{:else if dialog === 'new'}
  <NewPuzzleDialog workers={app.workers} onuse={useNew} {onclose} />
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
