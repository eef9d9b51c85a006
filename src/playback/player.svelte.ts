import { outcomeOf } from '../algorithms/events.ts';
import type { Frame } from '../timeline/frame.ts';
import type { Direction, Move, Stride } from '../timeline/moves.ts';
import { Clock, SLOWEST, topSpeed } from './clock.ts';
import type { Cursor } from './cursor.svelte.ts';

export interface PlayRules {
  readonly stride: Stride;
  /** Whether play must halt on reaching this frame. */
  haltsAt?: (frame: Frame) => boolean;
}

/** Steps a second above which overlays would flash. */
const CALM_SPEED = 3;

/** Moves a cursor: by hand, or by the clock. */
export class Player {
  /** 0 when paused. */
  direction = $state<Direction | 0>(0);
  /** `Infinity` stays at the top speed while the count grows. */
  private wantedSpeed = $state(2);
  /** The user's own speed, while `playAt` has set another. */
  private ownSpeed: number | null = null;
  private animation = 0;
  private readonly cursor: Cursor;
  private readonly rules: () => PlayRules;

  constructor(cursor: Cursor, rules: () => PlayRules) {
    this.cursor = cursor;
    this.rules = rules;
  }

  /** In strides a second. */
  get speed(): number {
    return Math.min(this.wantedSpeed, this.topSpeed);
  }

  set speed(speed: number) {
    this.ownSpeed = null;
    this.wantedSpeed = speed >= this.topSpeed ? Infinity : Math.max(SLOWEST, speed);
  }

  get topSpeed(): number {
    return topSpeed(this.cursor.run.progress.steps / this.stepsPerStride());
  }

  get isFast(): boolean {
    return this.direction !== 0 && this.speed > CALM_SPEED;
  }

  /** Before another run: a speed that was fitted to this one would be a blur there. */
  settleSpeed(): void {
    this.wantedSpeed = this.ownSpeed ?? this.speed;
    this.ownSpeed = null;
  }

  seek(step: number): void {
    this.pause();
    this.cursor.seek(step);
  }

  /** Waits for the count while it goes on, and then takes the last step that it found. */
  seekEnd(): void {
    const { run } = this.cursor;
    this.pause();
    this.cursor.cancel();
    this.cursor.enqueue({
      query: () => (api, id) => api.frameAt(id, run.isCounting ? Infinity : run.progress.steps),
    });
  }

  move(move: Move, direction: Direction): void {
    this.pause();
    this.cursor.stopWaiting();
    this.cursor.enqueue({ query: (from) => (api, id) => api.land(id, from, move, direction) });
  }

  step(direction: Direction): void {
    this.move(this.rules().stride, direction);
  }

  toggle(): void {
    if (this.direction === 0) this.play(1);
    else this.pause();
  }

  play(direction: Direction): void {
    const { cursor } = this;
    this.pause();
    cursor.stopWaiting();
    if (direction > 0 && !cursor.isBusy && outcomeOf(cursor.frame.event)) cursor.seek(0);
    this.direction = direction;

    const clock = new Clock();
    const tick = (now: number): void => {
      this.animation = requestAnimationFrame(tick);
      clock.tick(now, this.speed);
      const strides = cursor.isBusy ? 0 : clock.takeSteps();
      if (strides > 0) this.advance(strides, direction);
    };
    this.animation = requestAnimationFrame(tick);
  }

  /** Plays at so many steps a second, whatever the stride. */
  playAt(steps: number): void {
    this.ownSpeed ??= this.speed;
    this.wantedSpeed = Math.max(SLOWEST, steps / this.stepsPerStride());
    this.play(1);
  }

  pause(): void {
    cancelAnimationFrame(this.animation);
    this.direction = 0;
  }

  private advance(strides: number, direction: Direction): void {
    const { stride, haltsAt } = this.rules();
    // Walking a million strides would take too long: leap their average length, and walk the last.
    const leap = haltsAt ? 0 : Math.round((strides - 1) * this.stepsPerStride()) * direction;
    this.cursor.enqueue({
      query: (from) => (api, id) => api.land(id, Math.max(0, from + leap), stride, direction),
      isWanted: () => this.direction === direction,
      onArrival: (frame) => {
        const isAtEdge = direction > 0 ? outcomeOf(frame.event) : frame.step === 0;
        if (isAtEdge || haltsAt?.(frame)) this.pause();
      },
    });
  }

  private stepsPerStride(): number {
    const { step, totals } = this.cursor.run.progress.latest;
    const { placements, undos, checks } = totals;
    // Every digit tried gets one row check.
    const strides = { check: step, digit: checks.row, placement: placements + undos };
    return Math.max(1, step) / Math.max(1, strides[this.rules().stride]);
  }
}
