<script lang="ts">
  import type { Comparison } from '../../links/place.ts';
  import type { App } from '../../state/app.svelte.ts';
  import { EMPTY } from '../../sudoku/board.ts';
  import { comparedCell } from '../../teaching/comparison.ts';
  import { plainScene } from '../../teaching/scene.ts';
  import { say } from '../../teaching/words.ts';
  import Board from '../board/Board.svelte';
  import Explanation from '../common/Explanation.svelte';
  import CellComparison from './CellComparison.svelte';

  let { app, comparison }: { app: App; comparison: Comparison } = $props();

  const cell = $derived(comparedCell(comparison, app.frame));

  function onpick(picked: number): void {
    if (app.run.puzzle[picked] === EMPTY) app.compare(picked);
  }
</script>

{#if cell === null}
  <div class="full-board">
    <Explanation
      sentence={say(
        'plain',
        'This board is full.',
        'Pick a guess to compare the digits of its cell, as they stood just before it.',
      )}
    />
    <div><Board scene={plainScene(app.place, app.frame)} label="Sudoku board" {onpick} /></div>
  </div>
{:else}
  <CellComparison {app} {cell} {comparison} {onpick} />
{/if}

<style>
  .full-board {
    --sentence-lines: 1;
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    height: 100%;
  }
</style>
