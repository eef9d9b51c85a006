// A worker that takes in what a sandbox records, and judges it. None of the user's code runs here.
import { expose, transfer } from 'comlink';
import type { Argument } from '../../../../debugger/exercises/parameters.ts';
import { retrace } from '../../../../debugger/explain/retrace.ts';
import { Session } from '../../../../debugger/judge/session.ts';
import type { Program } from '../../../../debugger/program.ts';
import type { Recording } from '../../../../debugger/record/recording.ts';
import type { NoTrace, Trace } from '../../../../debugger/record/trace.ts';
import { examine, type Examination, type Listener } from '../../../../debugger/judge/examine.ts';
import type { Item, Recorder } from '../../../../debugger/record/recorder.ts';
import type { Report } from '../../../../debugger/report.ts';
import { answersOf } from '../../../../debugger/tasks/answers.ts';
import { readPuzzles } from '../../../../sudoku/read/read.ts';

export type Engine = 'python' | 'javascript';

/** Only the page can make a frame. */
export interface Sandboxes {
  /** Settles once the sandbox listens at the other end of the port. */
  start(engine: Engine, port: MessagePort): Promise<void>;
  end(engine: Engine): void;
}

const ports: Partial<Record<Engine, Promise<MessagePort>>> = {};
let examination = new AbortController();
let latestJob: Promise<unknown> = Promise.resolve();

function discard(engine: Engine, sandboxes: Sandboxes): void {
  void ports[engine]?.then(
    (port) => port.close(),
    () => {},
  );
  delete ports[engine];
  sandboxes.end(engine);
}

/** The sandbox is started if there is none. */
function portOf(engine: Engine, sandboxes: Sandboxes): Promise<MessagePort> {
  async function connect(): Promise<MessagePort> {
    const { port1, port2 } = new MessageChannel();
    await sandboxes.start(engine, transfer(port2, [port2]));
    return port1;
  }
  const connecting = (ports[engine] ??= connect());
  connecting.catch(() => discard(engine, sandboxes));
  return connecting;
}

function recorderOf(engine: Engine, sandboxes: Sandboxes): Recorder {
  let finish = (): void => {};
  let port: MessagePort | null = null;

  function end(isFit: boolean): void {
    // One that is still starting runs nothing yet, and will be ready for the next time.
    if (port) port.onmessage = null;
    if (port && !isFit) discard(engine, sandboxes);
    port = null;
    finish();
  }

  return {
    async run(request, take) {
      const finished = new Promise<void>((resolve) => (finish = resolve));
      port = (await Promise.race([portOf(engine, sandboxes), finished])) ?? null;
      if (!port) return;
      port.onmessage = ({ data }) => {
        const items = itemsIn(data);
        if (items) take(items);
        if (port && (!items || items.at(-1)?.[0] === 'ready')) end(items !== null);
      };
      port.postMessage(JSON.stringify(request));
      return finished;
    },
    kill: () => end(false),
  };
}

function itemsIn(batch: unknown): Item[] | null {
  return typeof batch === 'string' ? JSON.parse(batch) : null;
}

/** One job has the sandbox at a time. */
function withRecorder<T>(
  { language }: Program,
  sandboxes: Sandboxes,
  job: (recorder: Recorder, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  examination = new AbortController();
  const { signal } = examination;
  const run = async (): Promise<T> => {
    // Python takes seconds to start, so it is kept for as long as it works.
    discard('javascript', sandboxes);
    const result = await job(
      recorderOf(language === 'python' ? 'python' : 'javascript', sandboxes),
      signal,
    );
    discard('javascript', sandboxes);
    return result;
  };
  return (latestJob = latestJob.then(run, run));
}

const examiner = {
  examine: (
    wanted: Examination,
    sandboxes: Sandboxes,
    listener: Required<Listener>,
  ): Promise<Report> =>
    withRecorder(wanted.program, sandboxes, (recorder, signal) =>
      examine(wanted, recorder, signal, listener),
    ),
  retrace: (
    program: Program,
    recording: Recording,
    moves: number[],
    sandboxes: Sandboxes,
  ): Promise<Trace | NoTrace> =>
    withRecorder(program, sandboxes, (recorder, signal) =>
      retrace(new Session(program, recorder, signal), recording, moves),
    ),
  answers: (
    program: Program,
    name: string,
    calls: Argument[][],
    sandboxes: Sandboxes,
  ): Promise<Argument[]> =>
    withRecorder(program, sandboxes, (recorder, signal) =>
      answersOf(new Session(program, recorder, signal), name, calls),
    ),
  readPuzzles,
  warmUp(sandboxes: Sandboxes): void {
    portOf('python', sandboxes);
  },
  stop: (): void => examination.abort(),
};

export type Examiner = typeof examiner;

expose(examiner);
