import { proxy, wrap } from 'comlink';
import type { Argument } from '../../../../debugger/exercises/parameters.ts';
import type { Examination, Listener } from '../../../../debugger/judge/examine.ts';
import type { Program } from '../../../../debugger/program.ts';
import type { Recording } from '../../../../debugger/record/recording.ts';
import type { NoTrace, Trace } from '../../../../debugger/record/trace.ts';
import type { Report } from '../../../../debugger/report.ts';
import { gunzip } from '../../../../debugger/saved-report.ts';
import type { ReadResult } from '../../../../sudoku/read/read.ts';
import type { Engine, Examiner, Sandboxes } from './examiner.ts';
import ExaminerWorker from './examiner.ts?worker&inline';
import { openSandbox, type Sandbox } from './frame.ts';
import javascript from './javascript-worker.ts?bundled';
import python from './python-worker.ts?bundled';

export type Stage = 'loading' | 'starting' | 'running';

/** Not left to the sandbox, where WebKit cannot read a blob. */
async function unpack(packed: Record<string, string>): Promise<Record<string, ArrayBuffer>> {
  const files: Record<string, ArrayBuffer> = {};
  for (const name in packed) files[name] = await gunzip(packed[name]).arrayBuffer();
  return files;
}

/** The page's side of running a program. */
export class Runner {
  private readonly examiner = wrap<Examiner>(new ExaminerWorker());
  private readonly sandboxes: Partial<Record<Engine, Sandbox>> = {};
  private readonly loadPython: () => Promise<Record<string, string>>;
  private isWarm = false;
  private pythonStage: Stage = 'loading';
  private onstage: (stage: Stage) => void = () => {};

  constructor(loadPython: () => Promise<Record<string, string>>) {
    this.loadPython = loadPython;
    this.examiner.use(proxy(this.host));
  }

  examine(
    wanted: Examination,
    signal: AbortSignal,
    { onStage, ...listener }: Required<Listener> & { onStage(stage: Stage): void },
  ): Promise<Report> {
    const isPython = wanted.program.language === 'python';
    this.onstage = isPython ? onStage : () => {};
    onStage(isPython ? this.pythonStage : 'running');
    return this.until(signal, this.examiner.examine(wanted, proxy(listener)));
  }

  answers(
    program: Program,
    name: string,
    calls: Argument[][],
    signal: AbortSignal,
  ): Promise<Argument[]> {
    return this.until(signal, this.examiner.answers(program, name, calls));
  }

  readPuzzles(text: string): Promise<ReadResult> {
    return this.examiner.readPuzzles(text);
  }

  /** Starts Python, unless it is there already. None of the user's code is run. */
  warmUp(): void {
    if (this.isWarm) return;
    this.isWarm = true;
    this.examiner.warmUp();
  }

  retrace(program: Program, recording: Recording, moves: number[]): Promise<Trace | NoTrace> {
    return this.examiner.retrace(program, recording, moves);
  }

  // Only a classic worker can load a program as a script, and Pyodide runs only in a module.
  private readonly host: Sandboxes = {
    start: (engine, port) =>
      engine === 'python'
        ? this.startPython(port)
        : (this.sandboxes.javascript = openSandbox(javascript, 'classic', {}, port)).ready,
    end: (engine) => {
      this.sandboxes[engine]?.end();
      if (engine === 'python') this.pythonStage = 'loading';
    },
  };

  private until<T>(signal: AbortSignal, job: Promise<T>): Promise<T> {
    const stop = (): unknown => this.examiner.stop();
    signal.addEventListener('abort', stop);
    return job.finally(() => signal.removeEventListener('abort', stop));
  }

  private async startPython(port: MessagePort): Promise<void> {
    this.onstage((this.pythonStage = 'loading'));
    const files = await unpack(await this.loadPython());
    this.onstage((this.pythonStage = 'starting'));
    await (this.sandboxes.python = openSandbox(python, 'module', files, port)).ready;
    this.onstage((this.pythonStage = 'running'));
  }
}
