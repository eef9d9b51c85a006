import type { Place } from './place.ts';
import type { Bookmark } from './link.ts';
import { toLine } from '../sudoku/board.ts';
import type { Direction } from '../timeline/moves.ts';

type RunName = Pick<Place, 'puzzle' | 'algorithm'>;

export function isSameRun(a: RunName, b: RunName): boolean {
  return a.algorithm === b.algorithm && toLine(a.puzzle) === toLine(b.puzzle);
}

/** A bookmark holds a step and a view, so a comparison is another place than the step it is of. */
export function isAt(here: Place, { place }: Bookmark): boolean {
  return (
    isSameRun(here, place) &&
    here.step === place.step &&
    JSON.stringify(here.comparison) === JSON.stringify(place.comparison)
  );
}

/**
 * Where this place falls in a lesson: the index of its bookmark, or halfway between two. A lesson
 * may come back to a run or even a place, so the bookmark visited last decides between equals.
 */
export function positionIn(lesson: readonly Bookmark[], here: Place, visited: number): number {
  const indices = [...lesson.keys()].sort((a, b) => Math.abs(a - visited) - Math.abs(b - visited));
  const exact = indices.find((index) => isAt(here, lesson[index]));
  if (exact !== undefined) return exact;

  const inRun = (index: number): boolean => index in lesson && isSameRun(here, lesson[index].place);
  let index = indices.find(inRun);
  if (index === undefined) return Math.min(visited, lesson.length - 1) + 0.5;
  while (inRun(index + 1) && lesson[index + 1].place.step <= here.step) index++;
  while (inRun(index) && lesson[index].place.step > here.step) index--;
  return index + 0.5;
}

export function neighbourOf(position: number, direction: Direction): number {
  return direction > 0 ? Math.floor(position) + 1 : Math.ceil(position) - 1;
}
