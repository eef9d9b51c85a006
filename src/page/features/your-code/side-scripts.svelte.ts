import { gunzip, gzip } from '../../../debugger/saved-report.ts';
import type { Runner } from './sandbox/runner.ts';
import type * as EditorScript from './editor-script.ts';

const DAMAGED = 'is cut short or damaged';
const ADVICE =
  'So this copy of the page cannot run code. Ask whoever shared it for one that is saved “With Your code”. If you have Sudoku Rewind installed, type: sudoku-rewind serve';

/**
 * A script that lies beside the page, or is packed into a saved one. It is a classic script, since a
 * page on a disk may neither import nor fetch. It declares one function, whose text can be read back.
 */
class SideScript<T> {
  /** Why it could not be loaded. It is tried again when it is next asked for. */
  problem = $state<string | null>(null);
  readonly file: string;
  private readonly global: string;
  private loading: Promise<() => T> | null = null;
  private exports?: T;

  constructor(file: string, global: string) {
    this.file = file;
    this.global = global;
  }

  /** The element of a saved page that holds it. */
  get id(): string {
    return `saved-${this.file}`;
  }

  get isLoaded(): boolean {
    return this.exports !== undefined;
  }

  async load(): Promise<T> {
    const start = await this.declared();
    return (this.exports ??= start());
  }

  async packed(): Promise<string> {
    return document.getElementById(this.id)?.textContent ?? gzip(String(await this.declared()));
  }

  private declared(): Promise<() => T> {
    return (this.loading ??= this.declare().catch((trouble) => {
      this.loading = null;
      this.problem = `${this.file} ${trouble}. ${ADVICE}`;
      throw new Error(this.problem);
    }));
  }

  private async declare(): Promise<() => T> {
    const script = document.createElement('script');
    const packed = document.getElementById(this.id)?.textContent;
    const isLoaded = new Promise((onload, onerror) => Object.assign(script, { onload, onerror }));
    script.src = packed ? await addressOf(packed).catch(() => Promise.reject(DAMAGED)) : this.file;
    document.head.append(script);
    await isLoaded
      .catch(() => Promise.reject('was not found beside this page'))
      .finally(() => script.remove());
    this.problem = null;
    return Reflect.get(window, this.global) ?? Promise.reject(DAMAGED);
  }
}

async function addressOf(packed: string): Promise<string> {
  return URL.createObjectURL(new Blob([await gunzip(packed).text()], { type: 'text/javascript' }));
}

export const editorScript = new SideScript<typeof EditorScript>('editor.js', 'sudokuRewindEditor');
const pythonScript = new SideScript<Record<string, string>>('python.js', 'sudokuRewindPython');
export const SIDE_SCRIPTS = [editorScript, pythonScript];

let runner: Runner | undefined;

export async function loadRunner(): Promise<Runner> {
  const { Runner } = await editorScript.load();
  return (runner ??= new Runner(() => pythonScript.load()));
}
