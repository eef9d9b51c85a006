import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import pidusage from 'pidusage';
import { BATCH_MARK, type Item } from '../../debugger/record/recorder.ts';
import { LIMITS } from '../../debugger/record/recording.ts';

const IS_WINDOWS = process.platform === 'win32';
const MEMORY_CHECK_MS = IS_WINDOWS ? 1000 : 100;
const LONGEST_COMPLAINT = 2000;

type Take = (items: Item[]) => void;

/** A runtime that serves requests for as long as it lives, and whatever it starts. */
export class RecorderProcess {
  isAlive = true;
  private readonly child: ChildProcessWithoutNullStreams;
  private take: Take = () => {};
  private settle = (): void => {};
  private hasAnswered = false;
  private complaint = '';
  /** Its clock and its processor's time in milliseconds, at each look since the request. */
  private samples: { at: number; used: number }[] = [];

  constructor([command, ...args]: string[], cwd: string, env: NodeJS.ProcessEnv) {
    // As the leader of a group of its own, it can be ended with all its children.
    const child = (this.child = spawn(command, args, { cwd, env, detached: !IS_WINDOWS }));
    child.stdin.on('error', () => {});
    child.stderr.on(
      'data',
      (text) => (this.complaint = (this.complaint + text).slice(0, LONGEST_COMPLAINT)),
    );
    createInterface(child.stdout).on('line', (line) => this.hear(line));
    child.on('error', ({ message }) => (this.complaint = message));
    // Its children may hold the pipes open, and those close only once they are gone too.
    child.on('exit', () => this.killGroup());
    child.on('close', () => this.close());
    this.watchMemory();
  }

  /** How much of one core it has had for its latest request. */
  get share(): number {
    const first = this.samples.at(0);
    const last = this.samples.at(-1);
    return first && last !== first ? (last!.used - first.used) / (last!.at - first.at) : 1;
  }

  run(request: string, isLast: boolean, take: Take): Promise<void> {
    this.take = take;
    this.hasAnswered = false;
    this.complaint = '';
    this.samples = [];
    this.child.stdin.write(`${request}\n`);
    if (isLast) this.child.stdin.end();
    return new Promise((resolve) => (this.settle = resolve));
  }

  kill(): void {
    if (!this.isAlive) return;
    this.isAlive = false;
    this.killGroup();
    for (const stream of this.child.stdio) stream?.destroy();
    this.settle();
  }

  private hear(line: string): void {
    if (!this.isAlive || line === '') return;
    // Any other line was written past the streams that the recorder replaces.
    if (!line.startsWith(BATCH_MARK)) {
      if (this.hasAnswered) this.take([['print', `${line}\n`]]);
      else this.complaint += `${line}\n`;
      return;
    }
    const items = parseBatch(line);
    this.hasAnswered = true;
    this.take(items);
    if (items.at(-1)?.[0] === 'ready') this.settle();
  }

  /** If the recorder has said how the run ended, this changes nothing. */
  private close(): void {
    const reason = this.complaint.trim().split('\n').slice(0, 3).join(' ');
    if (this.isAlive && /out of memory/i.test(this.complaint))
      this.take([['end', 'memory', [], '']]);
    else if (this.isAlive && !this.hasAnswered)
      this.take([['end', 'ours', [], `Its runtime failed to start. ${reason}`]]);
    this.kill();
  }

  /** From outside, since no runtime's own limit covers all that a program can allocate. */
  private watchMemory(): void {
    const check = async (): Promise<void> => {
      const usage = await pidusage(this.child.pid!).catch(() => null);
      if (!this.isAlive) return;
      if (usage) this.samples.push({ at: performance.now(), used: usage.ctime });
      if (!usage || usage.memory < LIMITS.megabytes * 2 ** 20) return this.watchMemory();
      this.take([['end', 'memory', [], '']]);
      this.kill();
    };
    setTimeout(check, MEMORY_CHECK_MS).unref();
  }

  private killGroup(): void {
    const { pid } = this.child;
    if (pid === undefined) return;
    if (IS_WINDOWS) {
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      return;
    }
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // They have all ended already.
    }
  }
}

/** A process that dies may leave half a batch. */
function parseBatch(line: string): Item[] {
  try {
    return JSON.parse(line.slice(BATCH_MARK.length));
  } catch {
    return [];
  }
}
