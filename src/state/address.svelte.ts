import { parseLink, printLink } from '../links/link.ts';
import { toLine } from '../sudoku/board.ts';
import { CLASSIC } from '../puzzles/examples.ts';
import { App } from './app.svelte.ts';

// Safari refuses more than 100 changes of address in 30 seconds. Half of them may come at once.
const WINDOW_MS = 30_000;
const PROMPT_WRITES = 45;
const DELAY_MS = 600;

/** Another puzzle, or a comparison, gets its own entry in the history, so that Back returns. */
function entryOf(app: App): string {
  return `${toLine(app.run.puzzle)} ${app.view === 'compare'}`;
}

function lessonOfEntry(): number {
  return history.state?.lesson ?? Math.random();
}

/** Opens the page's address, and from then on keeps the two in step. Call it in a component. */
export function followAddress(): App {
  const first = parseLink(location.hash, CLASSIC);
  const app = new App(first.link);
  /** What the address stands for. A damaged one stays as it is until the user moves on. */
  let shown = '';
  let shownEntry = '';
  let waiting: string | null = null;
  /** `hashchange` comes a moment after the change, and a write in between would undo it. */
  let knownHash = location.hash;
  /** Shared by the entries that grew from one link. Moving among them keeps the newest bookmarks. */
  let lesson = lessonOfEntry();
  let timer = 0;
  let writes: number[] = [];

  function opened(problems: string[]): void {
    app.notice = problems.length > 0 ? { kind: 'problem', lines: problems } : null;
    [shown, shownEntry, waiting] = [printLink(app.link), entryOf(app), null];
  }

  function write(method: 'pushState' | 'replaceState'): void {
    clearTimeout(timer);
    timer = 0;
    if (waiting === null || location.hash !== knownHash) return;
    try {
      history[method]({ lesson }, '', location.href.split('#')[0] + waiting);
    } catch {
      // A sandboxed frame may not change its address. The page works without.
    }
    knownHash = location.hash;
    waiting = null;
    writes.push(performance.now());
  }

  opened(first.problems);

  $effect(() => {
    const fragment = printLink(app.link);
    const entry = entryOf(app);
    const isPlaying = app.player.direction !== 0;
    const isNewEntry = entry !== shownEntry;
    if (isNewEntry) {
      waiting ??= location.hash;
      write('replaceState');
    }
    if (fragment !== shown) waiting = fragment;
    [shown, shownEntry] = [fragment, entry];

    writes = writes.filter((time) => time > performance.now() - WINDOW_MS);
    if (isNewEntry) write('pushState');
    else if (!isPlaying && writes.length < PROMPT_WRITES) write('replaceState');
    else timer ||= window.setTimeout(write, DELAY_MS, 'replaceState');
  });

  $effect(() => {
    const onChange = ({ newURL }: HashChangeEvent): void => {
      knownHash = /#.+/.exec(newURL)?.[0] ?? '';
      const { link, problems } = parseLink(knownHash, CLASSIC);
      const kept = lessonOfEntry() === lesson ? app.bookmarks.own : link.bookmarks;
      lesson = lessonOfEntry();
      app.open(link);
      opened(problems);
      app.bookmarks.own = kept;
    };
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  });

  return app;
}
