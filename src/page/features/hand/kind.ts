import {
  isPlainSudoku,
  leftToSolver,
  plainRun,
  type HandRun,
  type Run,
} from '../../../player/run.ts';
import { SOLVERS } from '../../../sudoku/algorithms.ts';
import { sizeOf } from '../../../sudoku/board.ts';
import { printAction } from '../../../sudoku/hand/actions.ts';
import { isLeftToSolver } from '../../../sudoku/hand/opening.ts';
import type { HandFrame } from '../../../sudoku/hand/turn.ts';
import type { Definition } from '../../core/definition.ts';
import type { Keys } from '../../core/keys.ts';
import { defineSearch } from '../solve/kind.ts';
import { openingKeys, parseAction, readOpening } from './link-keys.ts';
import { handSentence } from './sentences.ts';

export function readHandRun(keys: Keys, run: Run): Run {
  if (run.kind !== 'search' || !isPlainSudoku(run)) {
    keys.refuse(
      ['moves', 'guess'],
      'moves are made by hand only in a search for one solution of a Sudoku',
    );
    return run;
  }
  const { puzzle, opening } = readOpening(keys, run.puzzle);
  const actions = keys.readList('moves', (text) => parseAction(text, sizeOf(puzzle)));
  return actions
    ? { ...run, kind: 'hand', puzzle, opening, actions }
    : leftToSolver({ ...run, puzzle }, run.algorithm, opening);
}

export function defineHandRun(run: HandRun): Definition {
  const { puzzle, algorithm, opening, actions } = run;
  const isPlayedByHand = !isLeftToSolver(run);
  const own = opening?.guesses.at(-1);
  const moves = actions.map((action) => printAction(action, sizeOf(puzzle))).join() || 'none';
  /** The solver that made a step. The user's own steps have the words of the plainest. */
  const solverAt = ({ turn }: HandFrame): Definition => {
    const actor = SOLVERS.find((solver) => solver === turn?.actor);
    return defineSearch(plainRun(run, actor ?? (isPlayedByHand ? 'in-order' : algorithm)));
  };
  return {
    ...defineSearch(run),
    ...(isPlayedByHand && {
      name: actions.some(({ kind }) => kind === 'go')
        ? `hand-played + ${algorithm}`
        : 'hand-played',
      fate: 'given up',
    }),
    keys: {
      algorithm,
      ...(isPlayedByHand && { moves }),
      ...(opening && openingKeys(puzzle, opening)),
    },
    scene: ({ board }) => ({
      board,
      givens: puzzle,
      own: own && board[own.cell] === own.digit ? own.cell : undefined,
    }),
    marks: (frame, known) => solverAt(frame).marks(frame, known),
    sentence: (frame, known) => handSentence(run, frame) ?? solverAt(frame).sentence(frame, known),
    hasFixedOrder: false,
    isPlayedByHand,
    opening,
    withAlgorithm: (algorithm) =>
      isPlayedByHand ? { ...run, algorithm } : leftToSolver(run, algorithm, opening),
  };
}
