import { lazy } from '../common/lazy.svelte.ts';
import type { Look } from './look.ts';

const Board = lazy(() => import('./Chessboard.svelte'));
const Mini = lazy(() => import('./MiniChessboard.svelte'));

export const QUEENS_LOOK: Look = {
  name: 'N-Queens',
  label: 'Board',
  Board,
  Mini,
  miniPixels: 7,

  entries: [
    { size: 4, lesson: 'The whole tree fits the screen.' },
    { size: 8, lesson: 'The classic: 113 guesses to the first of 92 solutions.' },
  ],
};
