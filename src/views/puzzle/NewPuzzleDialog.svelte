<script lang="ts">
  import { jobResult } from '../../state/job-result.svelte.ts';
  import type { App } from '../../state/app.svelte.ts';
  import { emptyBoard, SIZES, type Size } from '../../sudoku/board.ts';
  import { AMOUNTS, LAST_SEED, UNDOS, type Amount } from '../../puzzles/generator.ts';
  import { capitalised, number } from '../../teaching/words.ts';
  import Board from '../board/Board.svelte';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import Messages from '../common/Messages.svelte';

  let { app, onclose }: { app: App; onclose: () => void } = $props();

  const randomSeed = (): number => 1 + Math.floor(Math.random() * 9999);

  let size = $state<Size>(9);
  let amount = $state<Amount>('some');
  let seed = $state(randomSeed());
  const isSeedValid = $derived(Number.isInteger(seed) && seed >= 0 && seed <= LAST_SEED);
  const puzzle = jobResult(async (api) =>
    isSeedValid ? api.generate(size, amount, seed) : undefined,
  );
  const board = $derived(puzzle.value ?? emptyBoard(size));
  const [fewest, most] = $derived(UNDOS[size][amount]);
</script>

<Dialog title="New puzzle" width={44} {onclose}>
  <div class="row columns">
    <div class="preview">
      <Board scene={{ board, givens: board }} label="The new puzzle" isThumbnail />
    </div>
    <div class="stack">
      <b>Size</b>
      <Choice
        label="Size"
        choices={SIZES}
        value={size}
        nameOf={(n) => `${n}×${n}`}
        onchoose={(n) => (size = n)}
      />
      <b>Backtracking</b>
      <Choice
        label="Backtracking"
        choices={AMOUNTS}
        value={amount}
        nameOf={capitalised}
        onchoose={(choice) => (amount = choice)}
      />
      <p class="hint">
        One solution, and {most ? `${number(fewest)} to ${number(most)} undos` : 'no undo'} in order.
      </p>
      <label for="seed"><b>Seed</b></label>
      <div class="row">
        <input id="seed" type="number" min="0" max={LAST_SEED} bind:value={seed} />
        <button onclick={() => (seed = randomSeed())}>Another</button>
      </div>
      <p class="hint">The same choices give everyone the same puzzle.</p>
      <Messages
        kind="problem"
        lines={isSeedValid ? [] : [`A seed is a whole number from 0 to ${number(LAST_SEED)}.`]}
      />
      <button class="primary" disabled={!puzzle.value} onclick={() => (app.load(board), onclose())}>
        {puzzle.value || !isSeedValid ? 'Use this puzzle' : 'Making it…'}
      </button>
    </div>
  </div>
</Dialog>

<style>
  .columns {
    gap: var(--space-4);
  }

  .columns > div {
    flex: 1 1 17rem;
  }

  input {
    width: 9rem;
  }
</style>
