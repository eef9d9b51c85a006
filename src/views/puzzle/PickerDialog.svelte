<script lang="ts">
  import type { Puzzle } from '../../puzzles/read/read.ts';
  import type { Collection, PuzzleImport } from '../../state/puzzle-import.svelte.ts';
  import { parseLine } from '../../sudoku/board.ts';
  import { number } from '../../teaching/words.ts';
  import Board from '../board/Board.svelte';
  import Dialog from '../common/Dialog.svelte';
  import IconButton from '../common/IconButton.svelte';
  import Messages from '../common/Messages.svelte';

  let {
    puzzleImport,
    collection,
    onclose,
  }: { puzzleImport: PuzzleImport; collection: Collection; onclose: () => void } = $props();

  const PAGE = 10;
  let shown = $state.raw({ from: 0, puzzles: [] as Puzzle[] });

  function turnTo(index: number): void {
    const inRange = Math.min(Math.max(0, Math.floor(index) || 0), collection.count - 1);
    puzzleImport.browsedTo = inRange - (inRange % PAGE);
  }

  $effect(() => {
    const from = puzzleImport.browsedTo;
    void collection.page(from, PAGE).then((puzzles) => (shown = { from, puzzles }));
  });
</script>

<Dialog title="Choose one of {number(collection.count)} puzzles" width={56} {onclose}>
  <Messages kind="problem" lines={collection.problems} />
  <Messages kind="note" lines={collection.notes} />
  <ol>
    {#each shown.puzzles as puzzle, order (order)}
      {const board = $derived(parseLine(puzzle.line))}
      {const name = $derived(
        `${number(shown.from + order + 1)}${puzzle.title ? `. ${puzzle.title}` : ''}`,
      )}
      <li>
        <button
          class="quiet"
          title={puzzle.title}
          onclick={() => (puzzleImport.choose(puzzle), onclose())}
        >
          <span aria-hidden="true">
            <Board scene={{ board, givens: board }} label={puzzle.line} isThumbnail />
          </span>
          <span class="visually-hidden">Puzzle</span>
          <span>{name}</span>
        </button>
      </li>
    {/each}
  </ol>
  {#if collection.count > PAGE}
    <div class="row">
      <IconButton
        icon="left"
        label="Previous page"
        onclick={() => turnTo(puzzleImport.browsedTo - PAGE)}
      />
      <IconButton
        icon="right"
        label="Next page"
        onclick={() => turnTo(puzzleImport.browsedTo + PAGE)}
      />
      <label class="row">
        Find number
        <input
          type="number"
          min="1"
          max={collection.count}
          oninput={(event) => turnTo(event.currentTarget.valueAsNumber - 1)}
        />
      </label>
    </div>
  {/if}
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: var(--space-1);
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: var(--space-1);
    width: 100%;
    padding: var(--space-1);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  input {
    width: 8rem;
  }
</style>
