import type { Frame } from '../search/frame.ts';
import type { Direction, Jump, Stride } from '../search/jumps.ts';
import { Clock, READING_SPEED, SLOWEST, topSpeed } from './clock.ts';
import type { Cursor } from './cursor.svelte.ts';
import type { Target } from './worker/targets.ts';

/** How to step. A feature of the page may give its own. */
export interface PlayRules {
  readonly stride: Stride;
  /** How many frames each arrival brings, from its own on. */
  readonly lookAhead?: number;
  /** With this, play goes one step at a time, and pauses wherever it says so. */
  readonly haltsAt?: (ahead: readonly Frame[]) => boolean;
  /** Where a jump lands, if the run's own steps do not decide that. Fast play does without it. */
  readonly land?: (jump: Jump, direction: Direction) => Promise<Target>;
}

/** Strides a second. With no stride, they are single steps. */
export interface Pace {
  speed: number;
  stride?: Stride;
}

/** The pace at a step. A race, say, sets its own, and leaves the user's speed alone. */
export type Tempo = (step: number) => Pace;

const OPENING_SPEED = 2;

/** Calls back before the next repaint. */
export type NextFrame = (callback: (now: number) => void) => void;

/** Moves a cursor: by hand, or by the clock. */
export class Player {
  /** 0 when paused. */
  direction = $state<Direction | 0>(0);
  /** Whether the user has ever set the speed. */
  hasChosenSpeed = false;
  /** `Infinity` stays at the top speed while the count grows. */
  private wantedSpeed = $state(OPENING_SPEED);
  /** It lasts through a pause, until the run ends or the user takes another control. */
  private tempo = $state.raw<Tempo | null>(null);
  private playing = new AbortController();
  private readonly cursor: Cursor;
  private readonly rules: () => PlayRules;
  private readonly nextFrame: NextFrame;

  constructor(cursor: Cursor, rules: () => PlayRules, nextFrame: NextFrame) {
    this.cursor = cursor;
    this.rules = rules;
    this.nextFrame = nextFrame;
  }

  /** In strides a second. */
  get speed(): number {
    if (this.tempo) return Math.max(SLOWEST, this.tempo(this.cursor.frame.step).speed);
    return Math.min(this.wantedSpeed, this.topSpeed);
  }

  get topSpeed(): number {
    return topSpeed(this.cursor.remote.progress.steps / this.stepsPerStride());
  }

  get stepsASecond(): number {
    return this.speed * this.stepsPerStride();
  }

  get isFast(): boolean {
    return this.direction !== 0 && this.speed > READING_SPEED;
  }

  setSpeed(speed: number): void {
    this.tempo = null;
    this.hasChosenSpeed = true;
    this.wantedSpeed = speed >= this.topSpeed ? Infinity : Math.max(SLOWEST, speed);
  }

  /** Before another run: the top speed of this one would be a blur there. */
  settleSpeed(): void {
    this.stop();
    this.wantedSpeed = this.speed;
  }

  seek(step: number, substep?: number): void {
    this.stop();
    this.cursor.seek({ kind: 'step', step, substep });
  }

  /** Waits for the count while it goes on, and then takes the last step that it found. */
  seekEnd(): void {
    this.stop();
    this.cursor.seek({ kind: 'end' });
  }

  jump(jump: Jump, direction: Direction): void {
    this.stop();
    const { land } = this.rules();
    this.cursor.enqueue({
      target: land ? () => land(jump, direction) : { kind: 'jump', jump, direction },
    });
  }

  step(direction: Direction): void {
    this.jump(this.rules().stride, direction);
  }

  /** If a step is still being sought, play begins from there. */
  play(direction: Direction): void {
    const { cursor } = this;
    if (direction < 0) this.tempo = null;
    this.pause();
    if (direction > 0 && !cursor.isBusy && cursor.isAtEnd) cursor.seek({ kind: 'step', step: 0 });
    if (direction > 0 && cursor.isAtRest) cursor.remote.keepCounting();
    this.direction = direction;

    const clock = new Clock();
    const { signal } = (this.playing = new AbortController());
    // Also on each arrival, in case a tick has come meanwhile: waiting for the next would drop a frame.
    const catchUp = (): void => {
      const strides = cursor.isBusy ? 0 : clock.takeSteps();
      if (strides > 0) this.advance(strides, direction, catchUp);
    };
    const tick = (now: number): void => {
      if (signal.aborted) return;
      this.nextFrame(tick);
      clock.tick(now, this.speed);
      catchUp();
    };
    this.nextFrame(tick);
  }

  /** For when play begins. */
  setTempo(tempo: Tempo): void {
    this.tempo = tempo;
  }

  playAt(tempo: Tempo): void {
    this.setTempo(tempo);
    this.play(1);
  }

  pause(): void {
    this.playing.abort();
    this.direction = 0;
  }

  private stop(): void {
    this.pause();
    this.tempo = null;
  }

  private get stride(): Stride {
    if (!this.tempo) return this.rules().stride;
    return this.tempo(this.cursor.frame.step).stride ?? 'check';
  }

  private advance(strides: number, direction: Direction, goOn: () => void): void {
    const { haltsAt, land } = this.rules();
    // Walking a million strides would take too long: leap their average length, and walk the last.
    // A tempo's larger strides lead up to a step that must not be passed over.
    const isExact = haltsAt || (this.tempo && this.stride !== 'check');
    const leap = isExact ? 0 : Math.round((strides - 1) * this.stepsPerStride()) * direction;
    // Play does not wake a count that rests: it ends at the last step counted.
    const { frame, remote } = this.cursor;
    const isPastCount =
      direction > 0 && remote.isResting && frame.step + leap + 1 >= remote.progress.steps;
    if (isPastCount) return this.seek(remote.progress.steps);
    this.cursor.enqueue({
      target:
        land && !this.isFast
          ? () => land(this.stride, direction)
          : { kind: 'jump', jump: this.stride, direction, leap },
      signal: this.playing.signal,
      onArrival: ({ frame, ahead }) => {
        if (direction > 0 ? this.cursor.isAtEnd : frame.step + this.cursor.substep === 0)
          this.stop();
        else if (haltsAt?.(ahead)) this.pause();
        else goOn();
      },
    });
  }

  private stepsPerStride(): number {
    const { step, totals } = this.cursor.remote.progress.latest;
    const { placements, undos, checks } = totals;
    // Every digit that is tried gets the first check.
    const strides = { check: step, digit: Object.values(checks)[0], placement: placements + undos };
    return Math.max(1, step) / Math.max(1, strides[this.stride]);
  }
}
