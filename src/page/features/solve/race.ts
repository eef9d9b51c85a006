/** Until all but the slowest strategy have finished, the clock keeps one pace. */
const RACE_SECONDS = 8;
/** The race is then decided, and the slowest is hurried home. */
const LAST_SECONDS = 4;

/** Steps a second, at a step of a race among runs of these lengths. */
export function raceSpeed(step: number, lengths: number[]): number {
  const [slowest, next] = lengths.toSorted((a, b) => b - a);
  const steady = next / RACE_SECONDS;
  return step < next ? steady : Math.max(steady, (slowest - next) / LAST_SECONDS);
}
