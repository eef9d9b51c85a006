import { CLASSIC } from '../../puzzles/examples.ts';
import { sizeOf, toLine, type Board } from '../../sudoku/board.ts';
import { judge } from './judge.ts';
import type { Form, Recorder, Request } from '../record/recorder.ts';
import { LIMITS, type Recording } from '../record/recording.ts';
import type { Diagnosis } from '../report.ts';
import { digitIn, Tape } from '../record/tape.ts';

/** A recorder stops itself on time. One that does not is killed this much later. */
const GRACE_SECONDS = 1.5;
const UNWATCHED_SECONDS = 4;
const DIED = 'It ran out of memory, or its process was ended.';

/** A way to call a solver. */
export interface Call {
  entry: string;
  form: Form;
  mustSolveInPlace: boolean;
}

/** One run, judged. */
export interface Attempt extends Diagnosis {
  recording: Recording;
  entry: string | null;
  form?: Form;
}

/** The runs of one program, each within the limits. Once it is stopped, every run ends at once. */
export class Session {
  readonly source: string;
  private readonly recorder: Recorder;
  private readonly signal: AbortSignal;

  constructor(source: string, recorder: Recorder, signal: AbortSignal) {
    this.source = source;
    this.recorder = recorder;
    this.signal = signal;
  }

  get isStopped(): boolean {
    return this.signal.aborted;
  }

  async record(wanted: Partial<Request>, puzzle: Board | null = null): Promise<Tape> {
    const { source, recorder, signal } = this;
    const request: Request = {
      source,
      entry: null,
      boards: [],
      isWatched: true,
      form: 'zeros',
      seconds: LIMITS.seconds,
      ...wanted,
    };
    const tape = new Tape(puzzle);
    const cutOff = (cause: 'time' | 'user'): void => (tape.end(cause), recorder.kill());
    const onAbort = (): void => cutOff('user');
    let watchdog: ReturnType<typeof setTimeout> | undefined;

    if (signal.aborted) return (tape.end('user'), tape);
    signal.addEventListener('abort', onAbort);
    try {
      await recorder.run(request, (items) => {
        watchdog ??= setTimeout(() => cutOff('time'), (request.seconds + GRACE_SECONDS) * 1000);
        for (const item of items) tape.take(item);
        if (tape.ending?.cause === 'moves' || tape.ending?.cause === 'output') recorder.kill();
      });
    } finally {
      clearTimeout(watchdog);
      signal.removeEventListener('abort', onAbort);
    }
    tape.end('crash', 0, DIED);
    return tape;
  }

  /** With no puzzle, the entry takes none and has a board of its own. */
  async solve(
    call: Call,
    puzzle: Board | null,
    seconds: number = LIMITS.seconds,
  ): Promise<Attempt> {
    const { entry, form } = call;
    const request = { entry, form, seconds, boards: puzzle ? [toLine(puzzle)] : [] };
    const attempt = attemptOf(await this.record(request, puzzle), call);
    if (attempt.recording.ending.cause !== 'moves' || !call.mustSolveInPlace) return attempt;
    // A quick language may be near its end at the last move that we can keep.
    const { verdict } = attemptOf(
      await this.record({ ...request, isWatched: false, seconds: UNWATCHED_SECONDS }, puzzle),
      call,
    );
    return { ...attempt, verdict, fault: verdict === 'right' ? null : attempt.fault };
  }
}

export function attemptOf(tape: Tape, call?: Call, puzzle: Board = CLASSIC): Attempt {
  const recording = tape.recording(puzzle);
  const { returned = '', cells = [] } = tape.answers[0] ?? {};
  const size = sizeOf(recording.puzzle);
  const isPassedBoard = cells.length === recording.puzzle.length;
  const left = isPassedBoard
    ? cells.map((value) => digitIn(value, size))
    : tape.puzzle
      ? tape.board
      : puzzle;
  const mustSolveInPlace = call?.mustSolveInPlace ?? false;
  return {
    ...judge(recording, { left, returned, mustSolveInPlace }),
    recording,
    entry: call?.entry ?? null,
    form: call?.mustSolveInPlace ? undefined : call?.form,
  };
}
