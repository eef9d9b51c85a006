/** Steps a second. */
export const SLOWEST = 0.5;

/** Steps a second above which overlays would flash, and sentences could not be read. */
export const READING_SPEED = 3;

const WHOLE_RUN_SECONDS = 5;
const LEAST_TOP_SPEED = 5;

/** A longer gap between ticks means that the tab was hidden or stalled, and is not made up for. */
const LONGEST_TICK_MS = 100;

export function topSpeed(steps: number): number {
  return Math.max(LEAST_TOP_SPEED, steps / WHOLE_RUN_SECONDS);
}

/** Turns passing time into whole steps. The caller supplies the time, so tests can. */
export class Clock {
  private last: number | null = null;
  /** Starts at one, so that Play answers at once even at the slowest speed. */
  private owed = 1;

  tick(now: number, speed: number): void {
    const elapsed = Math.min(now - (this.last ?? now), LONGEST_TICK_MS);
    this.last = now;
    // Nor do steps pile up while the page waits for a frame.
    const most = 1 + (speed * LONGEST_TICK_MS) / 1000;
    this.owed = Math.min(most, this.owed + (elapsed * speed) / 1000);
  }

  takeSteps(): number {
    const steps = Math.floor(this.owed);
    this.owed -= steps;
    return steps;
  }
}
