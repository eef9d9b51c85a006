import { isSameRun, isSolverRun } from '../algorithms/run.ts';
import type { Bookmark } from '../links/lesson.ts';
import {
  placeIn,
  withComparison,
  withoutComparison,
  type Activity,
  type Place,
} from '../links/place.ts';
import type { Tab } from '../links/settings.ts';
import { toLine } from '../sudoku/board.ts';

/** The views that the header offers. Predict is a part of Solve. */
export const VIEWS = ['solve', 'validate', 'compare'] as const;
export type View = (typeof VIEWS)[number];

export function viewOf({ view }: Activity): View {
  return view === 'predict' ? 'solve' : view;
}

export function tabsOf({ run }: Activity): readonly Tab[] {
  return isSolverRun(run)
    ? ['code', 'stack', 'tree', 'whole', 'strategies']
    : ['structure', 'code'];
}

/** How each view was left, after leaving this place too. A comparison covers another view. */
export function remember(left: readonly Bookmark[], here: Place, tab: Tab): readonly Bookmark[] {
  const places = here.view === 'compare' ? [here, withoutComparison(here)] : [here];
  const others = left.filter((mark) =>
    places.every((place) => viewOf(place) !== viewOf(mark.place)),
  );
  return [...others, ...places.map((place) => ({ place, tab, caption: '' }))];
}

/** Where a view opens: as it was left, if that was with the puzzle that is open now. */
export function entranceTo(
  view: View,
  here: Place,
  left: readonly Bookmark[],
): Pick<Bookmark, 'place' | 'tab'> {
  const last = left.find(({ place }) => viewOf(place) === view);
  if (view === 'compare') {
    const isSameStep = last?.place.step === here.step && isSameRun(last.place.run, here.run);
    const comparison = isSameStep && last.place.view === 'compare' ? last.place.comparison : null;
    return { place: withComparison(here, comparison ?? { cell: null, digits: null }) };
  }

  const uncovered = withoutComparison(here);
  if (viewOf(uncovered) === view) return { place: uncovered };
  const { puzzle, title } = here.run;
  if (last && toLine(last.place.run.puzzle) === toLine(puzzle)) return last;
  return {
    place: placeIn({ puzzle, title, algorithm: view === 'solve' ? 'in-order' : 'three-pass' }, 0),
  };
}
