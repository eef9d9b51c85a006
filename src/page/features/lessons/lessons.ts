import { isSameRun } from '../../../player/identity.ts';
import { byHand, correctRun, plainRun, recursionRun, withMistake } from '../../../player/run.ts';
import { ofSize } from '../../../problems/problems.ts';
import type { Algorithm } from '../../../sudoku/algorithms.ts';
import { exampleNamed } from '../../../sudoku/examples.ts';
import { isAt, type Bookmark, type LessonName } from '../../core/bookmark.ts';
import { placeIn, withCover, type Place } from '../../core/place.ts';
import type { Tab } from '../../core/settings.ts';

export interface Stop extends Bookmark {
  /** Coming to it starts “Watch the whole run”. */
  readonly playsWholeRun?: true;
  /** For a caption that sets a task: the step at which that is done, and what is said from there on. */
  readonly done?: { step: number; caption: string };
}

function at(example: string, step: number, algorithm: Algorithm = 'in-order'): Place {
  return placeIn(plainRun(exampleNamed(example), algorithm), step);
}

function asking({ run, step }: Place): Place {
  return placeIn(run, step, 'predict');
}

/** A stop sets the whole panel, so that nothing is left over from the stop before. */
function stop(place: Place, tab: Tab, caption: string, panel?: Partial<Stop>): Stop {
  return { place, tab, code: 'off', stage: 'board', caption, ...panel };
}

const WITH_CODE = { code: 'on' } as const;
const ENLARGED = { stage: 'panel' } as const;

const SMALL = 'A first 4×4';
const CLASSIC = 'Classic example';

/** The lessons that the page comes with. `guide` has the stops of docs/teaching.md. */
export const LESSONS: Record<LessonName, readonly Stop[]> = {
  tour: [
    {
      ...stop(
        at(SMALL, 0),
        'none',
        'Each row, column and box needs 1 to 4. Step forward until the solver makes its first guess.',
      ),
      done: {
        step: 5,
        caption:
          'Its first guess is 1 in r1c1, as that breaks no rule. Press Next to try one yourself.',
      },
    },
    {
      ...stop(
        asking(at(SMALL, 6)),
        'none',
        'Your turn. It tries 1, 2, 3 and 4 in order, and guesses the first that breaks no rule. Which is that?',
      ),
      done: {
        step: 7,
        caption:
          'In r1c3, 1 and 2 each break a rule, so it guesses 3. Press Next to see it get stuck.',
      },
    },
    {
      ...stop(
        asking(at(SMALL, 19)),
        'none',
        'No digit fits r1c4, so an earlier guess was wrong. It goes back to its latest guess. Pick that cell.',
      ),
      done: {
        step: 20,
        caption:
          'From the dead end at r1c4 it goes back to its latest guess, the 3 in r1c3. Press Next.',
      },
    },
    {
      ...stop(
        at(SMALL, 20),
        'tree',
        'That is backtracking: undo the latest guess, and try the next digit. Press Play to see the rest.',
      ),
      done: {
        step: 91,
        caption:
          'It went on like that until the board was full. Press Next to see all of its search.',
      },
    },
    stop(
      at(SMALL, 91),
      'whole',
      'In the chart of the whole search, each purple bar is a guess that broke no rule, but led nowhere.',
    ),
    {
      ...stop(
        at(CLASSIC, 0),
        'whole',
        'The same three actions solve a real puzzle: guess, check, undo. Watch it speed up.',
      ),
      playsWholeRun: true,
      done: {
        step: 71_519,
        caption:
          'That is the end of the tour. Next, choose another puzzle, or be the solver yourself under Teach.',
      },
    },
  ],
  guide: [
    stop(at(SMALL, 4), 'none', 'A digit must pass three checks'),
    stop(at(SMALL, 12), 'code', 'Choose, explore, unchoose: three lines do all the work'),
    stop(asking(at(SMALL, 19)), 'none', 'Where does it go back to?'),
    stop(at(CLASSIC, 80), 'tree', 'A dead end sends the solver back one call', WITH_CODE),
    stop(at(SMALL, 91), 'tree', 'Each refused digit cuts off a whole branch'),
    stop(at('The undo matters', 22), 'code', 'What if this line were missing?'),
    stop(
      placeIn(withMistake(at('The undo matters', 0).run, 'no-undo'), 28),
      'code',
      'Without the undo, it loses the solution',
    ),
    stop(
      placeIn(byHand(exampleNamed(SMALL), 'in-order'), 0),
      'tree',
      'Now the class is the solver',
    ),
    stop(
      withCover(at(CLASSIC, 0), 'compare', { cell: 2, digits: null }),
      'none',
      'Legal is not the same as right',
    ),
    stop(
      at('Valid but unsolvable', 121, 'three-pass'),
      'structure',
      'Valid is not the same as solvable',
    ),
    stop(at(CLASSIC, 71_519), 'cost', 'The checks cut off nearly everything', ENLARGED),
    stop(
      at('Anti-brute-force', 1_223_252_978),
      'cost',
      'What is left can still be huge, so the choice of cell matters',
      { ...ENLARGED, part: '2' },
    ),
    stop(placeIn(correctRun(ofSize('queens', 4)), 75), 'tree', 'The same solver places queens'),
    stop(
      placeIn(correctRun({ ...ofSize('permutations', 3), findsAll: true }), 87),
      'tree',
      'Go on after each solution, and it lists them all',
    ),
    stop(
      placeIn(correctRun(ofSize('queens', 4)), 0),
      'template',
      'Choose, explore, unchoose: the same three lines',
    ),
    stop(
      placeIn(recursionRun(exampleNamed(CLASSIC), 'subsets', 'example'), 17),
      'code',
      'Your own recursion has the same shape',
    ),
  ],
};

/** What a stop says at a place. It is `null` once the user has gone where the caption may be untrue. */
export function captionAt(stop: Stop, here: Place): string | null {
  const { place, done, caption } = stop;
  if (!done) return isAt(here, stop) ? caption : null;
  const isSameView = here.mode === place.mode && here.cover?.view === place.cover?.view;
  if (!isSameView || !isSameRun(here.run, place.run) || here.step < place.step) return null;
  return here.step < done.step ? caption : done.caption;
}
