import { isSolver } from '../algorithms/names.ts';
import { EMPTY, sizeOf, type Board } from '../sudoku/board.ts';
import { clashingCells, findConflict } from '../sudoku/rules.ts';
import { unitIndex, UNITS, type Unit } from '../sudoku/units.ts';
import type { Frame } from '../timeline/frame.ts';
import type { RunOf } from './sentences.ts';
import type { Verdict } from './verdicts.ts';

export interface Overlay {
  unit: Unit;
  index: number;
  result: 'pass' | 'fail' | 'scan';
  /** Drawn strongly; the others are checks that came just before. */
  isCurrent: boolean;
}

export interface Focus {
  cell: number;
  state: 'selected' | 'trying' | 'refused' | 'placed' | 'dead-end' | 'undone' | 'asked';
  /** A digit to draw in the cell although the board does not hold it. */
  digit?: number;
  /** In a comparison, what is known of that digit. */
  verdict?: Verdict;
}

/** All that is drawn on a board. */
export interface Scene {
  board: Board;
  /** A digit of the board that is not here is a guess. */
  givens: Board;
  focus?: Focus;
  overlays?: Overlay[];
  /** Cells that already hold the focus's digit, each joined to it by a line. */
  conflicts?: number[];
  /** The cell whose failure sent the solver back to the focus. */
  failed?: number;
  clashes?: number[];
  /** The guess that the user made. */
  own?: number;
  /** Cells to draw the eye to. */
  pointed?: number[];
  showsOptions?: boolean;
  isSolved?: boolean;
}

/** In a trial, the run takes the guesses on the board for givens. The user knows better. */
export function givensOf({ puzzle, trial }: RunOf): Board {
  return trial ? puzzle.map((digit, cell) => (trial.from.puzzle[cell] ? digit : EMPTY)) : puzzle;
}

/** The digits alone, for when steps pass too fast for anything else. */
export function plainScene(run: RunOf, { board }: Frame): Scene {
  return { board, givens: givensOf(run), own: run.trial?.cell };
}

export function sceneOf(run: RunOf, frame: Frame): Scene {
  const isSearch = isSolver(run.algorithm);
  return {
    ...plainScene(run, frame),
    showsOptions: isSearch && run.algorithm !== 'in-order',
    clashes:
      frame.event?.type === 'invalid' || (isSearch && !frame.event)
        ? clashingCells(frame.board)
        : undefined,
    ...marksOf(run, frame),
  };
}

export function overlayAt(unit: Unit, cell: number, board: Board, passes: boolean): Overlay {
  const index = unitIndex(unit, cell, sizeOf(board));
  return { unit, index, result: passes ? 'pass' : 'fail', isCurrent: !passes };
}

function marksOf({ algorithm, trial }: RunOf, { event, board, returned }: Frame): Partial<Scene> {
  switch (event?.type) {
    case 'select':
      return { focus: { cell: event.cell, state: 'selected' } };
    case 'check':
    case 'invalid': {
      const { cell, digit, unit, conflict } = event;
      const standsAlone = algorithm === 'three-pass' || event.type === 'invalid';
      // A validator has looked only at the cells before this one.
      const seen = isSolver(algorithm)
        ? board
        : board.map((digit, at) => (at < cell ? digit : EMPTY));
      const earlier = (standsAlone ? [] : UNITS.slice(0, UNITS.indexOf(unit))).map((unit) =>
        overlayAt(unit, cell, board, findConflict(seen, cell, digit, unit) === null),
      );
      return {
        focus: { cell, digit, state: conflict === null ? 'trying' : 'refused' },
        overlays: [
          ...earlier.map((overlay) => ({ ...overlay, isCurrent: false })),
          { ...overlayAt(unit, cell, board, conflict === null), isCurrent: true },
        ],
        conflicts: conflict === null ? [] : [conflict],
      };
    }
    case 'place':
      return { focus: { cell: event.cell, state: 'placed' } };
    case 'dead-end':
      return { focus: { cell: event.cell, state: 'dead-end' } };
    case 'undo':
      return {
        focus: { cell: event.cell, digit: event.digit, state: 'undone' },
        failed: returned?.cell,
      };
    case 'scan':
      return {
        overlays: [{ unit: event.unit, index: event.index, result: 'scan', isCurrent: true }],
      };
    case 'solved':
      return { isSolved: true };
    case 'unsolvable':
      return trial ? { focus: { cell: trial.cell, state: 'undone' } } : {};
    default:
      return {};
  }
}
