import type { App } from '../../state/app.svelte.ts';
import type { Direction, Move } from '../../timeline/moves.ts';
import { startPresenting } from './full-screen.ts';

export interface Shortcut {
  /** As `KeyboardEvent.key` names them. Where there are two sets, the second goes backwards. */
  keys: [forward: string[], back?: string[]];
  does: string;
  run(app: App, direction: Direction): void;
}

/** What a clicker's two main keys do. */
export function advance(app: App, direction: Direction): void {
  const { layout, clicker } = app.settings;
  if (layout === 'present' && clicker === 'mark') app.bookmarks.step(direction);
  else app.player.step(direction);
}

function jump(move: Move): Shortcut['run'] {
  return (app, direction) => app.view !== 'validate' && app.player.move(move, direction);
}

function openMenu(id: string): Shortcut['run'] {
  return () => document.getElementById(id)?.showPopover();
}

export const SHORTCUTS: Shortcut[] = [
  { keys: [[' ']], does: 'Play or pause', run: (app) => app.togglePlay() },
  { keys: [['r']], does: 'Rewind: play backwards', run: (app) => app.toggleRewind() },
  {
    keys: [
      ['ArrowRight', 'PageDown'],
      ['ArrowLeft', 'PageUp'],
    ],
    does: 'Step forward, back',
    run: advance,
  },
  {
    keys: [['End'], ['Home']],
    does: 'Go to the end, the start',
    run: ({ player }, direction) => (direction > 0 ? player.seekEnd() : player.seek(0)),
  },
  {
    keys: [['+', '='], ['-']],
    does: 'Faster, slower',
    run: ({ player }, direction) => (player.speed *= 2 ** direction),
  },
  { keys: [['g']], does: 'Go to a step by its number', run: openMenu('go-to-step') },
  { keys: [['d'], ['D']], does: 'Next, previous dead end', run: jump('dead-end') },
  { keys: [['o'], ['O']], does: 'Step over a call, forward or back', run: jump('over') },
  { keys: [['u'], ['U']], does: 'Step out of a call, forward or back', run: jump('out') },
  { keys: [['m']], does: 'Bookmark this step', run: openMenu('bookmarks') },
  {
    keys: [[']'], ['[']],
    does: 'Next, previous bookmark',
    run: (app, direction) => app.bookmarks.step(direction),
  },
  { keys: [['p']], does: 'Present', run: startPresenting },
];
