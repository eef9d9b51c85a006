import type { Frame } from '../search/frame.ts';
import { firstFrameOf } from './identity.ts';
import type { OpenRuns } from './open-runs.svelte.ts';

import type { RemoteRun } from './remote-run.svelte.ts';
import type { Run } from './run.ts';
import type { Arrival } from './worker/hosted-run.ts';
import type { Target } from './worker/targets.ts';

/** Works out a target when its request's turn comes. */
export type Route = () => Promise<Target>;

interface Request {
  target: Target | Route;
  /** Play's requests have this, as they lapse when it pauses. */
  signal?: AbortSignal;
  onArrival?: (arrival: Arrival) => void;
}

/** A run and the frame of it that is on screen. Only one request is with the worker at a time. */
export class Cursor {
  remote: RemoteRun;
  frame: Frame;
  /** Which of the positions between this step and the next is shown. With 0, the step itself is. */
  substep = $state(0);
  /** The frame on screen and those that follow it, as many as `lookAhead` has asked for. */
  ahead = $state.raw<readonly Frame[]>([]);
  /** The frame shown before this one. It is for animation alone. */
  previous = $state.raw<Frame | null>(null);
  /** The request under way, then those that wait their turn. */
  private requests = $state.raw<Request[]>([]);
  private isWorking = false;
  /** Whether the frame on screen is only there until the worker sends the run's own. */
  private isStandIn = true;
  private readonly runs: OpenRuns;
  private readonly lookAhead: () => number;

  constructor(runs: OpenRuns, run: Run, lookAhead: () => number) {
    this.runs = runs;
    this.lookAhead = lookAhead;
    this.remote = $state.raw(runs.use(run));
    this.frame = $state.raw(firstFrameOf(run));
  }

  get isBusy(): boolean {
    return this.requests.length > 0;
  }

  /** Whether the user has asked to be somewhere, and is not there yet. */
  get isSeeking(): boolean {
    return this.requests.some((request) => !request.signal);
  }

  get isCounting(): boolean {
    return this.runs.isCounting;
  }

  get isAtEnd(): boolean {
    const { isFinished, steps } = this.remote.progress;
    return isFinished && this.frame.step === steps;
  }

  /** At the last step of a count that has stopped short of the end. */
  get isAtRest(): boolean {
    return this.remote.isResting && this.frame.step >= this.remote.progress.steps;
  }

  get hasGoneBack(): boolean {
    return (this.previous?.step ?? 0) > this.frame.step;
  }

  /** The step being sought, if there is one. */
  get destination(): number | undefined {
    return this.sought?.step;
  }

  /** The substep that is shown, or is being sought. */
  get wantedSubstep(): number {
    return this.sought ? (this.sought.substep ?? 0) : this.substep;
  }

  private get sought(): (Target & { kind: 'step' }) | undefined {
    return this.requests.map(knownTarget).findLast((target) => target?.kind === 'step');
  }

  /** A run that has the frame on screen in common with this one need not blank it meanwhile. */
  open(run: Run, keepsFrame: boolean): void {
    const left = this.remote;
    this.cancel();
    this.remote = this.runs.use(run);
    this.runs.release(left);
    this.ahead = [];
    this.previous = null;
    this.isStandIn = true;
    this.substep = 0;
    if (!keepsFrame) this.frame = firstFrameOf(run);
  }

  /** Only the latest seek counts: it takes the place of whatever has not arrived. */
  seek(target: Target): void {
    this.cancel();
    this.enqueue({ target });
  }

  /** Waits its turn, so that five quick presses are five steps, even from a step still sought. */
  enqueue(request: Request): void {
    this.requests = [...this.requests, request];
    void this.work();
  }

  /** Acts once the requests before it have arrived, unless they are given up. */
  thenDo(action: () => void): void {
    if (this.isBusy) this.enqueue({ target: { kind: 'here' }, onArrival: action });
    else action();
  }

  get isWaitingToDo(): boolean {
    return this.requests.some((request) => knownTarget(request)?.kind === 'here');
  }

  cancel(): void {
    if (this.isBusy) this.remote.hosted.giveUp();
    this.requests = [];
  }

  /** A search for the end then settles for the last step counted. Any other wait is given up. */
  stopCounting(): void {
    if (!this.isBusy || knownTarget(this.requests[0])?.kind !== 'end') this.cancel();
    this.runs.stopCounting();
  }

  /** What the action asks for goes before the requests that wait, and does not cancel them. */
  private actFirst(action: () => void): void {
    const waiting = this.requests;
    this.requests = [];
    action();
    this.requests = [...this.requests, ...waiting];
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    while (this.isBusy) {
      const [request] = this.requests;
      const { remote, frame } = this;
      const { signal } = request;
      const target = typeof request.target === 'function' ? await request.target() : request.target;
      const arrival = await remote.hosted.reach({
        from: frame.step,
        target,
        lookAhead: this.lookAhead(),
      });
      const isCurrent = this.requests[0] === request && !signal?.aborted;
      // A seek that was overtaken by another still shows, or a dragged scrubber might show nothing.
      const isOvertaken = knownTarget(request)?.kind === 'step' && this.destination !== undefined;
      this.requests = this.requests.filter((other) => other !== request);
      if (!arrival || remote !== this.remote || !(isCurrent || isOvertaken)) continue;
      if (this.isStandIn || arrival.frame.step !== this.frame.step) {
        this.previous = this.frame;
        this.frame = arrival.frame;
      }
      if (target.kind !== 'here') this.substep = (target.kind === 'step' && target.substep) || 0;
      this.isStandIn = false;
      this.ahead = arrival.ahead;
      if (isCurrent && target.kind === 'here') this.actFirst(() => request.onArrival?.(arrival));
      else if (isCurrent) request.onArrival?.(arrival);
    }
    this.isWorking = false;
  }
}

function knownTarget({ target }: Request): Target | undefined {
  return typeof target === 'function' ? undefined : target;
}
