import type { Component } from 'svelte';
import type { Unit } from '../../search/problem.ts';
import type { Sentence } from '../../search/words.ts';
import type { Board } from '../../sudoku/board.ts';
import type { Outlook } from '../../problems/outlook.ts';

export interface Overlay {
  unit: Unit;
  /** Without it, the unit is the focus's own. */
  index?: number;
  result: 'pass' | 'fail' | 'scan';
  /** Drawn strongly; the others are checks that came just before. */
  isCurrent: boolean;
}

export interface Focus {
  cell: number;
  state:
    'selected' | 'trying' | 'refused' | 'placed' | 'dead-end' | 'finished' | 'undone' | 'asked';
  /** A digit to draw in the cell although the board does not hold it. */
  digit?: number;
  /** The cell that the solver has just come from, by a call or a return. */
  from?: number;
  /** In a comparison, what is known of that digit. */
  outlook?: Outlook;
  /** Whether a guess that is undone has led to a solution. */
  hasSolution?: boolean;
}

/** The room for a drawing, in pixels. */
export interface Room {
  width: number;
  height: number;
  fontSize: number;
}

export interface DrawingProps<Shown> {
  shown: Shown;
  room: Room;
  /** A saved picture has none. */
  onseek?: (step: number) => void;
}

/** An SVG that takes the board's place. */
export interface Drawing {
  View: Component<DrawingProps<unknown>>;
  shown: unknown;
}

export function drawingOf<Shown>(View: Component<DrawingProps<Shown>>, shown: Shown): Drawing {
  return { View: View as Drawing['View'], shown };
}

/** All that is drawn on a board. */
export interface Scene {
  drawing?: Drawing;
  /** What it is of, where it stands beside another. */
  caption?: string;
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
  /** The cells that a line of the user's program read, and those that its call had read before. */
  read?: number[];
  readEarlier?: number[];
  /** Those that it should have read. */
  expected?: { unit: Unit; index: number };
  legend?: { mark: 'read' | 'earlier' | 'expected'; text: string }[];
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

/** One board or two, and the sentence. The screen and a saved picture both draw this. */
export interface Figure {
  scenes: Scene[];
  sentence: Sentence;
}
