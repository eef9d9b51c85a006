import { sep } from 'node:path';
import { onExit } from 'signal-exit';
import { codeOf, type ProgramFile } from '../../debugger/program.ts';
import type { Item, Recorder, Request } from '../../debugger/record/recorder.ts';
import { copyPathOf } from './places.ts';
import type { ProgramFolder } from './program-files.ts';
import { RecorderProcess } from './recorder-process.ts';
import { environmentFor, type Launch } from './runtimes.ts';
import { Scratch } from './scratch.ts';
import type { RunLanguage, Toolbox } from './toolbox.ts';

const USES_NODE = /\b(require|import|export|process|Buffer|globalThis|global|module|await)\b/;

/** Records one program on this machine's runtime, with its writes sent to a scratch folder. */
export class LocalRecorder implements Recorder {
  patience = 1;
  /** The least share of a core that a run had, of those that ran out of time. */
  leastShare = 1;
  prepare?: Recorder['prepare'];
  private isHurried = false;
  private running?: RecorderProcess;
  private spare?: RecorderProcess;
  /** The process that serves one request after another. */
  private lasting?: RecorderProcess;
  private readonly launch: Launch | string;
  private readonly folder: ProgramFolder;
  private readonly scratch: Scratch;

  constructor(launch: Launch | string, folder: ProgramFolder, scratch: Scratch) {
    this.launch = launch;
    this.folder = folder;
    this.scratch = scratch;
    if (typeof launch !== 'string' && launch.batchLineOf)
      this.prepare = this.compile.bind(this, launch);
  }

  async run(request: Request, take: (items: Item[]) => void): Promise<void> {
    const { launch } = this;
    if (typeof launch === 'string') return take([['end', 'ours', [], launch]]);
    this.scratch.fill(this.folder.folders[0], request.files);
    const needsOwn = launch.servesOne && !this.canShare(request);
    const process = (this.running = needsOwn ? this.fresh(launch) : this.shared(launch));
    let isLate = true;
    await process.run(launch.lineOf(request, needsOwn), needsOwn, (items) => {
      const end = items.find((item) => item[0] === 'end');
      if (end) isLate = end[1] === 'time';
      take(items.map((item) => this.withShortPaths(item)));
    });
    if (isLate && request.mostSteps === null)
      this.leastShare = Math.min(this.leastShare, process.share);
  }

  /** For another examination, with more time. */
  beginAgain(patience: number): void {
    this.patience = patience;
    this.leastShare = 1;
  }

  hurry(): void {
    this.isHurried = true;
  }

  kill(): void {
    this.running?.kill();
  }

  fileNamed(name: string): ProgramFile | null {
    return this.folder.fileNamed(name);
  }

  end(): void {
    for (const process of [this.running, this.spare, this.lasting]) process?.kill();
  }

  private async compile(
    launch: Launch,
    unedited: ProgramFile[],
    requests: Request[],
  ): Promise<void> {
    const line = launch.batchLineOf!(unedited, requests);
    if (line) await (this.running = this.shared(launch)).run(line, false, () => {});
  }

  /** A program that names nothing of Node's does the same with the page's stand-ins. */
  private canShare({ mostSteps, files }: Request): boolean {
    if (mostSteps !== null) return true;
    return this.isHurried && !USES_NODE.test(codeOf({ language: 'javascript', files }));
  }

  private shared(launch: Launch): RecorderProcess {
    if (!this.lasting?.isAlive) this.lasting = this.next(launch);
    return this.lasting;
  }

  /** The process for the next request starts up while this one runs. */
  private fresh(launch: Launch): RecorderProcess {
    const process = this.next(launch);
    this.spare = this.next(launch);
    return process;
  }

  private next({ command }: Launch): RecorderProcess {
    const { spare, scratch, folder } = this;
    this.spare = undefined;
    if (spare?.isAlive) return spare;
    const env = environmentFor(scratch.temporary, folder.seal);
    return new RecorderProcess(
      [...command, scratch.writable, ...folder.folders],
      folder.folders[0],
      env,
    );
  }

  /** A message names a file as the program knows it, and tells nothing of this machine. */
  private withShortPaths(item: Item): Item {
    if (item[0] !== 'end') return item;
    const [, reason, lines, message] = item;
    const copies = copyPathOf(this.scratch.writable, '');
    const home = this.folder.folders[0] + sep;
    return ['end', reason, lines, message.replaceAll(copies, '').replaceAll(home, '')];
  }
}

/** Lends a recorder. No process outlasts it, even on Ctrl+C. */
export async function withRecorder<T>(
  toolbox: Toolbox,
  language: RunLanguage,
  folder: ProgramFolder,
  use: (recorder: LocalRecorder) => Promise<T>,
): Promise<T> {
  const scratch = new Scratch(folder.seal?.own ?? toolbox.root);
  const runtime = await toolbox.runtimeFor(language);
  const launch = typeof runtime === 'string' ? runtime : runtime(scratch, folder.seal);
  const recorder = new LocalRecorder(launch, folder, scratch);
  const stopListening = onExit(() => recorder.end());
  try {
    return await use(recorder);
  } finally {
    recorder.end();
    stopListening();
  }
}
