import type { Board } from '../sudoku/board.ts';
import { quickVerdicts, type Verdict } from '../teaching/verdicts.ts';
import { inBackground } from '../worker/threads.ts';

export interface Verdicts {
  /** Index 0 is the digit 1. */
  readonly all: Verdict[];
  readonly isSearching: boolean;
}

/** The verdict on each digit of a cell, filled in as the searches end. Call it in a component. */
export function watchVerdicts(board: () => Board, cell: () => number): Verdicts {
  let all = $derived(quickVerdicts(board(), cell()));
  let isSearching = $state(true);

  $effect.pre(() => {
    const [here, at] = [board(), cell()];
    isSearching = true;
    return inBackground(async (api) => {
      for (const [index, verdict] of quickVerdicts(here, at).entries()) {
        if (verdict !== 'unknown') continue;
        const found = await api.verdictOf(here, at, index + 1);
        all = all.with(index, found);
      }
      isSearching = false;
    });
  });

  return {
    get all() {
      return all;
    },
    get isSearching() {
      return isSearching;
    },
  };
}
