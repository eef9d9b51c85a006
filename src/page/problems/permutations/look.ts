import java from '../../../../static/listings/Permutations.java?raw';
import python from '../../../../static/listings/permutations.py?raw';
import typescript from '../../../../static/listings/permutations.ts?raw';
import type { Look } from '../look.ts';
import Mini from './MiniSlots.svelte';
import Board from './Slots.svelte';

export const PERMUTATIONS_LOOK: Look = {
  name: 'Permutations',
  label: 'Board',
  Board,
  Mini,
  miniPixels: 12,
  views: ['solve'],
  entries: [{ size: 3, findsAll: true, lesson: 'Every order of A, B and C.' }],
  listings: { python, java, typescript },
};
