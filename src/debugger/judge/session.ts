import type { Board } from '../../sudoku/board.ts';
import { EXERCISES, signatureOf } from '../exercises/exercises.ts';
import type { Program, ProgramFile } from '../program.ts';
import type { Recorder, Request } from '../record/recorder.ts';
import { LIMITS } from '../record/recording.ts';
import { Tape } from '../record/tape.ts';
import type { Remark, Result } from '../report.ts';
import { LEETCODE_SIGNATURES } from './entries.ts';
import { faultOf, judge } from './judge.ts';
import { UsedFiles } from './used-files.ts';
import type { Orders } from './orders.ts';
import type { Way } from './ways.ts';

/** A recorder stops itself on time. One that does not is killed this much later. */
const GRACE_SECONDS = 0.75;
/** After Stop, most runs end by themselves in this time. That spares Python seconds of starting again. */
const STOPPING_MS = 200;
/** What it is charged for making us start its runtime again. The real time depends on the machine. */
const RESTART_SECONDS = 0.5;
const DIED = 'Its process ended, and did not say why.';

/** A run may take `seconds`, and must be over when all the runs have taken `until`. */
export interface Allowance {
  seconds: number;
  until: number;
  /** It is cut after so many writes. */
  writes?: number;
}

/** More than the textbook solver makes on the classic example. Most faults show far sooner. */
const OPENING_WRITES = 10_000;

/** A run as the program stands. */
const PLAIN = {
  entry: null,
  args: [],
  input: null,
  isWatched: true,
  seed: 0,
  signatures: [...LEETCODE_SIGNATURES, ...EXERCISES.map(signatureOf)],
  trace: null,
  tree: null,
  others: [],
  seconds: 0,
  mostWrites: null,
  mostSteps: null,
};

/** How the stages share the time. Each leaves some for those after it. */
export const ALLOWANCES = {
  firstRun: { seconds: 1, until: 1, writes: OPENING_WRITES },
  longerFirstRun: { seconds: 3, until: 4 },
  probe: { seconds: 0.5, until: 4.5 },
  opening: { seconds: 3, until: 7, writes: OPENING_WRITES },
  briefRun: { seconds: 0.1, until: 7.5 },
  recording: { seconds: 3, until: 7 },
  plainRun: { seconds: 7, until: 7.5 },
  easier: { seconds: 0.5, until: 8 },
  trials: { seconds: 4, until: 9 },
  chosen: { seconds: LIMITS.seconds, until: LIMITS.seconds },
  wrongTrial: { seconds: 1.5, until: LIMITS.seconds + GRACE_SECONDS, writes: OPENING_WRITES },
  failedTrial: { seconds: 1.5, until: LIMITS.seconds + GRACE_SECONDS },
  fullRecording: { seconds: LIMITS.seconds, until: LIMITS.seconds },
  exercise: { seconds: 3, until: 6 },
  tree: { seconds: LIMITS.seconds, until: LIMITS.seconds },
  // These come after the verdict, which does not wait for them.
  sheet: { seconds: 1, until: Infinity },
  trace: { seconds: 5, until: Infinity },
  mended: { seconds: 5, until: Infinity },
} satisfies Record<string, Allowance>;

/** The runs of one program, within one budget of time. Once it is stopped, every run ends at once. */
export class Session {
  readonly files: UsedFiles;
  readonly recorder: Recorder;
  /** To compile costs nothing, nor does it to start a runtime. */
  spent = 0;
  /** Whether any run has drawn random numbers. */
  usesChance = false;
  private hasKilled = false;
  /** What a script is run with, if the user has given it a last line. */
  private readonly script: Orders;
  private readonly signal: AbortSignal;

  constructor(program: Program, recorder: Recorder, signal: AbortSignal, lastLine?: string) {
    const call = { code: lastLine ?? '' };
    this.script = lastLine === undefined ? {} : { entry: { call, shape: 'rows', boards: [] } };
    this.files = new UsedFiles(program, recorder);
    this.recorder = recorder;
    this.signal = signal;
  }

  get program(): Program {
    return this.files.program;
  }

  get hasLastLine(): boolean {
    return this.script.entry !== undefined;
  }

  get isStopped(): boolean {
    return this.signal.aborted;
  }

  hasTimeFor({ until }: Allowance): boolean {
    return !this.isStopped && this.spent < until;
  }

  /** Runs it on the last of the puzzles, after the others, and judges that with its moves. */
  async record(way: Way, puzzles: Board[], allowance: Allowance): Promise<Result> {
    const puzzle = puzzles.at(-1)!;
    const watched = await this.run(way.orders(puzzles), allowance, () => new Tape(puzzle));
    // Our rewriting can fail on a program that runs well without it.
    const isUnwatchable = watched.ending!.reason === 'ours' && !watched.functions;
    const tape = isUnwatchable ? await this.runPlainly(way, puzzles, allowance) : watched;
    return this.resultOf(tape, way, puzzle, puzzles.length - 1);
  }

  runPlainly(way: Way, puzzles: Board[], allowance: Allowance): Promise<Tape> {
    return this.run({ ...way.orders(puzzles), isWatched: false }, allowance);
  }

  /** Judges one of the calls on a tape. */
  resultOf(tape: Tape, { answer: place, delivery }: Way, puzzle: Board, call: number = 0): Result {
    const { program } = this;
    const recording = { ...tape.recording(puzzle), files: program.files.map(({ name }) => name) };
    const answer = tape.answers.at(call);
    // A script that goes on to other puzzles is judged on its first.
    const isPastIt = tape.follower.hasMovedOn && recording.ending.reason === 'time';
    if (answer || isPastIt) recording.ending = { reason: 'returned', line: null, message: '' };
    const outcome = { ...answer, place, isAsking: tape.isAsking };
    const judgement = judge(recording, outcome);
    const fault = faultOf(recording, judgement, outcome);
    const status = judgement.verdict === 'right' ? tape.exitStatus : 0;
    const remarks: Remark[] = status === 0 ? [] : [{ kind: 'exit-status', status }];
    return { ...judgement, recording, fault, delivery, remarks };
  }

  /** A run that comes upon another of its files is made again, with that one followed too. */
  async run(
    orders: Orders,
    allowance: Allowance,
    newTape: () => Tape = () => new Tape(null),
  ): Promise<Tape> {
    for (;;) {
      const { spent } = this;
      const request = { ...this.requestFor(orders), mostWrites: allowance.writes ?? null };
      const tape = newTape();
      await this.runOnce(request, allowance, tape);
      this.usesChance ||= tape.facts.has('chance');
      for (const [name, isThere] of tape.files) this.files.note(name, isThere);
      const hasSameFiles = this.requestFor(orders).files.length === request.files.length;
      if (this.isStopped || hasSameFiles) return tape;
      this.spent = spent;
    }
  }

  requestFor({ replaced, filling, ...rest }: Orders): Request {
    return { ...PLAIN, ...this.script, ...rest, files: this.filesWith(replaced, filling) };
  }

  async runOnce(wanted: Request, allowance: Allowance, tape: Tape): Promise<void> {
    const { recorder, signal } = this;
    const seconds = Math.max(0, Math.min(allowance.seconds, allowance.until - this.spent));
    // The tape's request is kept in the report, so it holds no file that was not used.
    tape.request = { ...wanted, seconds };
    const patience = recorder.patience ?? 1;
    const request = {
      ...tape.request,
      seconds: seconds * patience,
      others: this.files.othersThan(wanted.files),
    };
    const cutOff = (): void => {
      tape.end('time');
      recorder.kill();
      this.hasKilled = true;
    };
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    const onAbort = (): void => {
      tape.end('user');
      clearTimeout(watchdog);
      watchdog = setTimeout(cutOff, STOPPING_MS);
    };
    let began: number | undefined;
    if (this.hasKilled) this.spent += RESTART_SECONDS;
    this.hasKilled = false;

    signal.addEventListener('abort', onAbort);
    try {
      if (!this.hasTimeFor(allowance)) tape.end(this.isStopped ? 'user' : 'time');
      else
        await recorder.run(request, (items) => {
          began ??= performance.now();
          watchdog ??= setTimeout(cutOff, (seconds + GRACE_SECONDS) * patience * 1000);
          for (const item of items) tape.take(item);
          if (tape.ending?.reason === 'moves' || tape.ending?.reason === 'output') recorder.kill();
        });
    } finally {
      clearTimeout(watchdog);
      signal.removeEventListener('abort', onAbort);
    }
    if (began) this.spent += tape.seconds = (performance.now() - began) / 1000 / patience;
    tape.end('ours', 0, DIED);
    if (tape.ending!.reason === 'time') tape.ending!.seconds = seconds;
  }

  private filesWith(replaced: ProgramFile[] = [], filling?: string): ProgramFile[] {
    const own = this.program.files.map(
      (file) => replaced.find(({ name }) => name === file.name) ?? file,
    );
    if (filling === undefined) return own;
    return [...own, ...this.files.lacked.map((name) => ({ name, text: filling }))];
  }
}
