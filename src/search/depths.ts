import type { Frame } from './frame.ts';

/** The fewest and most guesses on the board during some stretch of a run. */
export interface DepthRange {
  shallowest: number;
  deepest: number;
}

/** Spreads ranges that end at uneven steps over so many equal stretches. */
export function spreadEvenly(
  ranges: readonly (DepthRange & { step: number })[],
  stretches: number,
): DepthRange[] {
  if (ranges.every(({ deepest }) => deepest === 0)) return [];
  const even = Array.from({ length: stretches }, () => ({ shallowest: Infinity, deepest: 0 }));
  const stretchOf = (step: number): number => (step / ranges[ranges.length - 1].step) * stretches;
  let from = 0;
  for (const { step, shallowest, deepest } of ranges) {
    for (let i = Math.floor(stretchOf(from)); i < Math.ceil(stretchOf(step)); i++) {
      even[i].shallowest = Math.min(even[i].shallowest, shallowest);
      even[i].deepest = Math.max(even[i].deepest, deepest);
    }
    from = step;
  }
  return even;
}

/** Two counts of guesses by depth, added up. The second's first depth is `offset`. */
export function addByDepth(
  first: readonly number[],
  second: readonly number[],
  offset: number = 0,
): number[] {
  const length = Math.max(first.length, second.length && second.length + offset);
  return Array.from({ length }, (_, depth) => (first[depth] ?? 0) + (second[depth - offset] ?? 0));
}

/** Adds this step's guess to a count by depth, if it made one. */
export function countGuess(
  counts: number[],
  { event, calls }: Pick<Frame, 'event' | 'calls'>,
): void {
  if (event?.type !== 'place') return;
  while (counts.length < calls.length) counts.push(0);
  counts[calls.length - 1]++;
}
