// How each language's recorder is started on this machine's own Python, Node or Java.
import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import which from 'which';
import type { ProgramFile } from '../../debugger/program.ts';
import { JAVA_FILES } from '../../debugger/record/java/files.ts';
import { PYTHON_FILES, PYTHON_PACKAGE } from '../../debugger/record/python/files.ts';
import type { Request } from '../../debugger/record/recorder.ts';
import { LIMITS } from '../../debugger/record/recording.ts';
import { JavaLines } from './java-lines.ts';
import { SEAL_VARIABLE, type Seal } from './places.ts';
import type { Scratch } from './scratch.ts';

const NO_PYTHON =
  'Python programs need python3 (3.8 or later), and none was found that works. Install it from python.org, or with: sudo apt install python3';
const NO_JDK =
  'Java programs need a JDK (11 or later), and none was found that works. Install one from adoptium.net, or with: sudo apt install default-jdk-headless';
const LONGEST_START_MS = 120_000;

/** How to start a recorder for one program. */
export interface Launch {
  /** The places of `places.ts` are added to it. */
  command: string[];
  /** Whether each request needs a new process. Some can share one all the same. */
  servesOne: boolean;
  /** The line that asks the recorder for a run. */
  lineOf(request: Request, hasOwnProcess: boolean): string;
  /** The line that has it compile those of some edited programs that it has not, if there are any. */
  batchLineOf?(unedited: ProgramFile[], requests: Request[]): string | null;
}

export type Runtime = (scratch: Scratch, seal?: Seal) => Launch;

export interface Setting {
  /** The folder in which `install` puts a recorder's own files. */
  tools: string;
  install(files: ProgramFile[]): void;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

/** Each gives advice in the place of a runtime that it cannot find. */
export type FindRuntime = (setting: Setting) => Promise<Runtime | string>;

/** The user's environment, less what would change a runtime's options or open a window. */
export function environmentFor(temporary: string, seal?: Seal): NodeJS.ProcessEnv {
  const dropped =
    /^(_?JAVA_(TOOL_)?OPTIONS|JDK_JAVA_OPTIONS|NODE_OPTIONS|PYTHON(IOENCODING|INSPECT|SAFEPATH|WARNINGS|OPTIMIZE)|(WAYLAND_)?DISPLAY|FORCE_COLOR)$/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !dropped.test(name))),
    [SEAL_VARIABLE]: seal ? [seal.own, ...seal.others].join('\n') : '',
    ...{ TMPDIR: temporary, TEMP: temporary, TMP: temporary },
    ...{ PYTHONUTF8: '1', PYTHONHASHSEED: '0', MPLBACKEND: 'agg', SDL_VIDEODRIVER: 'dummy' },
  };
}

/** What the first command that succeeds prints. Windows has a `python` that only opens its store. */
async function firstWorking(
  commands: string[][],
  args: string[],
  { env, signal }: Setting,
): Promise<{ command: string; stdout: string } | null> {
  for (const [command, ...own] of commands) {
    const options = { env, signal, timeout: LONGEST_START_MS };
    const done = await promisify(execFile)(command, [...own, ...args], options).catch(() => null);
    if (done) return { command, stdout: done.stdout.trim() };
  }
  return null;
}

export const python: FindRuntime = async (setting) => {
  const ask = 'import sys; assert sys.version_info >= (3, 8); print(sys.executable)';
  const found = await firstWorking([['python3'], ['python'], ['py', '-3']], ['-c', ask], setting);
  if (!found?.stdout) return NO_PYTHON;
  setting.install(PYTHON_FILES);
  const start = `import sys; sys.path[0] = sys.argv.pop(1); import ${PYTHON_PACKAGE}.__main__`;
  const command = [found.stdout, '-B', '-c', start, setting.tools];
  return () => ({ command, servesOne: false, lineOf: (request) => JSON.stringify(request) });
};

export const node: FindRuntime = async () => (scratch, seal) => {
  const recorder = fileURLToPath(new URL('node-recorder.js', import.meta.url));
  const readable = seal ? [seal.own, dirname(recorder)].map((folder) => join(folder, '*')) : ['*'];
  const has = (flag: string): boolean => process.allowedNodeEnvironmentFlags.has(flag);
  const command = [
    process.execPath,
    has('--permission') ? '--permission' : '--experimental-permission',
    ...readable.map((path) => `--allow-fs-read=${path}`),
    `--allow-fs-write=${join(scratch.writable, '*')}`,
    // The hooks of its loader run on a thread.
    '--allow-worker',
    // SQLite opens its files past the permission model.
    ...['--no-experimental-sqlite'].filter(has),
    '--no-warnings',
    `--max-old-space-size=${LIMITS.megabytes}`,
    recorder,
  ];
  const lineOf: Launch['lineOf'] = (request, hasOwnProcess) =>
    JSON.stringify({ ...request, hasOwnProcess });
  return { command, servesOne: true, lineOf };
};

/** One `java` both compiles and runs, so it cannot be of another version than its compiler. */
export const java: FindRuntime = async (setting) => {
  const { tools, env } = setting;
  setting.install(JAVA_FILES);
  const javacs = (await which('javac', { all: true, nothrow: true })) ?? [];
  const homes = [
    ...javacs.map((javac) => dirname(realpathSync(javac))),
    ...(env.JAVA_HOME ? [join(env.JAVA_HOME, 'bin')] : []),
  ];
  // The plain collector and the quick compiler start sooner. The heap leaves room for the rest within the limit.
  const options = [
    '-XX:+UseSerialGC',
    '-XX:TieredStopAtLevel=1',
    '-XX:-UsePerfData',
    `-Xmx${LIMITS.megabytes * 0.625}m`,
  ];
  const compile = [
    ...options,
    '-m',
    'jdk.compiler/com.sun.tools.javac.Main',
    '-encoding',
    'UTF-8',
    '-d',
    tools,
  ];
  const found = await firstWorking(
    ['java', ...new Set(homes.map((home) => join(home, 'java')))].map((command) => [command]),
    [...compile, ...JAVA_FILES.map(({ name }) => join(tools, name))],
    setting,
  );
  if (!found) return NO_JDK;
  return (scratch) => {
    const properties = [
      '-Djava.awt.headless=true',
      '-Dfile.encoding=UTF-8',
      `-Djava.io.tmpdir=${scratch.temporary}`,
    ];
    const lines = new JavaLines(scratch);
    return {
      command: [found.command, ...options, ...properties, '-cp', tools, 'rewind.Harness'],
      servesOne: false,
      lineOf: (request) => lines.ofRun(request),
      batchLineOf: (unedited, requests) => lines.ofBatch(unedited, requests),
    };
  };
};
