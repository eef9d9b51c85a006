<script lang="ts">
  import { FORMS, printPuzzle, type Form } from '../../puzzles/print.ts';
  import { jobResult } from '../../state/job-result.svelte.ts';
  import type { App } from '../../state/app.svelte.ts';
  import type { Draft } from '../../state/draft.svelte.ts';
  import {
    digitsOf,
    EMPTY,
    emptyBoard,
    parseSymbol,
    sizeOf,
    SIZES,
    symbolOf,
  } from '../../sudoku/board.ts';
  import { clashingCells } from '../../sudoku/rules.ts';
  import { SOLUTION_NAMES } from '../../teaching/verdicts.ts';
  import Board from '../board/Board.svelte';
  import Choice from '../common/Choice.svelte';
  import CopyButton from '../common/CopyButton.svelte';
  import Dialog from '../common/Dialog.svelte';

  let { app, draft, onclose }: { app: App; draft: Draft; onclose: () => void } = $props();

  const FORM_NAMES: Record<Form, string> = {
    line: 'a line',
    grid: 'a grid',
    python: 'Python',
    java: 'Java',
    javascript: 'JavaScript',
  };

  let editor: HTMLElement;
  let cursor = $state(0);
  let form = $state<Form>('line');
  const { board } = $derived(draft);
  const size = $derived(sizeOf(board));
  const cell = $derived(Math.min(cursor, board.length - 1));
  const clashes = $derived(clashingCells(board));
  const solutions = jobResult((api) => api.findSolutions(board));
  const count = $derived(solutions.value?.count);

  function write(digit: number, thenMove: number): void {
    draft.change(board.with(cell, digit));
    cursor = Math.min(Math.max(0, cell + thenMove), board.length - 1);
  }

  /** On an empty cell it takes back the digit before, which has just moved the cursor on. */
  function erase(): void {
    if (board[cell] === EMPTY) cursor = Math.max(0, cell - 1);
    write(EMPTY, 0);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const target = event.target as Element;
    const digit = key === '0' ? EMPTY : parseSymbol(key, size);
    if (event.ctrlKey || event.metaKey) {
      if (key === 'y' || (key === 'z' && event.shiftKey)) draft.redo();
      else if (key === 'z') draft.undo();
      else return;
    } else if (event.altKey || target.closest('select')) return;
    else if (digit !== undefined) write(digit, 1);
    else if (key === ' ' && target.closest('[role=grid]')) write(EMPTY, 1);
    else if (key === 'delete') write(EMPTY, 0);
    else if (key === 'backspace') erase();
    else return;
    event.preventDefault();
  }

  // An undo to a smaller board can take away the cell that has the focus.
  $effect(() => {
    void size;
    if (document.activeElement === document.body)
      editor.querySelector<SVGElement>('[role=gridcell][tabindex="0"]')?.focus();
  });
</script>

<svelte:window {onkeydown} />

<Dialog title="Edit puzzle" width={58} {onclose}>
  <div bind:this={editor} class="editor">
    <Board
      scene={{ board, givens: board, clashes, focus: { cell, state: 'selected' } }}
      label="Puzzle being edited"
      onpick={() => {}}
      bind:cursor
    />
    <div class="stack">
      <div class="pad" role="group" aria-label="Write in the chosen cell">
        {#each digitsOf(size) as digit (digit)}<button onclick={() => write(digit, 1)}>
            {symbolOf(digit)}
          </button>{/each}
        <button class="erase" onclick={erase}>Erase</button>
      </div>
      <p
        class="callout {clashes.length || count === 'none'
          ? 'fail'
          : count === 'one'
            ? 'pass'
            : 'plain'}"
        aria-live="polite"
      >
        <b>
          {clashes.length
            ? `${clashes.length} cells clash`
            : count
              ? SOLUTION_NAMES[count]
              : 'Searching…'}
        </b>
      </p>
      <div class="row">
        <button disabled={!draft.canUndo} onclick={() => draft.undo()}>Undo</button>
        <button disabled={!draft.canRedo} onclick={() => draft.redo()}>Redo</button>
        <button onclick={() => draft.change(emptyBoard(size))}>Clear</button>
      </div>
      <Choice
        label="Start an empty board"
        choices={SIZES}
        value={size}
        nameOf={(n) => `${n}×${n}`}
        onchoose={(n) => n !== size && draft.change(emptyBoard(n))}
      />
      <div class="row">
        <CopyButton label="Copy" text={() => printPuzzle(board, form)} />
        <select aria-label="Form to copy" bind:value={form}>
          {#each FORMS as choice (choice)}<option value={choice}>
              as {FORM_NAMES[choice]}
            </option>{/each}
        </select>
      </div>
      <p class="hint">A digit moves on to the next cell. Space or 0 leaves a cell empty.</p>
      <button class="primary" onclick={() => (app.load(board), onclose())}>Use this puzzle</button>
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

  .pad .erase {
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

  @media (width < 48rem) or (height < 32rem) {
    .editor {
      grid-template-columns: 100%;
    }
  }
</style>
