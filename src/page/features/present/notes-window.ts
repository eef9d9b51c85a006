// A second window for the teacher's own screen, with the note on the current stop.
import { mount, unmount } from 'svelte';
import type { App } from '../../core/app.svelte.ts';
import NotesView from './NotesView.svelte';

const BLOCKED =
  'The browser did not open a window for your notes. Allow pop-ups for this page, and try again.';
/** A clicker types into whichever window has the focus. */
const CLICKER_KEYS = /^(Arrow|Page|[.b]$)/;

let opened: Window | null = null;

export function showNotes(app: App): void {
  if (opened && !opened.closed) return opened.focus();
  const notes = (opened = open('', '', 'popup,width=640,height=480'));
  if (!notes) return app.notify('problem', [BLOCKED]);
  notes.document.title = 'Your notes';
  notes.document.documentElement.lang = 'en';
  const view = mount(NotesView, { target: notes.document.body, props: { app } });
  notes.addEventListener('pagehide', () => unmount(view));
  notes.addEventListener('keydown', ({ key }) => {
    if (CLICKER_KEYS.test(key))
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  // It could not follow a page that has been reloaded.
  addEventListener('pagehide', () => notes.close());
}
