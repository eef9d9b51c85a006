import type { Runner } from './sandbox/runner.ts';
import type * as EditorScript from './editor-script.ts';

/** A classic script, since a page on a disk may neither import nor fetch. One that fails is tried again. */
function loaderOf<T>(file: string, global: string): () => Promise<T> {
  let loading: Promise<T> | null = null;
  return () =>
    (loading ??= new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: file });
      script.onload = script.onerror = (event) => {
        script.remove();
        if (global in window) return resolve(Reflect.get(window, global));
        loading = null;
        const trouble =
          (event as Event).type === 'load'
            ? 'is cut short or damaged'
            : 'was not found beside this page';
        reject(
          new Error(
            `${file} ${trouble}. Copy editor.js and python.js here from the dist folder of Sudoku Rewind, or open the page with: sudoku-rewind serve`,
          ),
        );
      };
      document.head.append(script);
    }));
}

export const loadEditor = loaderOf<typeof EditorScript>('editor.js', 'sudokuRewindEditor');
const loadPython = loaderOf<Record<string, string>>('python.js', 'sudokuRewindPython');

let runner: Runner | undefined;

export async function loadRunner(): Promise<Runner> {
  const { Runner } = await loadEditor();
  return (runner ??= new Runner(loadPython));
}
