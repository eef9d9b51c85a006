import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import type { Runnable } from '../../debugger/languages.ts';
import type { ProgramFile } from '../../debugger/program.ts';
import { environmentFor, java, node, python, type FindRuntime, type Runtime } from './runtimes.ts';
import { newTemporaryFolder } from './scratch.ts';

export type RunLanguage = Runnable | 'java';

const FINDERS: Record<RunLanguage, FindRuntime> = {
  python,
  javascript: node,
  typescript: node,
  java,
};

/** The temporary folder of one command, and its recorders, each found and built once. */
export class Toolbox {
  readonly root = newTemporaryFolder();
  private readonly tools = join(this.root, 'tools');
  private readonly found = new Map<FindRuntime, Promise<Runtime | string>>();
  private readonly finding = new AbortController();

  /** It gives advice in the place of a runtime that it cannot find. */
  runtimeFor(language: RunLanguage): Promise<Runtime | string> {
    const find = FINDERS[language];
    const { tools, root } = this;
    const install = (files: ProgramFile[]): void => {
      for (const { name, text } of files) {
        mkdirSync(dirname(join(tools, name)), { recursive: true });
        writeFileSync(join(tools, name), text);
      }
    };
    const setting = { tools, install, env: environmentFor(root), signal: this.finding.signal };
    if (!this.found.has(find)) this.found.set(find, find(setting));
    return this.found.get(find)!;
  }

  remove(): void {
    this.finding.abort();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** No file outlasts it, even on Ctrl+C. */
export async function withToolbox<T>(use: (toolbox: Toolbox) => Promise<T>): Promise<T> {
  const toolbox = new Toolbox();
  // The processes that write in its folder are ended first.
  const stopListening = onExit(() => toolbox.remove(), { alwaysLast: true });
  try {
    return await use(toolbox);
  } finally {
    toolbox.remove();
    stopListening();
  }
}
