import type { Algorithm } from '../algorithms/names.ts';
import type { Board } from '../sudoku/board.ts';
import { firstFrame, type Frame } from '../timeline/frame.ts';
import { Run, type Query } from './remote-run.svelte.ts';

/** A place to go, given the step that the cursor is at by then. */
export interface Request {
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
  /** The request under way, then those that wait their turn. */
  private requests = $state.raw<Request[]>([]);

  constructor(run: Run) {
    this.run = $state.raw(run);
    this.frame = $state.raw(firstFrame(run.puzzle));
  }

  get isBusy(): boolean {
    return this.requests.length > 0;
  }

  get hasGoneBack(): boolean {
    return (this.previous?.step ?? 0) > this.frame.step;
  }

  /** The step being sought, if there is one. */
  get destination(): number | undefined {
    return this.requests.at(-1)?.to;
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
    this.enqueue({ to: step, query: () => (api, id) => api.frameAt(id, step) });
  }

  /** Waits its turn, so that five quick presses are five steps. */
  enqueue(request: Request): void {
    this.requests = [...this.requests, request];
    void this.work();
  }

  cancel(): void {
    this.requests = [];
  }

  /** Gives up a request that is waiting for the count: what queued behind it might never get a turn. */
  stopWaiting(): void {
    if (this.isBusy && this.requests[0] === this.stalled) this.cancel();
  }

  private isWorking = false;
  private stalled: Request | null = null;

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    while (this.requests.length > 0) {
      const [request] = this.requests;
      const { run } = this;
      const isCurrent = (): boolean =>
        this.requests[0] === request && (request.isWanted?.() ?? true);
      let slices = 0;
      const frame = await run.reach(request.query(this.frame.step), () => {
        // A step just past the count needs one slice of counting, which is no wait.
        if (++slices > 1) this.stalled = request;
        return isCurrent();
      });
      // A seek that was overtaken by another still shows, or a dragged scrubber might show nothing.
      const isOvertaken = request.to !== undefined && this.destination !== undefined;
      const arrives = frame && run === this.run && (isCurrent() || isOvertaken);
      this.requests = this.requests.filter((other) => other !== request);
      if (!arrives) continue;
      if (frame.step !== this.frame.step) [this.previous, this.frame] = [this.frame, frame];
      request.onArrival?.(frame);
    }
    this.isWorking = false;
  }
}
