import type { Algorithm } from '../algorithms/names.ts';
import type { Board } from '../sudoku/board.ts';
import { firstFrame, type Frame } from '../timeline/frame.ts';
import { Run, type Query } from './remote-run.svelte.ts';

/** A place to go, given the step that the cursor is at by then. */
export interface Trip {
  query: (from: number) => Query;
  /** The step it ends at, where that is known beforehand. */
  to?: number;
  isWanted?: () => boolean;
  onArrival?: (frame: Frame) => void;
}

/** A run and the frame of it that is on screen. Only one request is with the worker at a time. */
export class Cursor {
  run: Run;
  frame: Frame;
  /** The frame shown before this one. It is for animation alone. */
  private previous = $state.raw<Frame | null>(null);
  /** The trip under way, then those that wait their turn. */
  private trips = $state.raw<Trip[]>([]);

  constructor(run: Run) {
    this.run = $state.raw(run);
    this.frame = $state.raw(firstFrame(run.puzzle));
  }

  get isBusy(): boolean {
    return this.trips.length > 0;
  }

  get hasGoneBack(): boolean {
    return (this.previous?.step ?? 0) > this.frame.step;
  }

  /** The step being sought, if there is one. */
  get destination(): number | undefined {
    return this.trips.at(-1)?.to;
  }

  open(puzzle: Board, algorithm: Algorithm): void {
    this.cancel();
    this.run.close();
    this.run = new Run(puzzle, algorithm, 'main');
    this.frame = firstFrame(puzzle);
    this.previous = null;
  }

  /** Only the latest seek counts: it takes the place of whatever has not begun. */
  seek(step: number): void {
    this.cancel();
    this.travel({ to: step, query: () => (api, id) => api.frameAt(id, step) });
  }

  /** Waits its turn, so that five quick presses are five steps. */
  travel(trip: Trip): void {
    this.trips = [...this.trips, trip];
    void this.work();
  }

  cancel(): void {
    this.trips = [];
  }

  /** Gives up a trip that is waiting for the count: what queued behind it might never get a turn. */
  stopWaiting(): void {
    if (this.isBusy && this.trips[0] === this.stalled) this.cancel();
  }

  private isWorking = false;
  private stalled: Trip | null = null;

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    while (this.trips.length > 0) {
      const [trip] = this.trips;
      const { run } = this;
      const isCurrent = (): boolean => this.trips[0] === trip && (trip.isWanted?.() ?? true);
      let slices = 0;
      const frame = await run.reach(trip.query(this.frame.step), () => {
        // A step just past the count needs one slice of counting, which is no wait.
        if (++slices > 1) this.stalled = trip;
        return isCurrent();
      });
      // A seek that was overtaken by another still shows, or a dragged scrubber might show nothing.
      const isOvertaken = trip.to !== undefined && this.destination !== undefined;
      const arrives = frame && run === this.run && (isCurrent() || isOvertaken);
      this.trips = this.trips.filter((other) => other !== trip);
      if (!arrives) continue;
      if (frame.step !== this.frame.step) [this.previous, this.frame] = [this.frame, frame];
      trip.onArrival?.(frame);
    }
    this.isWorking = false;
  }
}
