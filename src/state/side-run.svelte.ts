import { untrack } from 'svelte';
import type { Algorithm } from '../algorithms/names.ts';
import type { Board } from '../sudoku/board.ts';
import { Run } from '../playback/remote-run.svelte.ts';

/** A run beside the one on screen, open for as long as the calling component wants it. */
export function sideRun(
  puzzle: () => Board | null,
  algorithm: Algorithm,
): { readonly run: Run | null } {
  let run = $state.raw<Run | null>(null);

  $effect(() => {
    const board = puzzle();
    const opened = board && untrack(() => new Run(board, algorithm, 'side'));
    run = opened;
    return () => opened?.close();
  });

  return {
    get run() {
      return run;
    },
  };
}
