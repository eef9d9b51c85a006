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
