import { lazy } from '../common/lazy.svelte.ts';
import type { Look } from './look.ts';

const Board = lazy(() => import('./Slots.svelte'));
const Mini = lazy(() => import('./MiniSlots.svelte'));

export const PERMUTATIONS_LOOK: Look = {
  name: 'Permutations',
  label: 'Board',
  Board,
  Mini,
  miniPixels: 12,
  isFlat: true,

  entries: [{ size: 3, findsAll: true, lesson: 'Every order of A, B and C.' }],
};
