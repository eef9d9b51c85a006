import type { Board } from '../sudoku/board.ts';
import { isValid } from '../sudoku/rules.ts';
import { drive } from './driver.ts';
import type { RunEvent } from './events.ts';
import { isSolver, type Algorithm } from './names.ts';
import { seenSet, threePass } from './validators.ts';

const VALIDATE = { 'three-pass': threePass, 'seen-set': seenSet };

/** Every event of a run, from step 1. */
export function* events(puzzle: Board, algorithm: Algorithm): Generator<RunEvent, void> {
  if (!isSolver(algorithm)) yield* VALIDATE[algorithm](puzzle);
  else if (isValid(puzzle)) yield* drive(puzzle, algorithm);
  // The solver checks only its own guesses, so it would never notice that two givens clash.
  else yield* [...seenSet(puzzle)].slice(-1);
}
