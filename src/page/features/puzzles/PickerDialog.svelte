<script lang="ts">
  import { latestAnswer } from '../../common/latest-answer.svelte.ts';
  import type { Collection, PuzzleImport } from './puzzle-import.svelte.ts';
  import { parseLine } from '../../../sudoku/board.ts';
  import { number } from '../../../search/words.ts';
  import type { NumberedPuzzle } from '../../../player/worker/jobs.ts';
  import Board from '../../board/Board.svelte';
  import Dialog from '../../common/Dialog.svelte';
  import IconButton from '../../common/IconButton.svelte';
  import Messages from '../../common/Messages.svelte';

  let {
    puzzleImport,
    collection,
    onclose,
  }: { puzzleImport: PuzzleImport; collection: Collection; onclose: () => void } = $props();

  const PAGE = 10;
  const shown = latestAnswer(
    () => puzzleImport.browsedTo,
    (from) => collection.page(from, PAGE),
  );
  let wanted = $state<number | null>(null);
  let problems = $state.raw<string[]>([]);

  function turnTo(index: number): void {
    const inRange = Math.min(Math.max(0, index), collection.count - 1);
    puzzleImport.browsedTo = inRange - (inRange % PAGE);
  }

  function choose(puzzle: NumberedPuzzle): void {
    puzzleImport.choose(puzzle);
    onclose();
  }

  async function find(): Promise<void> {
    problems = [];
    turnTo(await collection.indexOf(wanted ?? 1));
  }

  async function openWanted(event: KeyboardEvent): Promise<void> {
    if (event.key !== 'Enter' || wanted === null) return;
    event.preventDefault();
    const [puzzle] = await collection.page(await collection.indexOf(wanted), 1);
    if (puzzle.number === wanted) choose(puzzle);
    else problems = [`No puzzle that could be read has the number ${number(wanted)}.`];
  }
</script>

<Dialog title="Choose one of {number(collection.count)} puzzles" width={56} {onclose}>
  <Messages kind="problem" lines={collection.problems.map(({ message }) => message)} />
  <Messages kind="note" lines={collection.notes} />
  <ol>
    {#each shown() ?? [] as puzzle}
      {const board = $derived(parseLine(puzzle.line))}
      {const name = $derived(`${number(puzzle.number)}${puzzle.title ? `. ${puzzle.title}` : ''}`)}
      <li>
        <button class="quiet" title={puzzle.title} onclick={() => choose(puzzle)}>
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
    <div class="row" data-repeats>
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
        <input type="number" min="1" bind:value={wanted} oninput={find} onkeydown={openWanted} />
      </label>
    </div>
    <Messages kind="problem" lines={problems} />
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
