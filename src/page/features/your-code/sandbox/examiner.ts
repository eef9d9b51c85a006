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

/** One channel serves all the jobs. Over several, one job's `end` could overtake the next one's `start`. */
let sandboxes: Sandboxes;
const ports: Partial<Record<Engine, Promise<MessagePort>>> = {};
let stopping = new AbortController();
let latestJob: Promise<unknown> = Promise.resolve();

function discard(engine: Engine): void {
  void ports[engine]?.then(
    (port) => port.close(),
    () => {},
  );
  delete ports[engine];
  sandboxes.end(engine);
}

/** The sandbox is started if there is none. */
function portOf(engine: Engine): Promise<MessagePort> {
  async function connect(): Promise<MessagePort> {
    const { port1, port2 } = new MessageChannel();
    await sandboxes.start(engine, transfer(port2, [port2]));
    return port1;
  }
  const connecting = (ports[engine] ??= connect());
  // One that was ended as it started fails late, when another may have taken its place.
  connecting.catch(() => ports[engine] === connecting && discard(engine));
  return connecting;
}

function recorderOf(engine: Engine): Recorder {
  let finish = (): void => {};
  let port: MessagePort | null = null;

  function end(isFit: boolean): void {
    // One that is still starting runs nothing yet, and will be ready for the next time.
    if (port) port.onmessage = null;
    if (port && !isFit) discard(engine);
    port = null;
    finish();
  }

  return {
    async run(request, take) {
      const finished = new Promise<void>((resolve) => (finish = resolve));
      port = (await Promise.race([portOf(engine), finished])) ?? null;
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
  job: (recorder: Recorder) => Promise<T>,
): Promise<T> {
  const run = async (): Promise<T> => {
    // Python takes seconds to start, so it is kept for as long as it works.
    discard('javascript');
    const result = await job(recorderOf(language === 'python' ? 'python' : 'javascript'));
    discard('javascript');
    return result;
  };
  return (latestJob = latestJob.then(run, run));
}

/** The signal for a job that `stop` is to end. */
function stoppable(): AbortSignal {
  stopping = new AbortController();
  return stopping.signal;
}

const examiner = {
  use(host: Sandboxes): void {
    sandboxes = host;
  },
  examine(wanted: Examination, listener: Required<Listener>): Promise<Report> {
    const signal = stoppable();
    return withRecorder(wanted.program, (recorder) => examine(wanted, recorder, signal, listener));
  },
  answers(program: Program, name: string, calls: Argument[][]): Promise<Argument[]> {
    const signal = stoppable();
    return withRecorder(program, (recorder) =>
      answersOf(new Session(program, recorder, signal), name, calls),
    );
  },
  /** It may be waiting behind a search, which is what Stop then ends. */
  retrace(program: Program, recording: Recording, moves: number[]): Promise<Trace | NoTrace> {
    const { signal } = new AbortController();
    return withRecorder(program, (recorder) =>
      retrace(new Session(program, recorder, signal), recording, moves),
    );
  },
  readPuzzles,
  warmUp(): void {
    portOf('python');
  },
  stop: (): void => stopping.abort(),
};

export type Examiner = typeof examiner;

expose(examiner);
