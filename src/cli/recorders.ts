import { spawn, type ChildProcess } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { JAVA_FILES } from '../debugger/record/java/files.ts';
import type { Runnable } from '../debugger/languages.ts';
import { PYTHON_FILES } from '../debugger/record/python/files.ts';
import { BATCH_MARK, type Item, type Recorder, type Request } from '../debugger/record/recorder.ts';
import { Refusal } from './command.ts';

type Take = (items: Item[]) => void;

const NO_PYTHON =
  'Python programs need python3 (3.8 or later), which was not found. Install it from python.org, or with: sudo apt install python3';
const NO_JDK =
  'Java programs need a JDK (11 or later), which was not found. Install one from adoptium.net, or with: sudo apt install default-jdk-headless';

/** A small heap and the plain collector start sooner, and run out of memory at the user's own line. */
const QUICK_JAVA = ['-XX:+UseSerialGC', '-Xmx512m'];

/** Each request gets a new process of the machine's own Python, Node or Java. */
export function recorderFor(language: Runnable | 'java', path: string): Recorder {
  const processes = new Processes();
  const kill = (): void => processes.kill();
  if (language === 'java') return { run: javaRunner(processes), kill };

  const [command, script] =
    language === 'python'
      ? [
          process.platform === 'win32' ? 'python' : 'python3',
          join(unpack(PYTHON_FILES), 'harness.py'),
        ]
      : [process.execPath, fileURLToPath(new URL('node-recorder.js', import.meta.url))];
  const run: Recorder['run'] = async (request, take) =>
    void (await processes.run(
      [command, script, dirname(path)],
      JSON.stringify(request),
      take,
      NO_PYTHON,
    ));
  return { run, kill };
}

/** Compiling takes seconds, so each source is compiled once. */
function javaRunner(processes: Processes): Recorder['run'] {
  const folder = unpack(JAVA_FILES);
  const tools = join(folder, 'tools');
  const compiled = new Map<string, string>();

  async function compile(source: string, take: Take): Promise<string | null> {
    const files = Object.keys(JAVA_FILES).map((name) => join(folder, name));
    const javac = [
      'javac',
      '-J-XX:TieredStopAtLevel=1',
      '-encoding',
      'UTF-8',
      '-d',
      tools,
      ...files,
    ];
    if (compiled.size === 0 && !(await processes.run(javac, '', take, NO_JDK)))
      throw new Refusal(NO_JDK);
    const classes = join(folder, `program-${compiled.size}`);
    mkdirSync(classes, { recursive: true });
    const isCompiled = await processes.run(
      ['java', ...QUICK_JAVA, '-XX:TieredStopAtLevel=1', '-cp', tools, 'rewind.Compile', classes],
      source,
      take,
      NO_JDK,
    );
    if (isCompiled) compiled.set(source, classes);
    return isCompiled ? classes : null;
  }

  return async ({ source, entry, form, seconds, boards, isWatched }: Request, take) => {
    const classes = compiled.get(source) ?? (await compile(source, take));
    if (!classes) return;
    const command = [
      'java',
      ...QUICK_JAVA,
      '-cp',
      tools,
      'rewind.Harness',
      classes,
      entry ?? '',
      form,
      String(seconds),
      String(isWatched),
    ];
    await processes.run(command, boards.join('\n'), take, NO_JDK);
  };
}

function unpack(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'sudoku-rewind-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

class Processes {
  private child: ChildProcess | null = null;

  /** Whether it exits with status 0. `advice` is for a command that is not installed. */
  run([command, ...args]: string[], input: string, take: Take, advice: string): Promise<boolean> {
    const child = (this.child = spawn(command, args, { stdio: ['pipe', 'pipe', 'ignore'] }));
    child.stdin.on('error', () => {}).end(input);
    return new Promise((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => {
        // A process that is killed may leave half a batch.
        if (line.startsWith(BATCH_MARK) && !child.killed) take(parseBatch(line));
      });
      child.on('error', () => reject(new Refusal(advice)));
      child.on('close', (status) => resolve(status === 0));
    });
  }

  kill(): void {
    this.child?.kill('SIGKILL');
    // Whatever the program has started may hold the pipe open.
    this.child?.stdout?.destroy();
  }
}

function parseBatch(line: string): Item[] {
  try {
    return JSON.parse(line.slice(BATCH_MARK.length));
  } catch {
    return [];
  }
}
