import { NO_CELL, type Masks } from './masks.ts';

/** Chooses the next cell to fill from the board alone: `NO_CELL` if the board is full. */
export type Strategy = (masks: Masks) => number;

function inOrder(masks: Masks): number {
  return masks.firstEmpty();
}

function lookAhead(masks: Masks): number {
  for (let cell = masks.firstEmpty(); cell !== NO_CELL; cell = masks.nextEmpty(cell)) {
    if (!masks.hasOption(cell)) return cell;
  }
  return masks.firstEmpty();
}

function fewestOptions(masks: Masks): number {
  let best = NO_CELL;
  let fewest = masks.size + 1;
  for (let cell = masks.firstEmpty(); cell !== NO_CELL; cell = masks.nextEmpty(cell)) {
    const count = masks.optionCount(cell);
    if (count === 0) return cell;
    if (count < fewest) {
      best = cell;
      fewest = count;
    }
  }
  return best;
}

export const STRATEGIES = {
  'in-order': inOrder,
  'look-ahead': lookAhead,
  'fewest-options': fewestOptions,
} satisfies Record<string, Strategy>;
