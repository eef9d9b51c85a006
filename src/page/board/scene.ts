import type { Check } from '../../search/events.ts';
import { isSolverRun, type Run } from '../../player/run.ts';
import { cellsWhere, EMPTY, sizeOf, type Board } from '../../sudoku/board.ts';
import { clashingCells, isValid } from '../../sudoku/rules.ts';
import { unitIndex, type Unit } from '../../sudoku/units.ts';
import { tidyBoard } from '../../search/branches.ts';
import type { Frame } from '../../search/frame.ts';
import { untried } from '../../sudoku/hand/rules.ts';
import { shadesOf } from './at-speed.ts';
import { STRATEGY_WORDS } from '../solve/strategy-words.ts';
import type { Outlook } from '../../sudoku/outlook.ts';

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
  /** The cell that the solver has just come from, by a call or a return. */
  from?: number;
  /** In a comparison, what is known of that digit. */
  outlook?: Outlook;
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
  /** Failed guesses that a broken solver has not erased. */
  leftBehind?: number[];
  /** A legal digit that the user's program never placed. */
  missed?: { cell: number; digit: number };
  /** The guess that the user made. */
  own?: number;
  /** Cells to draw the eye to. */
  pointed?: number[];
  showsOptions?: boolean;
  isSolved?: boolean;
  /** At speed: how long each cell's guess has stood, and the cell that the search has reached. */
  shades?: number[];
  front?: number;
}

export function plainScene(run: Run, frame: Frame): Scene {
  const [{ puzzle, trial, mistake, recording }, { board }] = [run, frame];
  const scene = {
    board,
    givens: puzzle,
    own: trial && board[trial.cell] === trial.board[trial.cell] ? trial.cell : undefined,
  };
  if (!mistake && !recording) return scene;
  const tidy = tidyBoard(puzzle, frame);
  return {
    ...scene,
    clashes: clashingCells(board),
    leftBehind: cellsWhere(board, (digit, cell) => digit !== tidy[cell] && digit !== EMPTY),
  };
}

/** For when steps pass too fast to draw any one of them. `pace` is in steps a second. */
export function searchScene(run: Run, frame: Frame, pace: number): Scene {
  const [plain, shades] = [plainScene(run, frame), shadesOf(frame, pace)];
  return {
    ...plain,
    // A mark on every passing clash would flash.
    clashes: plain.clashes?.filter((cell) => shades[cell] > 0),
    shades,
    front: frame.calls.at(-1)?.cell,
  };
}

export function sceneOf(run: Run, frame: Frame): Scene {
  const isSearch = isSolverRun(run);
  const actor = isSearch ? (frame.turn?.actor ?? (run.moves ? 'user' : run.algorithm)) : null;
  return {
    ...plainScene(run, frame),
    showsOptions: actor !== null && actor !== 'user' && STRATEGY_WORDS[actor].usesOptions,
    ...((frame.event?.type === 'invalid' || (isSearch && !frame.event)) && {
      clashes: clashingCells(frame.board),
    }),
    ...marksOf(frame),
  };
}

export function overlayAt(unit: Unit, cell: number, board: Board, passes: boolean): Overlay {
  const index = unitIndex(unit, cell, sizeOf(board));
  return { unit, index, result: passes ? 'pass' : 'fail', isCurrent: !passes };
}

function marksOf(frame: Frame): Partial<Scene> {
  const { event, board, calls, returned, checks } = frame;
  switch (event?.type) {
    case 'select':
      return { focus: { cell: event.cell, state: 'selected', from: calls.at(-2)?.cell } };
    case 'check':
      return checkMarks(event, checks.slice(0, -1), board);
    case 'invalid':
      return checkMarks(event, [], board);
    case 'place':
      return { focus: { cell: event.cell, state: 'placed' } };
    case 'dead-end':
      return { focus: { cell: event.cell, state: 'dead-end' } };
    case 'undo':
      return {
        focus: { cell: event.cell, digit: event.digit, state: 'undone', from: returned?.cell },
        // A user may give up a call that still had digits to try.
        failed: returned && untried(frame, returned).length === 0 ? returned.cell : undefined,
      };
    case 'scan':
      return {
        overlays: [{ unit: event.unit, index: event.index, result: 'scan', isCurrent: true }],
      };
    case 'solved':
      return { isSolved: isValid(board) };
    case 'unsolvable':
      return calls.length > 0
        ? { focus: { cell: calls[calls.length - 1].cell, state: 'undone' } }
        : {};
    default:
      return {};
  }
}

function checkMarks(check: Check, earlier: readonly Check[], board: Board): Partial<Scene> {
  const { cell, digit, conflict } = check;
  return {
    focus: { cell, digit, state: conflict === null ? 'trying' : 'refused' },
    overlays: [...earlier, check].map((made) => ({
      ...overlayAt(made.unit, cell, board, made.conflict === null),
      isCurrent: made === check,
    })),
    conflicts: conflict === null ? [] : [conflict],
  };
}
