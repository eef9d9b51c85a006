// A worker that takes in what a sandbox records, and judges it. None of the user's code runs here.
import { expose, transfer } from 'comlink';
import { examine, type Examination } from '../../debugger/judge/examine.ts';
import type { Item, Recorder } from '../../debugger/record/recorder.ts';
import type { Report } from '../../debugger/report.ts';

export type Engine = 'python' | 'javascript';

/** Only the page can make a frame. */
export interface Host {
  /** Settles once the sandbox listens at the other end of the port. */
  start(engine: Engine, port: MessagePort): Promise<void>;
  end(engine: Engine): void;
}

const ports: Partial<Record<Engine, Promise<MessagePort>>> = {};
let examination = new AbortController();

function recorderOf(engine: Engine, host: Host): Recorder {
  let finish = (): void => {};
  let port: MessagePort | null = null;

  function discard(): void {
    port?.close();
    port = null;
    delete ports[engine];
    host.end(engine);
  }

  async function connect(): Promise<MessagePort> {
    const { port1, port2 } = new MessageChannel();
    await host.start(engine, transfer(port2, [port2]));
    return port1;
  }

  return {
    async run(request, take) {
      const finished = new Promise<void>((resolve) => (finish = resolve));
      const connecting = (ports[engine] ??= connect());
      connecting.catch(discard);
      port = (await Promise.race([connecting, finished])) ?? null;
      if (!port) return;
      port.onmessage = ({ data }) => {
        const items = itemsIn(data);
        if (items) take(items);
        if (items && items.at(-1)?.[0] !== 'end') return;
        // Python takes seconds to start, so it is kept for as long as it works.
        if (!items || engine !== 'python') discard();
        port = null;
        finish();
      };
      port.postMessage(JSON.stringify(request));
      return finished;
    },
    kill() {
      // One that is still starting runs nothing yet, and will be ready for the next time.
      if (port) discard();
      finish();
    },
  };
}

function itemsIn(batch: unknown): Item[] | null {
  return typeof batch === 'string' ? JSON.parse(batch) : null;
}

const examiner = {
  examine(wanted: Examination, host: Host): Promise<Report> {
    examination = new AbortController();
    return examine(
      wanted,
      recorderOf(wanted.language === 'python' ? 'python' : 'javascript', host),
      examination.signal,
    );
  },
  stop: (): void => examination.abort(),
};

export type Examiner = typeof examiner;

expose(examiner);
