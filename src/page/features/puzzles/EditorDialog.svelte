<script lang="ts">
  import { tick } from 'svelte';
  import type { Workers } from '../../../player/workers.svelte.ts';
  import {
    digitsOf,
    EMPTY,
    parseSymbol,
    sizeOf,
    SIZES,
    symbolOf,
    type Board as Cells,
    type Size,
  } from '../../../sudoku/board.ts';
  import { FORMS, printPuzzle, type Form } from '../../../sudoku/print.ts';
  import { clashingCells } from '../../../sudoku/rules.ts';
  import { SOLUTION_NAMES } from '../../../sudoku/words.ts';
  import Board from '../../board/Board.svelte';
  import Choice from '../../common/Choice.svelte';
  import CopyButton from '../../common/CopyButton.svelte';
  import Dialog from '../../common/Dialog.svelte';
  import { isWorkedByKeys } from '../../common/focus.ts';
  import { jobResult } from '../../common/job-result.svelte.ts';
  import type { Draft } from './draft.svelte.ts';

  let {
    draft,
    workers,
    onuse,
    onclose,
  }: { draft: Draft; workers: Workers; onuse: (puzzle: Cells) => void; onclose: () => void } =
    $props();

  const FORM_NAMES: Record<Form, string> = {
    line: 'a line',
    grid: 'a grid',
    python: 'Python',
    java: 'Java',
    javascript: 'JavaScript',
  };

  const TONES = { none: 'undo', one: 'solved', many: 'plain', unknown: 'plain' };

  let editor: HTMLElement;
  let form = $state<Form>('line');
  const { board, cell } = $derived(draft);
  const size = $derived(sizeOf(board));
  const clashes = $derived(clashingCells(board));
  const solutions = jobResult(
    () => workers,
    () => board,
    (jobs, board) => jobs.findSolutions(board),
  );
  const count = $derived(solutions()?.count);

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const target = event.target as Element;
    const isForButton = target.matches('button') && isWorkedByKeys(target);
    const digit = key === '0' || (key === ' ' && !isForButton) ? EMPTY : parseSymbol(key, size);
    if (event.ctrlKey || event.metaKey) {
      if (key === 'y' || (key === 'z' && event.shiftKey)) draft.redo();
      else if (key === 'z') draft.undo();
      else return;
    } else if (event.altKey || (target.closest('select') && isWorkedByKeys(target))) return;
    else if (digit !== undefined) draft.type(digit);
    else if (key === 'delete') draft.erase();
    else if (key === 'backspace') draft.backspace();
    else return;
    event.preventDefault();
    // So that the arrows, too, go on from the cell that is being typed in.
    focusCell();
  }

  // An undo to a smaller board can take away the cell that has the focus.
  $effect(() => {
    void size;
    if (document.activeElement === document.body) focusCell();
  });

  /** What is typed next is for the board, and not for the button that was pressed. */
  async function startEmpty(size: Size): Promise<void> {
    draft.clear(size);
    await tick();
    focusCell();
  }

  function focusCell(): void {
    editor.querySelector<SVGElement>('[role=gridcell][tabindex="0"]')?.focus();
  }
</script>

<svelte:window {onkeydown} />

<Dialog title="Edit puzzle" width={58} {onclose}>
  <div bind:this={editor} class="editor">
    <Board
      scene={{ board, givens: board, clashes, focus: { cell, state: 'selected' } }}
      label="Puzzle being edited"
      onpick={() => {}}
      bind:cursor={() => cell, (cell) => draft.moveTo(cell)}
    />
    <div class="stack">
      <div class="pad" role="group" aria-label="Write in the chosen cell" data-repeats>
        {#each digitsOf(size) as digit}<button onclick={() => draft.type(digit)}>
            {symbolOf(digit)}
          </button>{/each}
        <button class="word" onclick={() => draft.moveTo(cell + 1)}>Skip</button>
        <button class="word" onclick={() => draft.backspace()}>Erase</button>
      </div>
      <p class="callout {clashes.length ? 'fail' : TONES[count ?? 'unknown']}" aria-live="polite">
        <b>
          {clashes.length
            ? `${clashes.length} cells clash`
            : count
              ? SOLUTION_NAMES[count]
              : 'Searching…'}
        </b>
      </p>
      <div class="row" data-repeats>
        <button disabled={!draft.canUndo} onclick={() => draft.undo()}>Undo</button>
        <button disabled={!draft.canRedo} onclick={() => draft.redo()}>Redo</button>
        <button onclick={() => startEmpty(size)}>Clear</button>
      </div>
      <Choice
        label="Start an empty board"
        choices={SIZES}
        value={size}
        nameOf={(n) => `${n}×${n}`}
        onchoose={(n) => (n === size ? focusCell() : startEmpty(n))}
      />
      <div class="row">
        <CopyButton label="Copy" text={() => printPuzzle(board, form)} />
        <select aria-label="Form to copy" bind:value={form}>
          {#each FORMS as choice}<option value={choice}>
              as {FORM_NAMES[choice]}
            </option>{/each}
        </select>
      </div>
      <p class="hint">A digit moves on to the next cell. Space or 0 leaves a cell empty.</p>
      <button class="primary" onclick={() => onuse(board)}>Use this puzzle</button>
    </div>
  </div>
</Dialog>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 19rem;
    gap: var(--space-3);
  }

  .stack {
    gap: var(--space-3);
  }

  .pad {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3rem, 1fr));
    gap: var(--space-1);
  }

  .pad button {
    min-height: 2.75rem;
    padding: 0;
    font-size: 1.25rem;
  }

  .pad .word {
    font-size: 0.9375rem;
  }

  .primary {
    position: sticky;
    bottom: 0;
    box-shadow:
      0 0.6rem 0 0.75rem var(--card),
      0 0 0 0.375rem var(--card);
    margin-top: auto;
  }

  @media (width < 40rem) {
    .editor {
      grid-template-columns: 100%;
    }
  }

  /* On a phone on its side, the board stays in sight while the buttons scroll. */
  @media (height < 32rem) and (orientation: landscape) {
    .editor {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }

    .editor > :global(svg) {
      position: sticky;
      top: 0;
      height: calc(100dvh - 5.5rem);
    }
  }
</style>
