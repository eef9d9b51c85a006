import { isSameRun } from '../../../player/identity.ts';
import { plainRun } from '../../../player/run.ts';
import { isSamePuzzle, termsOf } from '../../../problems/problems.ts';
import type { Entrance, LeftViews } from '../../core/left-views.ts';
import { withCover, type Activity, type Place } from '../../core/place.ts';
import { parseCell, parsePair, printCell, printPair } from '../../core/values.ts';
import type { View } from '../../core/view.ts';

export interface Comparison {
  /** `null` leaves the choice of a cell, or of two digits, to the page. */
  cell: number | null;
  digits: [number, number] | null;
}

const NO_CHOICE: Comparison = { cell: null, digits: null };

export function comparisonOf({ cover }: Activity): Comparison | null {
  return cover?.view === 'compare' ? (cover.choice as Comparison) : null;
}

export function withComparison(place: Place, comparison: Comparison): Place {
  return withCover(place, 'compare', comparison);
}

export const COMPARE_VIEW: View<Comparison> = {
  name: 'compare',
  label: 'Compare',
  // Every unused item leads to a permutation, so there is nothing to tell apart.
  isOffered: (run) => run.problem !== 'permutations',
  entrance,
  choice: {
    read: (keys, subject) => ({
      cell: keys.read('cell', (text) => parseCell(text, subject)) ?? null,
      digits: keys.read('digits', (text) => parsePair(text, termsOf(subject))) ?? null,
    }),
    keys: ({ cell, digits }, subject) => ({
      cell: cell === null ? undefined : printCell(cell, termsOf(subject)),
      digits: digits === null ? undefined : printPair(digits),
    }),
  },
};

function entrance(here: Place, left: LeftViews): Entrance {
  // It knows nothing of a program's recording, so it opens as it would from Solve.
  if (here.run.kind === 'program' || here.run.kind === 'recursion')
    return entrance(left.resume('solve', plainRun(here.run, 'in-order')).place, left);

  // A validator's steps do not change the board, so from there it is any comparison that was left for it.
  const isValidating = here.run.kind === 'validator';
  const last = left.newest(({ view, place }) => {
    if (!isSamePuzzle(place.run, here.run)) return false;
    return isValidating ? view !== 'validate' : view === 'compare';
  })?.place;
  const comparison = last && comparisonOf(last);
  if (!comparison) return { place: withComparison(here, NO_CHOICE) };
  if (isValidating) return { place: last };
  const isSameStep = last.step === here.step && isSameRun(last.run, here.run);
  return { place: withComparison(here, isSameStep ? comparison : NO_CHOICE) };
}
